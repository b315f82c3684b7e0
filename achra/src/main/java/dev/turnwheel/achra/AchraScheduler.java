package dev.turnwheel.achra;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Reason;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Counters;
import dev.turnwheel.spi.Derived;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.Migration;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Ranking;
import dev.turnwheel.spi.Scheduler;
import dev.turnwheel.spi.Sum;
import dev.turnwheel.spi.Wait;
import java.util.List;
import java.util.Map;

/** The counter rule. docs/achra.md says the same in words. */
final class AchraScheduler implements Scheduler {
    static final long TURN = 100;
    static final long GAME_TURN_SPEED = 5;
    /** Checks from one game turn to the next: twenty refills and the pass. */
    static final long GAME_TURN = TURN / GAME_TURN_SPEED + 1;

    private static final long NORMAL_SPEED = 10;
    private static final int WORLD = 1;
    private static final Key<Boolean> OWED =
            Key.ofFlag("achra.owed", "Left on a check whose game turn was still to come");

    private static final Key<Long> LEFT_OVER = Key.ofLong(
            "achra.left-over",
            -2 * Achra.MAX_COUNTER,
            2 * Achra.MAX_COUNTER,
            "What its counter holds after its next turn");

    private final Context context;
    /** The groups, by their numbers. */
    private final int[] order;

    private final Derived<Long> speed;
    private final Counters counters;

    /** Those whom the game has put ahead of all the groups in this check, and behind them. */
    private final Ranking first, last;

    private final LongCell gameCounter;
    /** Game turns that have passed their check and not yet been taken. */
    private final LongCell gameTurnsDue;

    private final LongCell floorStart;

    /** 1 once a player has left this floor. */
    private final LongCell wasLeft;

    private final Sum sum;
    /** The groups before this place in the order are done. It only saves looking again, so it need not be saved. */
    private int place;

    AchraScheduler(Context context) {
        this.context = context;
        this.order = order(context.options());
        this.speed = context.derive(AchraScheduler::speedOf);
        this.counters = Counters.in(context, "counters", Group.values().length);
        this.first = Ranking.in(context, "first");
        this.last = Ranking.in(context, "last");
        this.gameCounter = LongCell.in(context, "game counter", 1);
        this.gameTurnsDue =
                LongCell.in(context, "game turns due", context.options().get(Achra.OPENING_GAME_TURN, false) ? 1 : 0);
        this.floorStart = LongCell.in(context, "floor start", 0);
        this.wasLeft = LongCell.in(context, "was left", 0);
        this.sum = Sum.in(context);
        context.declareFigures("counter");
        context.stopsAtTimeLimit();
    }

    private static int[] order(Traits options) {
        List<Group> all = List.of(Group.values());
        List<Group> order = options.get(Achra.ORDER, all);
        if (order.size() != all.size() || !order.containsAll(all)) {
            throw new BadTraitsException(Achra.ORDER, "must name each of " + all + " once, not " + order);
        }
        return order.stream().mapToInt(AchraScheduler::number).toArray();
    }

    static Long speedOf(Traits traits) {
        return Math.max(
                1,
                Math.min(
                        Achra.MAX_SPEED, traits.speed(Achra.SPEED, NORMAL_SPEED).floor()));
    }

    /** The group's number in {@link Counters}, which goes into saves. */
    private static int number(Group group) {
        return switch (group) {
            case PLAYER -> 0;
            case WORLD -> WORLD;
            case ALLIES -> 2;
            case ENEMIES -> 3;
        };
    }

    @Override
    public void join(Entity entity) {
        changed(entity, Traits.NONE);
        startCounter(entity);
    }

    private void startCounter(Entity entity) {
        counters.set(entity, entity.role() == Role.PLAYER ? TURN : 1);
    }

    @Override
    public void changed(Entity entity, Traits before) {
        counters.put(entity, number(group(entity)), speed.of(entity));
    }

    private static Group group(Entity entity) {
        return entity.role() == Role.PLAYER ? Group.PLAYER : entity.role() == Role.ALLY ? Group.ALLIES : Group.ENEMIES;
    }

