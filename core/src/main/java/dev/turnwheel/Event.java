package dev.turnwheel;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells a listener what the clock did, or a turn bar what it will do.
 *
 * <pre>{@code
 * clock.on(Event.ACT, e -> log.add(e.time() + " " + e.actor().name + " " + e.action().kind()));
 * }</pre>
 *
 * <p>An event is immutable. It is published once its step is complete, and built only if someone listens.
 *
 * @param <T> the game's class of actors
 */
public abstract class Event<T> {
    /** An entity was added, or arrived from another clock. */
    public static final Kind JOIN = new Kind("join", Join.class);
    /** An entity was removed. */
    public static final Kind REMOVAL = new Kind("removal", Removal.class);
    /** An entity moved to another clock. */
    public static final Kind DEPARTURE = new Kind("departure", Departure.class);
    /** An actor chose an action, or its plan did. */
    public static final Kind CHOICE = new Kind("choice", Choice.class);
    /** An act was completed. The action is what really happened. */
    public static final Kind ACT = new Kind("act", Act.class);
    /** A stunned actor lost a turn. */
    public static final Kind LOST_TURN = new Kind("lost turn", LostTurn.class);
    /** A timer fired. */
    public static final Kind TIMER = new Kind("timer", Fired.class);
    /** The last of an actor's effects or stuns of one name ran out. The action's kind is that name. */
    public static final Kind EXPIRY = new Kind("expiry", Expiry.class);
    /** A world turn passed. It has no actor. */
    public static final Kind WORLD_TURN = new Kind("world turn", WorldTurn.class);

    record Facts<T>(
            Kind kind,
            long time,
            @Nullable T actor,
            long id,
            Action action,
            boolean extra,
            boolean certain,
            Map<String, String> figures,
            @Nullable Reason reason) {}

    private final Facts<T> facts;

    private Event(Facts<T> facts) {
        this.facts = facts;
    }

    /** Each kind has a class of its own, by which the bus tells whether anyone listens to it. */
    static <T> Event<T> of(Facts<T> facts) {
        return switch (facts.kind.name) {
            case "join" -> new Join<>(facts);
            case "removal" -> new Removal<>(facts);
            case "departure" -> new Departure<>(facts);
            case "choice" -> new Choice<>(facts);
            case "act" -> new Act<>(facts);
            case "lost turn" -> new LostTurn<>(facts);
            case "timer" -> new Fired<>(facts);
            case "expiry" -> new Expiry<>(facts);
            default -> new WorldTurn<>(facts);
        };
    }

    /** Returns one of the constants of this class. */
    public final Kind kind() {
        return facts.kind;
    }

    /** Returns {@link TurnClock#now()} as of the event. */
    public final long time() {
        return facts.time;
    }

    /** Says whether it has an actor, as all but a world turn have. */
    public final boolean hasActor() {
        return facts.actor != null;
    }

    /** Returns the actor, or a timer's owner. It throws {@link IllegalStateException} if there is none. */
    public final T actor() {
        T actor = facts.actor;
        if (actor == null) {
            throw new IllegalStateException("A " + facts.kind + " has no actor. Check hasActor() first.");
        }
        return actor;
    }

    /** Returns the actor's id, or -1 if there is no actor. */
    public final long actorId() {
        return facts.id;
    }

    /** Returns the action. A join, removal, departure or world turn has one that only names its kind. */
    public final Action action() {
        return facts.action;
    }

    /** Says whether this act came on top of the actor's turns, and so was not charged: a free or an extra action. */
    public final boolean isExtra() {
        return facts.extra;
    }

    /**
     * Says whether a forecast step will come at this place and time whatever the dice do, if the assumed actions are
     * taken. When in doubt it says no. What has happened is certain.
     */
    public final boolean isCertain() {
        return facts.certain;
    }

    /** Returns the ruleset's own figures for this step, under its {@link TurnClock#figureNames()}. */
    public final Map<String, String> figures() {
        return facts.figures;
    }

    /**
     * Returns why a step came when it did or cost what it did, if the clock
     * {@linkplain TurnClock#keepReasons keeps reasons}.
     */
    public final Optional<Reason> reason() {
        return Optional.ofNullable(facts.reason);
    }

    /** Returns a line for a log, such as "10 rat act move", with a question mark if it is uncertain. */
    @Override
    public final String toString() {
        return facts.time + " " + (facts.actor == null ? "" : facts.actor + " ") + facts.kind
                + (facts.action.equals(facts.kind.label) ? "" : " " + facts.action) + (facts.certain ? "" : "?");
    }

    /** Pass one of the constants of {@link Event} to {@link TurnClock#on}. Later versions may add kinds. */
    public static final class Kind {
        private final String name;
        final Class<?> type;
        final Action label;

        private Kind(String name, Class<?> type) {
            this.name = name;
            this.type = type;
            this.label = Action.of(name.replace(' ', '-'));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static final class Join<T> extends Event<T> {
        Join(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class Removal<T> extends Event<T> {
        Removal(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class Departure<T> extends Event<T> {
        Departure(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class Choice<T> extends Event<T> {
        Choice(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class Act<T> extends Event<T> {
        Act(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class LostTurn<T> extends Event<T> {
        LostTurn(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class Fired<T> extends Event<T> {
        Fired(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class Expiry<T> extends Event<T> {
        Expiry(Facts<T> facts) {
            super(facts);
        }
    }

    private static final class WorldTurn<T> extends Event<T> {
        WorldTurn(Facts<T> facts) {
            super(facts);
        }
    }
}
