package dev.turnwheel.standard;

import dev.turnwheel.Action;
import dev.turnwheel.Fraction;
import dev.turnwheel.Reason;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Derived;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.Entry;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Rounds;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The ruleset {@code rounds}. An entry's speed is a score: its action's priority above its actor's speed in hundredths. */
final class RoundsScheduler implements Scheduler {
    static final Ruleset RULES = new StandardRuleset(
            Rulebook.of(Ruleset.API, "rounds", "All choose, and then all act, by priority and speed")
                    .withVersion(2)
                    .withOptions(Standard.Rounds.TIES, Standard.Rounds.SORT)
                    .withActorKeys(Standard.Rounds.SPEED)
                    .withActionKeys(Standard.Rounds.PRIORITY)
                    .withDeferredActs()
                    .withPolicy("tick", "A round, from 1")
                    .withPolicy("world turn", "The end of each round")
                    .withPolicy("pace", "Pace 100 is speed 100")
                    .withPolicy("cost", "Plays no part, unless it is 0")
                    .withPolicy("ties", "The action's priority, then the actor's speed, then as the option ties says"),
            RoundsScheduler::new,
            Standard.Rounds.SPEED,
            actor -> false);

    private static final int SPEED_BITS = 40;

    /** The bracket of acts that have started to happen together, between which nothing comes. */
    static final int TOGETHER = -1;

    private record Speed(long hundredths, String text) {}

    private final Context context;
    private final String ties;
    private final boolean sortsAgain;
    private final Derived<Speed> speed;
    private final Rounds rounds;

    /** Each one's roll for a tie in this round. */
    private final LongColumn rolls;

    private final ToLongFunction<Entry> roll;

    /** The score of the last act given. */
    private final LongCell lastScore;

    private RoundsScheduler(Context context) {
        this.context = context;
        this.ties = context.options().get(Standard.Rounds.TIES, "joined");
        this.sortsAgain = context.options().get(Standard.Rounds.SORT, "once").equals("each-act");
        this.speed = context.derive(traits -> speedOf(
                traits.speed(Standard.Rounds.SPEED, 100).times(Fraction.of(100)).floor()));
        this.rounds = Rounds.in(context, "round", this::arrange);
        this.rolls = LongColumn.in(context, "rolls");
        this.roll = entry -> rolls.get(entry.entity());
        this.lastScore = LongCell.in(context, "last score", Long.MIN_VALUE);
        context.declareFigures("speed");
    }

    private static Speed speedOf(long hundredths) {
        return new Speed(hundredths, Fraction.of(hundredths, 100).toDecimal(2));
    }

    @Override
    public void join(Entity entity) {}

    @Override
    public void chosen(Entity entity, Action action) {
        Entry replaced = rounds.entryOf(entity);
        rounds.record(entity, action);
        Entry entry = rounds.entryOf(entity);
        if (replaced != null && entry != null && replaced.bracket() == TOGETHER) {
            entry.place(TOGETHER, replaced.speed()); // Its moment has come, whatever it does in it.
        }
    }

    private void arrange() {
        rounds.sortBy(entry -> entry.entity().joinNumber());
        List<Entry> entries = rounds.entries();
        for (int i = 0; i < entries.size(); i++) {
            if (!entries.get(i).isPlaced()) {
                rolls.set(
                        entries.get(i).entity(),
                        ties.equals("dice") ? context.dice().nextLong() : 0);
                place(entries.get(i));
            }
        }
        if (ties.equals("dice")) {
            rounds.sortBy(roll);
        }
        rounds.sort();
        context.doubtFrom(Long.MAX_VALUE); // The rolls count only among the tied.
    }

    private void place(Entry entry) {
        entry.place(0, ((long) priority(entry.action()) << SPEED_BITS) + speed.of(entry.entity()).hundredths);
    }

    private static int priority(Action action) {
        return action.get(Standard.Rounds.PRIORITY, 0);
    }

    @Override
    public Next next() {
        Next next = rounds.next();
        Entry entry = rounds.current();
        if (entry == null) {
            lastScore.set(rounds.isActing() ? lastScore.get() : Long.MIN_VALUE);
            return next;
        }
        Entry following = rounds.following();
        Entity tied = following != null && following.speed() == entry.speed() ? following.entity() : null;
        if (tied != null && ties.equals("together") && entry.bracket() != TOGETHER) {
            actTogether(entry);
        }
        if (ties.equals("dice") && (tied != null || entry.speed() == lastScore.get())) {
            context.doubtStep();
        }
        lastScore.set(entry.speed());
        report(entry, tied);
        return next;
    }

    private void actTogether(Entry first) {
        List<Entity> tied = new ArrayList<>(List.of(first.entity()));
        for (Entry entry : rounds.entries()) {
            if (entry.speed() == first.speed()) {
                tied.add(entry.place(TOGETHER, entry.speed()).entity());
            }
        }
        context.actTogether(tied);
    }

    private void report(Entry entry, @Nullable Entity tied) {
        long sortedBy = entry.speed() & ((1L << SPEED_BITS) - 1);
        Speed own = speed.of(entry.entity());
        context.report("speed", (own.hundredths == sortedBy ? own : speedOf(sortedBy)).text);
        if (context.explains()) {
            Reason reason = Reason.of(Fraction.of(sortedBy, 100), "speed");
            context.explain(
                    priority(entry.action()) == 0 ? reason : reason.noting("priority " + priority(entry.action())));
            if (tied != null) {
                context.explainTie(
                        tied,
                        ties.equals("dice")
                                ? "won the roll"
                                : ties.equals("joined") ? "joined first" : "they act together");
            }
        }
    }

    @Override
    public void acted(Entity entity, Action action) {}

    @Override
    public void changed(Entity entity, Traits before) {
        Entry entry = sortsAgain ? rounds.entryOf(entity) : null;
        if (entry != null && entry.isPlaced() && entry.bracket() != TOGETHER) {
            place(entry);
            rounds.rearrange();
        }
    }

    @Override
    public Fraction speed(Entity entity) {
        return Fraction.of(speed.of(entity).hundredths, 100);
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Round", Long.toString(context.now()));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        gauges.put("Speed", speed(entity).toDecimal(1));
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        gauges.put(
                "Speed", speed(entity).toDecimal(1) + (priority(action) == 0 ? "" : ", priority " + priority(action)));
    }

    @Override
    public Migration migration(int savedVersion) {
        return new RoundMigration.OfRounds(context, rounds, rolls);
    }
}
