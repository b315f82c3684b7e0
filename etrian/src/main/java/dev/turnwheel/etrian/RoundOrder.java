package dev.turnwheel.etrian;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.Reason;
import dev.turnwheel.spi.Entry;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.Rounds;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts a round in order once everyone has chosen: reads the casts, rolls, adds the extra entries, and sorts. */
final class RoundOrder {
    static final String LIMIT = "limit";
    static final String CLOUDBUSTER = "cloudbuster";
    static final String FOLLOW_UP = "follow-up";

    private final Context context;
    private final boolean ds;
    private final Formation formation;
    private final Priorities priorities;
    private final Speeds speeds;
    private final Commands commands;
    private final FollowUps followUps;
    private final LongCell generator;
    private final Doubts doubts = new Doubts();

    RoundOrder(
            Context context,
            boolean ds,
            Formation formation,
            Priorities priorities,
            Speeds speeds,
            Commands commands,
            FollowUps followUps) {
        this.context = context;
        this.ds = ds;
        this.formation = formation;
        this.priorities = priorities;
        this.speeds = speeds;
        this.commands = commands;
        this.followUps = followUps;
        this.generator = LongCell.in(
                context,
                "rng state",
                context.options().get(Etrian.RNG_STATE, context.dice().nextLong() >>> 32));
    }

    void arrange(Rounds rounds) {
        List<Entry> entries = rounds.entries();
        int chosen = entries.size();
        if (formation.hasChangedSinceVisit()) {
            sortByVisit(entries);
        }
        for (int i = 0; i < chosen; i++) {
            Entry entry = entries.get(i);
            if (!entry.action().traits().isEmpty()) {
                priorities.readCast(entry.entity(), commands.of(entry.action()).skill(), entry.action());
            }
        }
        List<FollowUps.Promise> due = followUps.takeDue();
        Map<Integer, Integer> rolls = due.isEmpty() ? Map.of() : new HashMap<>();
        for (int i = 0; i < chosen; i++) {
            int roll = roll();
            placeCommand(rounds, entries.get(i), roll);
            if (!due.isEmpty()) {
                rolls.put(entries.get(i).entity().index(), roll);
            }
        }
        for (int i = 0; i < due.size(); i++) {
            placePromise(rounds, due.get(i), rolls.getOrDefault(due.get(i).entityIndex(), 0));
        }
        priorities.forgetCasts();
        if (entries.size() > chosen) {
            // The sort is stable, so this leaves each extra entry right after its owner's command.
            sortByVisit(entries);
        }
        if (ds) {
            DsOrder.arrange(entries);
        } else {
            rounds.sort();
        }
        if (context.isForecast()) {
            context.doubtFrom(Long.MAX_VALUE);
            doubts.mark();
        }
    }

    private void sortByVisit(List<Entry> entries) {
        entries.sort(Comparator.comparingInt(entry -> formation.visit(entry.entity())));
    }

    /** The game's own generator, one roll for each unit in visiting order. */
    private int roll() {
        if (!speeds.rolls()) {
            return 0;
        }
        if (context.hidesRolls()) {
            return context.dice().below(Speeds.MAX_ROLL + 1);
        }
        generator.set((generator.get() * 1_103_515_245 + 12_345) & 0xffff_ffffL);
        return (int) (((generator.get() >>> 16) * (Speeds.MAX_ROLL + 1)) >>> 16);
    }

    private void placeCommand(Rounds rounds, Entry entry, int roll) {
        Command command = commands.of(entry.action());
        speeds.work(entry.entity(), command, roll, context.now());
        place(entry, Stage.COMMANDS);
        Limit limit = command.limit();
        if (limit != null) {
            Entry extra = rounds.addExtra(entry.entity(), entry.action().withKind(LIMIT));
            Stage stage = limit.isFirst() ? Stage.FIRST_LIMITS : Stage.LAST_LIMITS;
            if (ds) {
                extra.place(stage.bracket(Priority.NORMAL), 0)
                        .explain(Reason.saying("a " + (limit.isFirst() ? "first" : "last")
                                + " Limit, placed by slot and not by speed"));
            } else {
                place(extra, stage);
            }
        }
        if (command.followsUpThisRound()) {
            place(rounds.addExtra(entry.entity(), entry.action().withKind(FOLLOW_UP)), Stage.END);
        }
    }

    private void placePromise(Rounds rounds, FollowUps.Promise promise, int roll) {
        Entity entity = context.entityAt(promise.entityIndex());
        boolean cloudbuster = promise.action().kind().equals(CLOUDBUSTER);
        if (cloudbuster) {
            speeds.workCloudbuster();
        } else {
            speeds.work(entity, commands.of(promise.action()), roll, context.now());
        }
        place(rounds.addExtra(entity, promise.action()), cloudbuster ? Stage.COMMANDS : Stage.END);
    }

    private void place(Entry entry, Stage stage) {
        entry.place(stage.bracket(speeds.priority), speeds.speed).explain(speeds.reason);
        if (context.isForecast() && speeds.rolls()) {
            doubts.add(entry, speeds.least, speeds.most);
        }
    }
}
