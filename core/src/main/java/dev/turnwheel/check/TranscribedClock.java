package dev.turnwheel.check;

import dev.turnwheel.Event;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.List;

/** One of a case's two clocks, which writes what it publishes into a transcript, and can be swapped for a copy. */
final class TranscribedClock {
    static final List<Event.Kind> STEPS = List.of(
            Event.ACT,
            Event.LOST_TURN,
            Event.TIMER,
            Event.EXPIRY,
            Event.WORLD_TURN,
            Event.CANCELLATION,
            Event.ANNOUNCEMENT);
    /** Among very slow actors, thousands of world turns can pass in one step. */
    private static final int MAX_EVENTS_A_STEP = 20;

    private final String label;
    private final List<String> transcript;
    private TurnClock<String> clock;
    private long eventsLeft;

    TranscribedClock(String label, TurnClock<String> clock, List<String> transcript) {
        this.label = label;
        this.transcript = transcript;
        this.clock = clock;
        listen();
    }

    TurnClock<String> clock() {
        return clock;
    }

    void goOnWith(TurnClock<String> copy) {
        clock = copy;
        listen();
    }

    private void listen() {
        TurnClock<String> source = clock;
        STEPS.forEach(kind -> source.on(kind, event -> write(event, source)));
    }

    private void write(Event<String> event, TurnClock<String> source) {
        transcript.add(label + event + (event.figures().isEmpty() ? "" : " " + event.figures()));
        if (--eventsLeft <= 0) {
            source.halt();
        }
    }

    void startStep() {
        eventsLeft = MAX_EVENTS_A_STEP;
    }

    /** Starts a step that only the clock's own guard cuts short. */
    void startEndlessStep() {
        eventsLeft = Long.MAX_VALUE;
    }

    static boolean hasPlayer(TurnClock<String> clock) {
        return clock.actors().stream()
                .anyMatch(actor -> clock.traits(actor).get(Traits.ROLE, Role.ENEMY) == Role.PLAYER);
    }
}
