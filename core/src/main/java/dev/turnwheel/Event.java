package dev.turnwheel;

import dev.turnwheel.event.EventBus;
import dev.turnwheel.event.Subscription;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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
    public static final Kind JOIN = new Kind(0, "join", facts -> new Event<>(facts) {});
    /** An entity was removed. */
    public static final Kind REMOVAL = new Kind(1, "removal", facts -> new Event<>(facts) {});
    /** An entity moved to another clock. */
    public static final Kind DEPARTURE = new Kind(2, "departure", facts -> new Event<>(facts) {});
    /** An actor chose an action, or its plan did. */
    public static final Kind CHOICE = new Kind(3, "choice", facts -> new Event<>(facts) {});
    /** An act was completed. The action is what really happened. */
    public static final Kind ACT = new Kind(4, "act", facts -> new Event<>(facts) {});
    /** A stunned actor lost a turn. */
    public static final Kind LOST_TURN = new Kind(5, "lost turn", facts -> new Event<>(facts) {});
    /** A timer fired. One of the world's has no actor. */
    public static final Kind TIMER = new Kind(6, "timer", facts -> new Event<>(facts) {});
    /** The last of an actor's effects or stuns of one name ran out. The action's kind is that name. */
    public static final Kind EXPIRY = new Kind(7, "expiry", facts -> new Event<>(facts) {});
    /** A world turn passed. It has no actor. */
    public static final Kind WORLD_TURN = new Kind(8, "world turn", facts -> new Event<>(facts) {});

    /** An actor's turn starts: once for each, before its choice, and for one that it will lose too. */
    public static final Kind TURN_START = new Kind(9, "turn start", facts -> new Event<>(facts) {});
    /**
     * An act is about to be carried out, which is the moment to {@linkplain TurnClock#react react}. One that
     * {@link TurnClock#next()} leaves to your loop to choose has no such moment.
     */
    public static final Kind ACT_START = new Kind(10, "act start", facts -> new Event<>(facts) {});
    /** An act that was {@linkplain TurnClock#cancelAct cancelled} has been passed over, and charged. */
    public static final Kind ACT_CANCELLATION = new Kind(11, "act cancellation", facts -> new Event<>(facts) {});
    /** An actor's traits have changed: by a call, or as an effect started or ended. */
    public static final Kind TRAITS_CHANGE = new Kind(12, "traits change", facts -> new Event<>(facts) {});
    /** An effect or a stun was started. The action's kind is its name, and its traits are the effect's. */
    public static final Kind EFFECT_START = new Kind(13, "effect start", facts -> new Event<>(facts) {});
    /** The ruleset has announced something, such as a phase. It has no actor, and the action says what. */
    public static final Kind ANNOUNCEMENT = new Kind(14, "announcement", facts -> new Event<>(facts) {});

    static final List<Kind> KINDS = List.of(
            JOIN,
            REMOVAL,
            DEPARTURE,
            CHOICE,
            ACT,
            LOST_TURN,
            TIMER,
            EXPIRY,
            WORLD_TURN,
            TURN_START,
            ACT_START,
            ACT_CANCELLATION,
            TRAITS_CHANGE,
            EFFECT_START,
            ANNOUNCEMENT);

    record Facts(
            Kind kind,
            long time,
            @Nullable Object actor,
            long id,
            Action action,
            boolean extra,
            boolean certain,
            Figures figures,
            @Nullable Reason reason) {}

    private final Facts facts;

    private Event(Facts facts) {
        this.facts = facts;
    }

    /** Returns one of the constants of this class. */
    public final Kind kind() {
        return facts.kind;
    }

    /** Returns {@link TurnClock#now()} as of the event. */
    public final long time() {
        return facts.time;
    }

    /** Says whether it has an actor, as all have but world turns, the world's timers and announcements. */
    public final boolean hasActor() {
        return facts.actor != null;
    }

    /** Returns the actor, or a timer's owner. It throws {@link IllegalStateException} if there is none. */
    @SuppressWarnings("unchecked") // Only a T is ever added to the clock.
    public final T actor() {
        T actor = (T) facts.actor;
        if (actor == null) {
            throw new IllegalStateException("This " + facts.kind + " has no actor. Check hasActor() first.");
        }
        return actor;
    }

    /** Returns the actor's id, or -1 if there is no actor. */
    public final long actorId() {
        return facts.id;
    }

    /** Returns the action. An event that is about no action has one that only names its kind. */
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
        return facts.figures.toMap();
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
        private final Function<Facts, Event<Object>> maker;
        final int bit;
        final Action label;
        /** Each kind has a class of its own, by which the bus tells whether anyone listens to it. */
        final Class<?> type;

        private Kind(int number, String name, Function<Facts, Event<Object>> maker) {
            this.bit = 1 << number;
            this.name = name;
            this.maker = maker;
            this.label = Action.of(name.replace(' ', '-'));
            this.type = maker.apply(new Facts(this, 0, null, -1, label, false, true, Figures.NONE, null))
                    .getClass();
        }

        Event<Object> make(Facts facts) {
            return maker.apply(facts);
        }

        @SuppressWarnings("unchecked") // Each event of this kind on a clock's bus is about a T.
        <T> Subscription subscribe(EventBus bus, int priority, Consumer<? super Event<T>> listener) {
            return bus.subscribe((Class<Event<T>>) type, priority, listener);
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
