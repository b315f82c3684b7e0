package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The answers of one floor to all queries, in a form that both sides can make. */
record View(
        long now,
        long worldTurns,
        String status,
        List<String> choosers,
        Optional<Action> planned,
        Map<String, Left> timers,
        List<Actor> actors) {
    record Actor(
            String name,
            long id,
            long turns,
            long age,
            boolean stunned,
            boolean suspended,
            long planLeft,
            OptionalLong timeUntil,
            Map<String, Left> timers,
            Map<String, String> base,
            Map<String, String> traits,
            Map<String, String> state) {}

    /** What a timer has left, which unlike a span that a game makes may be nothing. */
    record Left(long amount, Span.Unit unit) {}
}
