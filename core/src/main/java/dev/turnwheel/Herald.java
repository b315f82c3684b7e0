package dev.turnwheel;

import dev.turnwheel.event.EventBus;
import dev.turnwheel.event.Subscription;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns what the engine does into events, if anyone listens. */
final class Herald<T> {
    final EventBus bus = new EventBus();
    private final Engine<T> engine;

    Herald(Engine<T> engine) {
        this.engine = engine;
    }

    @SuppressWarnings("unchecked") // Each event of this kind on this bus is about a T.
    Subscription on(Event.Kind kind, Consumer<? super Event<T>> listener) {
        return bus.subscribe((Class<Event<T>>) kind.type, listener);
    }

    boolean isHeard(Event.Kind kind) {
        return bus.isHeard(kind.type);
    }

    /** Whether the present step comes whatever the dice do. Ask before charging it: that draw tells only later. */
    boolean isCertain() {
        if (!engine.forecasting) {
            return true;
        }
        Notes notes = engine.notes;
        if (engine.dice.drawn) {
            notes.doubtsFrom = Long.MIN_VALUE;
        }
        return !notes.doubtsStep && engine.alarms.now < notes.doubtsFrom;
    }

    /** Publishes an event that is not a step, and so has no reason. */
    void tell(Event.Kind kind, Entity entity, Action action) {
        if (isHeard(kind)) {
            post(kind, entity, action, false, isCertain(), Map.of(), null);
        }
    }

    /** Publishes a step that the scheduler decided, with its figures and reason. */
    void tellScheduled(Event.Kind kind, @Nullable Entity entity, Action action, boolean extra, boolean certain) {
        if (isHeard(kind)) {
            Reason reason = engine.notes.reason;
            if (reason == null && engine.explaining) {
                reason = Reason.saying(
                        entity == null
                                ? "world turn " + engine.alarms.worldTurns
                                : "its place in the order at tick " + engine.alarms.now);
            }
            post(kind, entity, action, extra, certain, engine.notes.figures(), reason);
        }
    }

    /** Publishes an act that the scheduler had no part in. */
    void tellUnscheduled(Entity entity, Action action, boolean certain) {
        if (isHeard(Event.ACT)) {
            String why = action.cost() == 0 ? "a free action" : "put ahead by the game, and not charged";
            post(Event.ACT, entity, action, true, certain, Map.of(), engine.explaining ? Reason.saying(why) : null);
        }
    }

    void tellEnded(Timer timer) {
        Event.Kind kind = timer.type == Timer.Type.CALL ? Event.TIMER : Event.EXPIRY;
        if (isHeard(kind)) {
            Reason reason = engine.explaining ? Reason.saying("its span in " + timer.unit + " ran out") : null;
            post(kind, timer.owner, timer.action, false, isCertain(), Map.of(), reason);
        }
    }

    private void post(
            Event.Kind kind,
            @Nullable Entity entity,
            Action action,
            boolean extra,
            boolean certain,
            Map<String, String> figures,
            @Nullable Reason reason) {
        T actor = entity == null ? null : engine.actor(entity);
        long id = entity == null ? -1 : entity.id;
        bus.post(Event.of(
                new Event.Facts<>(kind, engine.alarms.now, actor, id, action, extra, certain, figures, reason)));
    }
}
