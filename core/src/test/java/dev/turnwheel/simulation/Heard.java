package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import java.util.List;

/** An event in a form that both sides can make. One whose action only names its kind has none here. */
record Heard(Event.Kind kind, long time, String actor, long id, Action action, boolean extra) {
    static final List<Event.Kind> STEPS = List.of(
            Event.ACT,
            Event.LOST_TURN,
            Event.TIMER,
            Event.EXPIRY,
            Event.WORLD_TURN,
            Event.ANNOUNCEMENT,
            Event.ACT_CANCELLATION);
    static final List<Event.Kind> WITHOUT_ACTION = List.of(
            Event.JOIN, Event.REMOVAL, Event.DEPARTURE, Event.WORLD_TURN, Event.TURN_START, Event.TRAITS_CHANGE);

    /** Who listens to these decides which way the clock takes through each turn. */
    static final List<Event.Kind> OF_EACH_TURN = List.of(Event.TURN_START, Event.CHOICE, Event.ACT_START, Event.ACT);

    /** Those that a case may stop listening to. The rest are needed to end a run, or by the two-call loop. */
    static final List<Event.Kind> OPTIONAL = List.of(
            Event.CHOICE,
            Event.ACT,
            Event.JOIN,
            Event.REMOVAL,
            Event.EXPIRY,
            Event.TURN_START,
            Event.ACT_START,
            Event.TRAITS_CHANGE,
            Event.EFFECT_START);

    /** One that the game posts itself, which no clock would. */
    static Heard posted(String actor) {
        return new Heard(Event.DEPARTURE, -1, actor, -1, null, false);
    }

    static Heard of(Event<String> event) {
        return new Heard(
                event.kind(),
                event.time(),
                event.hasActor() ? event.actor() : "",
                event.actorId(),
                WITHOUT_ACTION.contains(event.kind()) ? null : event.action(),
                event.isExtra());
    }

    @Override
    public String toString() {
        return "@" + time + " " + kind + (id < 0 ? "" : " " + actor + id) + (action == null ? "" : " " + action)
                + (extra ? " (extra)" : "");
    }
}
