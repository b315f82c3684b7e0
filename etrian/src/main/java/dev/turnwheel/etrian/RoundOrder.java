package dev.turnwheel.etrian;

import dev.turnwheel.Reason;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.Entry;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Rounds;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/** Puts a round in order once everyone has chosen: reads the casts, rolls, adds the extra entries, and sorts. */
final class RoundOrder {
    static final String LIMIT = "limit";
    static final String CLOUDBUSTER = "cloudbuster";
    static final String FOLLOW_UP = "follow-up";

    private final Context context;
    private final boolean ds;
    private final PriorityTerms priorities;
    private final SpeedCalculator speeds;
    private final CommandCache commands;
    private final FollowUps followUps;
    private final BiConsumer<Entity, SpeedCalculator> observer;
    private final ToLongFunction<Entry> visit;
    private final LongCell generator;

    /** Each unit's last roll, and the round of it. */
    private final LongColumn rolls, rolledIn;

    private final LongColumn limitUsedIn;

    private final SpeedOverlaps overlaps = new SpeedOverlaps();

    RoundOrder(
            Context context,
            boolean ds,
            Formation formation,
            PriorityTerms priorities,
            SpeedCalculator speeds,
            CommandCache commands,
            FollowUps followUps,
            BiConsumer<Entity, SpeedCalculator> observer) {
        this.observer = observer;
        this.context = context;
        this.ds = ds;
        this.visit = entry -> formation.visit(entry.entity());
        this.priorities = priorities;
        this.speeds = speeds;
        this.commands = commands;
        this.followUps = followUps;
        this.rolls = LongColumn.in(context, "rolls");
        this.rolledIn = LongColumn.in(context, "rolled in");
        this.limitUsedIn = LongColumn.in(context, "limit used in");
        this.generator = LongCell.in(
                context,
                "rng state",
                context.options().get(Etrian.RNG_STATE, context.dice().nextLong() >>> 32));
    }

    /** After a late or changed command it is called again, and places only what is new. */
    void arrange(Rounds rounds) {
        List<Entry> entries = rounds.entries();
        int chosen = entries.size();
        boolean isLate = (ds || context.isForecast()) && entries.stream().anyMatch(Entry::isPlaced);
        // A second heapsort would shuffle the ties that the first has settled.
        boolean keepsTies = ds && isLate;
        if (!keepsTies) {
            rounds.sortBy(visit);
        }
        for (int i = 0; i < chosen; i++) {
            Entry entry = entries.get(i);
            if (!entry.isPlaced() && !entry.action().traits().isEmpty()) {
                priorities.readCast(entry.entity(), commands.of(entry.action()).skill(), entry.action());
            }
        }
        for (int i = 0; i < chosen; i++) {
            if (!entries.get(i).isPlaced()) {
                placeCommand(rounds, entries.get(i));
            }
        }
        List<FollowUps.FollowUp> due = followUps.takeDue();
        for (int i = 0; i < due.size(); i++) {
            placeFollowUp(rounds, due.get(i));
        }
        if (entries.size() > chosen && !keepsTies) {
            // The sort is stable, so this leaves each extra entry right after its owner's command.
            rounds.sortBy(visit);
        }
        if (ds && !keepsTies) {
            DsOrder.arrange(entries);
        } else {
            rounds.sort();
        }
        if (context.isForecast()) {
            context.doubtFrom(Long.MAX_VALUE);
            overlaps.mark();
            if (isLate && speeds.rolls()) {
                entries.forEach(Entry::doubt); // A latecomer's roll could put it anywhere among those that were placed.
            }
        }
    }

    /** The game's own generator, one roll for each unit in visiting order. */
    private int roll() {
        if (!speeds.rolls()) {
            return 0;
        }
        if (context.hidesRolls()) {
            return context.dice().below(SpeedCalculator.MAX_ROLL + 1);
        }
        generator.set((generator.get() * 1_103_515_245 + 12_345) & 0xffff_ffffL);
        return (int) (((generator.get() >>> 16) * (SpeedCalculator.MAX_ROLL + 1)) >>> 16);
    }

    /** A unit has one Limit a round, even if it is asked again or its command is replaced after that. */
    boolean hasUsedLimit(Entity entity) {
        return limitUsedIn.get(entity) == context.now() + 1;
    }

    void useLimit(Entity entity) {
        limitUsedIn.set(entity, context.now() + 1);
    }

    private boolean hasRolled(Entity entity) {
        return rolledIn.get(entity) == context.now() + 1;
    }

    /** A command that replaces another keeps its roll. */
    private void placeCommand(Rounds rounds, Entry entry) {
        Command command = commands.of(entry.action());
        Entity entity = entry.entity();
        if (!hasRolled(entity)) {
            rolls.set(entity, roll());
            rolledIn.set(entity, context.now() + 1);
        }
        speeds.calculate(entity, command, (int) rolls.get(entity), context.now());
        observer.accept(entity, speeds);
        place(entry, Bracket.COMMANDS);
        Limit limit = command.limit();
        if (limit != null && !hasUsedLimit(entity)) {
            Entry extra = rounds.addExtra(entity, entry.action().withKind(LIMIT));
            Bracket bracket = limit.isFirst() ? Bracket.FIRST_LIMITS : Bracket.LAST_LIMITS;
            if (ds) {
                extra.place(bracket.number(Priority.NORMAL), 0)
                        .explain(Reason.saying("a " + (limit.isFirst() ? "first" : "last")
                                + " Limit, placed by slot and not by speed"));
            } else {
                place(extra, bracket);
            }
        }
        if (command.followsUpThisRound()) {
            place(rounds.addExtra(entity, entry.action().withKind(FOLLOW_UP)), Bracket.END);
        }
    }

    private void placeFollowUp(Rounds rounds, FollowUps.FollowUp followUp) {
        Entity entity = context.entityAt(followUp.entityIndex());
        boolean cloudbuster = followUp.action().kind().equals(CLOUDBUSTER);
        if (cloudbuster) {
            speeds.calculateCloudbuster();
        } else {
            int roll = hasRolled(entity) ? (int) rolls.get(entity) : 0;
            speeds.calculate(entity, commands.of(followUp.action()), roll, context.now());
        }
        place(rounds.addExtra(entity, followUp.action()), cloudbuster ? Bracket.COMMANDS : Bracket.END);
    }

    private void place(Entry entry, Bracket bracket) {
        entry.place(bracket.number(speeds.priority), speeds.speed).explain(speeds.reason);
        if (context.isForecast() && speeds.rolls()) {
            overlaps.add(entry, speeds.withRoll(0), speeds.withRoll(SpeedCalculator.MAX_ROLL));
        }
    }
}