    @Override
    public Next next() {
        if (context.nextAlarm() <= context.now()) {
            place = 0; // A timer can fall due in mid-check, when the one whose turns it counted leaves.
        }
        if (first.first() != null) {
            return turn(requireNonNull(first.first()));
        }
        while (true) {
            for (; place < order.length; place++) {
                int group = order[place];
                if (group != WORLD) {
                    Entity passed = counters.take(group);
                    if (passed != null) {
                        return turn(passed);
                    }
                } else if (gameTurnsDue.get() > 0) {
                    return gameTurn();
                } else if (context.nextAlarm() <= context.now()) {
                    return context.alarm();
                }
            }
            if (last.first() != null) {
                return turn(requireNonNull(last.first()));
            }
            if (context.now() >= context.timeLimit()) {
                return context.idle("the run ends before the next check");
            }
            long quiet = gameCounter.get() == 1 ? quietGameTurns() : 0;
            if (quiet > 0) {
                return skip(quiet);
            }
            check();
        }
    }

    /** How many whole game turns would go by in which nobody else passes a check. */
    private long quietGameTurns() {
        return counters.quietChecks(TURN, context.skippableWorldTurns(GAME_TURN) * GAME_TURN) / GAME_TURN;
    }

    private Next skip(long gameTurns) {
        counters.skip(gameTurns * GAME_TURN);
        context.report("counter", gameCounter.get());
        explain(gameCounter.get(), GAME_TURN_SPEED);
        return context.skipWorldTurns(gameTurns, GAME_TURN);
    }

    /** All counters are updated before anyone acts. */
    private void check() {
        context.advanceTo(context.now() + 1);
        counters.check(TURN);
        place = 0;
        if (gameCounter.get() < TURN) {
            gameCounter.set(gameCounter.get() + GAME_TURN_SPEED);
        } else {
            gameCounter.set(gameCounter.get() - TURN);
            gameTurnsDue.set(gameTurnsDue.get() + 1);
        }
    }

    private Next turn(Entity entity) {
        context.report("counter", counters.get(entity));
        if (context.explains()) {
            explain(counters.get(entity), speed.of(entity));
            if (!first.contains(entity)) {
                explainTie(entity);
            }
        }
        return context.turn(entity);
    }

    private void explainTie(Entity entity) {
        for (int later = place; later < order.length; later++) {
            Entity next = counters.first(order[later]);
            if (next != null) {
                context.explainTie(
                        next,
                        later == place ? "joined first" : "a check takes " + group(entity) + " before " + group(next));
                return;
            }
        }
    }

    private Next gameTurn() {
        gameTurnsDue.set(gameTurnsDue.get() - 1);
        if (context.now() == floorStart.get()) {
            context.explain(Reason.saying("a game turn on entering the floor"));
        } else {
            context.report("counter", gameCounter.get());
            explain(gameCounter.get(), GAME_TURN_SPEED);
        }
        return context.worldTurn();
    }

    private void explain(long left, long refill) {
        if (context.explains()) {
            Reason spent = requireNonNull(
                    sum.start(left + TURN, "counter").plus(-TURN, "turn").reason());
            context.explain(
                    spent.noting(left >= TURN ? "enough for the next check too" : "refills by " + refill + " a check"));
        }
    }

    @Override
    public void acted(Entity entity, Action action) {
        usePass(entity); // The check that gave the turn has paid for it.
    }

    private void usePass(Entity entity) {
        counters.usePass(entity);
        first.remove(entity);
        last.remove(entity);
    }

    @Override
    public Wait getWait(Entity entity) {
        long counter = counters.get(entity);
        if (first.contains(entity) || last.contains(entity)) {
            return Wait.of(0)
                    .with(LEFT_OVER, counter)
                    .at(first.contains(entity) ? Wait.Position.FIRST : Wait.Position.LAST);
        }
        long checks = counters.hasPass(entity) ? 0 : checksToPass(counter, speed.of(entity));
        return Wait.of(checks)
                .with(LEFT_OVER, checks == 0 ? counter : counter + (checks - 1) * speed.of(entity) - TURN);
    }

    @Override
    public void checkWait(Entity entity, Wait wait) {
        if (wait.ticks() > longestWait(entity)) {
            throw new IllegalStateException(
                    "At speed " + speed.of(entity) + " the counter of " + entity + " can hold a wait of "
                            + checks(longestWait(entity)) + ", not " + wait.ticks() + "; suspend it instead");
        }
    }

    private long longestWait(Entity entity) {
        return Achra.MAX_COUNTER / speed.of(entity);
    }

