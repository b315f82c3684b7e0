package dev.turnwheel.standard;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Next;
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
    final JoinOrder joined;
    private final Context context;
    private final Timeline waiting;
    /** 1 while a round is under way. */
    private final LongCell playing;
    /** The round of each one's last turn. */
    private final LongColumn lastTurn;

    RoundSchedule(Context context) {
        this.context = context;
        this.joined = new JoinOrder(context);
        this.waiting = Timeline.in(context, "waiting");
        this.playing = LongCell.in(context, "playing", 0);
        this.lastTurn = LongColumn.in(context, "last turn");
    }

    boolean isPlaying() {
        return playing.get() == 1;
    }

    /** Starts the next round, unless the run may not go that far or a timer of the last is still to run. */
    boolean startRound() {
        if (context.now() >= context.timeLimit() || context.nextAlarm() <= context.now()) {
            return false;
        }
        context.advanceTo(context.now() + 1);
        playing.set(1);
        return true;
    }

    Next alarmOrIdle() {
        return context.nextAlarm() <= context.now()
                ? context.alarm()
                : context.idle("the run ends before the next round");
    }

    Next endRound() {
        playing.set(0);
        return context.worldTurn();
    }

    /** Gives it a turn so many rounds from now. For 0 that is the next if none is under way, or it has had its turn. */
    void put(Entity entity, long rounds, long key) {
        waiting.putRanked(
                entity, isPlaying() && !hasHadTurn(entity) ? rounds : Math.max(1, rounds), key, joined.rank(entity));
    }

    private boolean hasHadTurn(Entity entity) {
        return lastTurn.get(entity) == context.now();
    }

    void endTurn(Entity entity, long key) {
        lastTurn.set(entity, context.now());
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
