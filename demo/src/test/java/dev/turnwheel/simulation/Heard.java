package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import java.util.List;

/** An event in a form that both sides can make. One whose action only names its kind has none here. */
record Heard(Event.Kind kind, long time, String actor, long id, Action action, boolean extra) {
    static final List<Event.Kind> STEPS =
            List.of(Event.ACT, Event.LOST_TURN, Event.TIMER, Event.EXPIRY, Event.WORLD_TURN);
    static final List<Event.Kind> WITHOUT_ACTION =
            List.of(Event.JOIN, Event.REMOVAL, Event.DEPARTURE, Event.WORLD_TURN);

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
