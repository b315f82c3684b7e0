package dev.turnwheel.internal.loop;

import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.changes.Spans;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Plans;
import dev.turnwheel.internal.turns.Waits;
import dev.turnwheel.internal.turns.WindUps;
import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Puts what a clock holds into words, for {@link TurnClock#describe()}. */
public final class ClockDescription {
    private static final int COMING = 12;

    /** Among very slow actors, the next acts may lie beyond any number of world turns. */
    private static final int MOST_STEPS = 200;

    private final Engine engine;
    private final TurnClock<Object> clock;
    private final List<String> lines = new ArrayList<>();

    private ClockDescription(Engine engine, TurnClock<Object> clock) {
        this.engine = engine;
        this.clock = clock;
    }

    public static String of(Engine engine, TurnClock<Object> clock) {
        return new ClockDescription(engine, clock).write();
    }

    private String write() {
        lines.add(engine.book + (engine.options.isEmpty() ? "" : " " + engine.options) + " at tick " + clock.now()
                + ", after " + clock.worldTurns() + " world turns; " + clock.status());
        lines.add("next: "
                + clock.forecast().steps(MOST_STEPS).stream()
                        .filter(step -> step.kind() == Event.ACT)
                        .limit(COMING)
                        .map(act -> act.actor() + " at " + act.time() + (act.isCertain() ? "" : "?"))
                        .collect(Collectors.joining(", ")));
        List<Member> members = engine.roster.inOrder();
        members.sort(Comparator.comparingLong(member -> timeUntil(member).orElse(Long.MAX_VALUE)));
        members.forEach(this::describe);
        List<Timer> own = engine.timers.of(engine.roster.world);
        if (!own.isEmpty()) {
            lines.add("the world:");
            own.forEach(this::describe);
        }
        return lines.stream().map(Words::printable).collect(Collectors.joining("\n"));
    }

    private OptionalLong timeUntil(Member member) {
        return Waits.areKnown(engine, member) ? Waits.timeUntil(engine, member) : OptionalLong.empty();
    }

    private void describe(Member member) {
        Traits traits = member.profile.traits.with(clock.state(member.actor));
        OptionalLong ticks = timeUntil(member);
        String turn = member.is(Member.SUSPENDED)
                ? "suspended"
                : engine.turns.isActing(member)
                        ? "acting"
                        : ticks.isPresent() ? "turn in " + ticks.getAsLong() : "waiting";
        lines.add(member + ": " + turn + (member.is(Member.STUNNED) ? ", stunned" : "")
                + (traits.isEmpty() ? "" : " " + traits));
        if (member.is(Member.WINDING_UP)) {
            lines.add("  winding up: " + WindUps.of(member));
        }
        if (member.is(Member.PLANNED)) {
            lines.add("  plan: " + Plans.peek(member) + ", of " + Plans.left(member) + " steps");
        }
        engine.timers.of(member).forEach(this::describe);
    }

    private void describe(Timer timer) {
        String what = switch (timer.purpose) {
            case STUN -> "stun";
            case EFFECT -> "effect " + timer.action;
            case CALL -> "timer " + timer.action;
        };
        String repeats = timer.times == 1 ? "" : ", every " + timer.period;
        lines.add("  " + what + ": "
                + (timer.unit == Span.Unit.FOREVER ? "until ended" : Spans.left(engine, timer) + " left" + repeats));
    }
}
