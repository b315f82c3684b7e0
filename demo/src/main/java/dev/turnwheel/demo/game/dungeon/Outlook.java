package dev.turnwheel.demo.game.dungeon;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Forecast;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Skill;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks the clock what comes next, and plays that out. It holds until the game next changes. */
public final class Outlook {
    /** How many ways an uncertain future is played out, to find its odds. */
    private static final int GUESSES = 12;

    /** A party's rounds are long and its orders many. With twice the guesses, its frame takes a third longer. */
    private static final int GUESSES_FOR_A_ROUND = 6;

    private static final int FURTHEST_STEP = 200;
    private static final Action ATTACK = Action.of("attack");
    private static final Action MOVE = Action.of("move");
    private static final Action SWIM = Action.of("swim");

    private final World world;
    private final Tactics tactics;

    /** The members whose orders are given together with that of the one who is asked. */
    private final List<Creature> round;

    private final Map<String, Prospect> prospects = new HashMap<>();

    /** Orders that a ruleset cannot tell apart share their forecasts. */
    private final Map<List<Action>, List<Guess>> forecasts = new HashMap<>();

    private @Nullable Forecast<Creature> quiet;

    Outlook(World world, GameLoop loop) {
        this.world = world;
        this.tactics = loop.callbacks.tactics;
        this.round = loop.gathers() ? loop.askable() : List.of(world.asked);
    }

    /** Returns what an order leads to, if the rest of the party does as drafted or else as suggested. */
    public Prospect of(Order order) {
        return prospects.computeIfAbsent(order.toString(), unused -> {
            Map<Long, Order> orders = with(order);
            List<Playout> guesses = guess(orders, round.size() > 1 ? GUESSES_FOR_A_ROUND : GUESSES);
            return new Prospect(world, guesses, () -> Playout.exact(world, orders));
        });
    }

    /** Returns the ways that an order could go, each with its weight. It has no use for the real dice if it can guess. */
    public List<Playout> odds(Order order) {
        Map<Long, Order> orders = with(order);
        List<Playout> guesses = guess(orders, GUESSES);
        return guesses.isEmpty() ? List.of(Playout.exact(world, orders)) : guesses;
    }

    /** Returns what an order would lead to if the party went first, and then everyone else once. */
    public Playout ifTurnsAlternated(Order order) {
        Map<Long, Order> orders = with(order);
        List<Script.Step> steps = new ArrayList<>();
        List<Creature> others = new ArrayList<>(world.floor.creatures);
        others.sort(Comparator.comparing((Creature other) -> !orders.containsKey(other.id))
                .thenComparing(Creature::side));
        for (Creature actor : others) {
            if (actor.awake) {
                Event.Kind kind = world.clock.isStunned(actor) ? Event.LOST_TURN : Event.ACT;
                steps.add(new Script.Step(kind, world.clock.now(), actor.id, ATTACK, true));
            }
        }
        return Playout.scripted(world, orders, new Script() {
            @Override
            public List<Step> steps(int turnsLost) {
                return steps;
            }

            @Override
            public List<Event<Creature>> stepsAfter(int taken, int count) {
                return List.of();
            }
        });
    }

    private Map<Long, Order> with(Order order) {
        Map<Long, Order> orders = new TreeMap<>();
        for (Creature member : round) {
            Order drafted = member.equals(world.asked) ? order : world.drafts.get(member.id);
            orders.put(member.id, drafted != null ? drafted : tactics.suggest(member));
        }
        return orders;
    }

    /** A forecast knows nothing of what an item does to speeds, of an extra action, or of how a long turn goes on. */
    private boolean canBeGuessed(Map<Long, Order> orders) {
        if (world.hasLongTurns()) {
            return false;
        }
        for (Order order : orders.values()) {
            if (order.verb() == Order.Verb.USE
                    || (order.verb() == Order.Verb.SKILL
                            && world.content.skill(order.subject()).rallies(world.book))) {
                return false;
            }
        }
        return true;
    }

    /** Returns none if no dice have a say, or if a forecast cannot follow the orders. */
    private List<Playout> guess(Map<Long, Order> orders, int count) {
        if (!canBeGuessed(orders)) {
            return List.of();
        }
        List<Action> timings = new ArrayList<>();
        for (Creature member : round) {
            timings.add(Actions.timing(world, member, requireNonNull(orders.get(member.id))));
        }
        Map<String, Playout> distinct = new LinkedHashMap<>();
        for (Guess guess : guesses(timings, count)) {
            Playout same = distinct.get(guess.signature);
            if (same != null) {
                same.countAgain();
            } else {
                distinct.put(guess.signature, Playout.scripted(world, orders, guess));
            }
        }
        return List.copyOf(distinct.values());
    }

    /** Returns none if the first shows that the dice have no say. */
    private List<Guess> guesses(List<Action> timings, int count) {
        List<Guess> made =
                forecasts.computeIfAbsent(timings, unused -> new ArrayList<>(List.of(new Guess(timings, 0))));
        if (made.get(0).first.stream().allMatch(Script.Step::certain)) {
            return List.of();
        }
        while (made.size() < count) {
            made.add(new Guess(timings, made.size()));
        }
        return made.subList(0, count);
    }

