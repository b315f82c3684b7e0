package dev.turnwheel.standard;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Next;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Timeline;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What the three rulesets of rounds share. A tick is a round, which ends with a world turn, and each actor waits for the
 * round of its next turn: by a key of the ruleset's, and then in order of joining.
 */
final class RoundSchedule {
    private static final long BETWEEN_ROUNDS = 0;
    private static final long IN_ROUND = 1;
    /** The round has had its world turn, and goes on for those who came from another floor before their turn in it. */
    private static final long OVERTIME = 2;

    final JoinOrder joined;
    private final Context context;
    private final Timeline waiting;
    private final LongCell playing;
    /** The round of each one's last turn. */
    private final LongColumn lastTurn;

    RoundSchedule(Context context) {
        this.context = context;
        this.joined = new JoinOrder(context);
        this.waiting = Timeline.in(context, "waiting");
        this.playing = LongCell.in(context, "playing", BETWEEN_ROUNDS);
        this.lastTurn = LongColumn.in(context, "last turn");
    }

    boolean isPlaying() {
        return playing.get() != BETWEEN_ROUNDS;
    }

    /** Marks the present round in a column. It is never 0, which a column holds for one who has no mark. */
    long round() {
        return context.now() == 0 ? -1 : context.now();
    }

    /** One who arrives with this wait must not lose a turn because this floor is between two rounds. */
    void reopenFor(OptionalLong rounds) {
        if (!isPlaying() && rounds.orElse(1) == 0) {
            playing.set(OVERTIME);
        }
    }

    /** Starts the next round, unless the run may not go that far or a timer of the last is still to run. */
    boolean startRound() {
        if (context.now() >= context.timeLimit() || context.nextAlarm() <= context.now()) {
            return false;
        }
        context.advanceTo(context.now() + 1);
        playing.set(IN_ROUND);
        return true;
    }

    Next alarmOrIdle() {
        return context.nextAlarm() <= context.now()
                ? context.alarm()
                : context.idle("the run ends before the next round");
    }

    Next endRound(Scheduler scheduler) {
        boolean overtime = playing.get() == OVERTIME;
        playing.set(BETWEEN_ROUNDS);
        return overtime ? scheduler.next() : context.worldTurn();
    }

    /** Gives it a turn so many rounds from now. For 0 that is the next if none is under way, or it has had its turn. */
    void put(Entity entity, long rounds, long key) {
        waiting.putRanked(
                entity, isPlaying() && !hasHadTurn(entity) ? rounds : Math.max(1, rounds), key, joined.rank(entity));
    }

    private boolean hasHadTurn(Entity entity) {
        return lastTurn.get(entity) == round();
    }

    void endTurn(Entity entity, long key) {
        lastTurn.set(entity, round());
        put(entity, 1, key);
    }

    void checkReschedule(Entity entity, long rounds) {
        if (rounds == 0 && isPlaying() && hasHadTurn(entity)) {
            throw new IllegalStateException(
                    entity + " has had its turn in this round; to give it one more, call actNext");
        }
    }

    /** The first who has yet to be taken off in this round, or null. */
    @Nullable
    Entity first() {
        return waiting.firstDue();
    }

    void remove(Entity entity) {
        waiting.remove(entity);
    }

    OptionalLong roundsUntil(Entity entity) {
        return waiting.contains(entity) ? OptionalLong.of(waiting.waitOf(entity)) : OptionalLong.empty();
    }

    /** A speed in hundredths, in which every pace and boost comes out whole. */
    static long hundredths(Traits traits, Key<?> own) {
        return traits.speed(own, 100).times(Fraction.of(100)).floor();
    }
}
