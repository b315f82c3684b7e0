package dev.turnwheel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Puts what a clock holds into words, for {@link TurnClock#describe()}. */
final class ClockDescription {
    private static final int COMING = 12;
    /** Among very slow actors, the next acts may lie beyond any number of world turns. */
    private static final int MOST_STEPS = 200;

    private ClockDescription() {}

    static <T> String of(TurnClock<T> clock) {
        ClockParts parts = clock.parts();
        List<String> lines = new ArrayList<>();
        lines.add(parts.book + (parts.options.isEmpty() ? "" : " " + parts.options) + " at tick " + clock.now()
                + ", after " + clock.worldTurns() + " world turns; " + clock.status());
        lines.add("next: "
                + clock.forecast().steps(MOST_STEPS).stream()
                        .filter(step -> step.kind() == Event.ACT)
                        .limit(COMING)
                        .map(act -> act.actor() + " at " + act.time() + (act.isCertain() ? "" : "?"))
                        .collect(Collectors.joining(", ")));
        List<T> actors = new ArrayList<>(clock.actors());
        actors.sort(Comparator.comparingLong(actor -> clock.timeUntil(actor).orElse(Long.MAX_VALUE)));
        for (T actor : actors) {
            Entity entity = parts.members.of(actor);
            Traits traits = clock.traits(actor).with(clock.state(actor));
            lines.add(entity + ": " + standing(parts, entity) + (traits.isEmpty() ? "" : " " + traits));
            if (clock.planLeft(actor) > 0) {
                lines.add("  plan: " + parts.plans.peek(entity) + ", of " + clock.planLeft(actor) + " steps");
            }
            parts.timers.of(entity).forEach(timer -> lines.add(describe(timer)));
        }
        List<Timer> own = parts.timers.of(parts.members.world);
        if (!own.isEmpty()) {
            lines.add("the world:");
            own.forEach(timer -> lines.add(describe(timer)));
        }
        return lines.stream().map(Words::printable).collect(Collectors.joining("\n"));
    }

    private static String standing(ClockParts parts, Entity entity) {
        OptionalLong ticks = parts.mover.timeUntil(entity);
        String turn = entity.is(Entity.SUSPENDED)
                ? "suspended"
                : parts.turns.isActing(entity)
                        ? "acting"
                        : ticks.isPresent() ? "turn in " + ticks.getAsLong() : "waiting";
        return turn + (entity.is(Entity.STUNNED) ? ", stunned" : "");
    }

    private static String describe(Timer timer) {
        String what = timer.purpose == Timer.Purpose.STUN ? "stun" : timer.purpose.word + " " + timer.action;
        String repeats = timer.times == 1 ? "" : ", every " + timer.period;
        return "  " + what + ": " + (timer.unit == null ? "until ended" : timer.spanLeft() + " left" + repeats);
    }
}