    /** One fall of the forecast's dice. */
    private final class Guess implements Script {
        private final List<Action> timings;
        private final int number;
        private final List<Step> first;

        /** Who acts in what order. Guesses that agree on it end alike. */
        private final String signature;

        Guess(List<Action> timings, int number) {
            this.timings = timings;
            this.number = number;
            this.first = read(0);
            StringBuilder order = new StringBuilder();
            first.forEach(step -> order.append(step.actor()).append(' '));
            this.signature = order.toString();
        }

        private Forecast<Creature> assumed(int turnsLost) {
            Forecast<Creature> forecast = forecast().withGuess(number);
            for (int i = 0; i < round.size(); i++) {
                Action[] actions = new Action[1 + turnsLost];
                Arrays.fill(actions, Actions.timing(world, round.get(i), Order.WAIT));
                actions[0] = timings.get(i);
                forecast = forecast.assuming(round.get(i), actions);
            }
            return forecast;
        }

        private List<Step> read(int turnsLost) {
            List<Step> steps = new ArrayList<>();
            for (Event<Creature> event :
                    unlessRefused(() -> assumed(turnsLost).untilTurnOf(world.asked, FURTHEST_STEP))) {
                steps.add(Step.of(event));
            }
            return steps;
        }

        @Override
        public List<Step> steps(int turnsLost) {
            return turnsLost == 0 ? first : read(turnsLost);
        }

        @Override
        public List<Event<Creature>> stepsAfter(int taken, int count) {
            List<Event<Creature>> steps = unlessRefused(() -> assumed(0).steps(taken + count));
            return steps.subList(Math.min(taken, steps.size()), steps.size());
        }
    }

    /** Returns the ruleset's own words for what one turn of an order costs, or none if it refuses the order. */
    public Map<String, String> cost(Order order) {
        Action action = Actions.timing(world, world.asked, order);
        return Actions.refusal(world, world.asked, action).isPresent()
                ? Map.of()
                : world.clock.preview(world.asked, action);
    }

    /** Returns the ruleset's own words for what a plain blow would cost its wearer with a piece of gear on. */
    public Map<String, String> blowWith(Item item) {
        Creature wearer = Inventory.wearer(world, world.asked, item);
        if (!wearer.awake || Actions.refusal(world, wearer, ATTACK).isPresent()) {
            return Map.of();
        }
        Creature model = wearer.copy();
        model.gear.removeIf(worn -> worn.use() == item.use());
        model.gear.add(item);
        TurnClock<Creature> fitting = world.clock.fork();
        fitting.setBaseTraits(wearer, world.traits(model));
        return fitting.preview(wearer, ATTACK);
    }

    /**
     * Returns how many more turns the hero has before the game turn first burns on this floor, if that is still to come.
     * One on the game turn's own tick is too late.
     */
    public OptionalLong turnsUntilBurn() {
        if (world.burn() == 0 || world.burned) {
            return OptionalLong.empty();
        }
        // A surge is the first of the turns, and the count is of those that it leaves.
        Forecast<Creature> from = world.hero.species.skills().stream()
                .map(world.content::skill)
                .filter(skill -> world.justArrived && skill.effect() == Skill.Effect.SURGE)
                .findFirst()
                .map(surge -> Playout.exact(world, with(Order.skill(surge, world.hero)))
                        .forecast())
                .orElseGet(this::forecast);
        List<Event<Creature>> steps = unlessRefused(() -> from.steps(2 * FURTHEST_STEP));
        return steps.stream()
                .filter(step ->
                        step.kind() == Event.TIMER && step.action().kind().equals(Descent.BURN))
                .mapToLong(burn -> steps.stream()
                        .filter(step -> step.kind() == Event.ACT
                                && step.actorId() == world.hero.id
                                && step.time() < burn.time())
                        .count())
                .findFirst();
    }

    /** Forecasts from a fork that keeps no reasons, which nobody would read and which take most of the time. */
    private Forecast<Creature> forecast() {
        if (quiet == null) {
            TurnClock<Creature> fork = world.clock.fork();
            fork.keepReasons(false);
            quiet = fork.forecast().assumingEach(actor -> likelyAction(world, actor));
        }
        return quiet;
    }

    /** A ruleset may refuse what a forecast assumes that someone will do. Then that forecast has nothing to say. */
    static List<Event<Creature>> unlessRefused(Supplier<List<Event<Creature>>> forecast) {
        try {
            return forecast.get();
        } catch (BadTraitsException refused) {
            return List.of();
        }
    }

    /** Goes by what anyone can see: who stands next to an enemy strikes, and the rest come closer. */
    static Action likelyAction(World world, Creature actor) {
        Action likely = world.floor.isSwimming(actor, actor.cell) ? SWIM : MOVE;
        for (Creature other : world.floor.creatures) {
            if (other.opposes(actor) && other.cell.touches(actor.cell) && !actor.windsUpNext()) {
                likely = ATTACK;
            }
        }
        return likely;
    }
}