    /** Adds or takes away whole refills, so that the turn leaves over what it would have. */
    @Override
    public void setWait(Entity entity, Wait wait) {
        usePass(entity);
        counters.setSuspended(entity, wait.isNever());
        place = 0;
        if (wait.isNever()) {
            return;
        }
        long refill = speed.of(entity);
        long ticks = Math.min(wait.ticks(), longestWait(entity) + TURN + 1);
        long full = wait.details().get(LEFT_OVER, 0L) + TURN;
        // A counter that is refilled on the way passes with less than a refill to spare.
        long counter = ticks == 0
                ? full - TURN
                : Math.max(TURN, ticks == 1 ? full : Math.min(full, TURN + refill - 1)) - (ticks - 1) * refill;
        counters.set(entity, Math.max(-Achra.MAX_COUNTER, Math.min(Achra.MAX_COUNTER, counter)));
        if (ticks == 0 && wait.position() == Wait.Position.USUAL) {
            counters.givePass(entity);
        } else if (ticks == 0) {
            (wait.position() == Wait.Position.FIRST ? first : last).put(entity, 0);
        }
    }

    @Override
    public Fraction speed(Entity entity) {
        return Fraction.of(speed.of(entity));
    }

    @Override
    public Traits state(Entity entity) {
        return Traits.of(Achra.COUNTER, Math.min(Achra.MAX_COUNTER, counters.get(entity)));
    }

    @Override
    public void adjust(Entity entity, Traits adjustments) {
        if (adjustments.get(Achra.ENTER_FLOOR, false)) {
            enterFloor();
        }
        adjustments.find(Achra.COUNTER).ifPresent(counter -> counters.set(entity, counter));
    }

    /** A game turn that has passed its check still counts. */
    private void enterFloor() {
        counters.dropPasses();
        first.clear();
        last.clear();
        place = 0;
        context.forEachEntity(entity -> context.whileAwake(entity, () -> {
            usePass(entity);
            startCounter(entity);
        }));
        gameCounter.set(1);
        floorStart.set(context.now());
    }

    @Override
    public void leave(Entity entity) {
        wasLeft.set(entity.role() == Role.PLAYER ? 1 : wasLeft.get());
    }

    @Override
    public Traits luggage(Entity entity) {
        return Traits.of(OWED, gameTurnsDue.get() > 0);
    }

    /** A player enters every floor afresh, which resets all the counters there. */
    @Override
    public boolean startsAfresh(Entity entity, boolean headStart) {
        if (entity.role() == Role.PLAYER) {
            enterFloor();
        }
        return true;
    }

    @Override
    public void arrive(Entity entity, Traits luggage) {
        if (entity.role() == Role.PLAYER) {
            boolean owedHere = gameTurnsDue.get() > 0 && !wasDeserted(entity);
            gameTurnsDue.set(owedHere || luggage.get(OWED, false) ? 1 : 0);
        }
    }

    /** The last player to leave took along any game turn that was due, so it must not pass here too. */
    private boolean wasDeserted(Entity arrival) {
        return (context.now() > 0 || wasLeft.get() == 1)
                && context.entities().stream().noneMatch(other -> other != arrival && other.role() == Role.PLAYER);
    }

    @Override
    public void gauges(Map<String, String> gauges) {
        gauges.put("Check", Long.toString(context.now() - floorStart.get()));
        long checks = checksToPass(gameCounter.get(), GAME_TURN_SPEED);
        gauges.put("Game turn", gameTurnsDue.get() > 0 ? "this check" : "in " + checks(checks));
    }

    @Override
    public void gauges(Entity entity, Map<String, String> gauges) {
        long own = speed.of(entity);
        String word = own < NORMAL_SPEED
                ? "slow"
                : own == NORMAL_SPEED ? "normal" : own < 2 * NORMAL_SPEED ? "fast" : "very fast";
        gauges.put(
                "Speed",
                word + " (" + own + ", " + Breakpoints.turnsPerGameTurn(own).toDecimal(1) + " turns a game turn)");
        gauges.put("Counter", counters.get(entity) + "/" + TURN);
    }

    @Override
    public void preview(Entity entity, Action action, Map<String, String> gauges) {
        gauges.put("Cost", checks(checksToPass(counters.get(entity), speed.of(entity))));
    }

    private static long checksToPass(long counter, long refill) {
        return 1 + (counter >= TURN ? 0 : (TURN - counter + refill - 1) / refill);
    }

    private static String checks(long count) {
        return count + (count == 1 ? " check" : " checks");
    }

    @Override
    public Migration migration(int savedVersion) {
        return new AchraMigration(context, this, counters);
    }
}
