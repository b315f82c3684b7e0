package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.standard.Standard;
import dev.turnwheel.testkit.Play;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Saves of format 2 that are written out value by value, each with one that no clock would write. */
class ForgedFormat2SaveTest {
    private static final List<Object> WAIT = List.of("wait", 100, -1, 0);
    private static final List<Object> NONE = List.of(0);
    private static final int WORLD = -1;

    private final Map<String, List<?>> parts = new LinkedHashMap<>();

    ForgedFormat2SaveTest() {
        parts.put("heading", List.of("queue", 1, 0, 0, 0));
        parts.put("time", List.of(1, 2, 3, 4, 5, 0));
        parts.put("entities", List.of(0, 3, 2, List.of(1, 0, 0, 5), List.of(2, 0, 0, 5)));
        parts.put("plans", List.of(1, 1, 1, WAIT, 2, 0));
        parts.put("timers", timer(1, "timer", "turn starts", 0, 1, 2));
        parts.put("moved", List.of(1, 2, 7, 1, 1, 3, 0));
        parts.put("under way", List.of(0, 0, 0, 0, 0));
        parts.put("free act limit", List.of(1000));
        parts.put("started", NONE);
        parts.put("together", List.of(0, 0));
        parts.put("state", state(List.of(1, 1, 4, 0, 0)));
    }

    private static List<Object> timer(int owner, String purpose, String unit, long period, int times, int counted) {
        return List.of(1, owner, purpose, WAIT, unit, period, 1, 0, 0, times, counted);
    }

    private static List<Object> state(List<Object> timeline) {
        return List.of(
                6,
                "timeline",
                timeline,
                NONE,
                "parts",
                NONE,
                "work",
                NONE,
                "last tick",
                -1,
                "last part",
                0,
                "last actor",
                -1);
    }

    private TurnClock<String> restore() {
        SaveWriter out = new SaveWriter();
        ForgedSaveTest.write(parts.values(), out);
        return TurnClock.restore(Standard.queue(), SaveEnvelope.seal(2, out.written()), id -> id == 1 ? "A" : "B");
    }

    @Test
    void theUnforgedSaveOpens() {
        Play play = new Play(Standard.queue()).use(restore());
        play.clock.resume("B");
        assertThat(play.timed(3)).isEqualTo("9:A 12:B 109:A");
        assertThat(play.log).containsExactly("A", "A!wait", "B", "A");
    }

    static Stream<Arguments> forgeries() {
        return Stream.of(
                Arguments.of("plans", List.of(1, WORLD, 1, WAIT, 2, 0), "an entity's id"),
                Arguments.of("plans", List.of(1, 1, 1, WAIT, 0, 0), "a number"),
                Arguments.of("timers", timer(WORLD, "timer", "turns", 0, 1, WORLD), "whose turns a timer counts"),
                Arguments.of("timers", timer(1, "timer", "ticks", 0, 1, 2), "whose turns a timer counts"),
                Arguments.of("timers", timer(1, "timer", "turns", 0, 1, 2), "whose turns a timer counts"),
                Arguments.of("timers", timer(1, "timer", "turn ends", 0, 1, 9), "an entity's id"),
                Arguments.of("timers", timer(WORLD, "effect", "ticks", 0, 1, WORLD), "an effect's owner"),
                Arguments.of("timers", timer(1, "timer", "ticks", 0, 3, 1), "a timer's span"),
                Arguments.of("timers", timer(1, "timer", "ticks", Span.MAX, 2, 1), "a timer's span"),
                Arguments.of("moved", List.of(1, 2, 7, 0, 1, 3, 0), "a kept wait"),
                Arguments.of("moved", List.of(2, 2, 7, 0, 0, 2, 7, 0, 0), "a kept wait"),
                Arguments.of("moved", List.of(1, 2, -2, 1, 0), "a number"),
                Arguments.of("under way", List.of(0, 0, 0, 0, 1, 1, "closing", "chosen", WAIT, 1), "an extra action"),
                Arguments.of("moved", List.of(2, 2, 7, 0, 0, 2, -1, 0, 0), "a kept wait"),
                Arguments.of("entities", List.of(0, 3, 2, List.of(1, 0, 0, 5), List.of(1, 0, 0, 5)), "an entity's id"),
                Arguments.of("free act limit", List.of(-1), "a number"),
                Arguments.of("started", List.of(1, 9, 0), "an entity's id"),
                Arguments.of("together", List.of(0, 1, WORLD), "an entity's id"),
                Arguments.of("state", state(List.of(1, 1, -6, 0, 0)), "a number"));
    }

    @ParameterizedTest
    @MethodSource("forgeries")
    void aValueThatNoClockWouldWriteIsRefusedByName(String part, List<?> forged, String named) {
        parts.put(part, forged);
        assertThatThrownBy(this::restore).isInstanceOf(BadSaveException.class).hasMessageContaining(named);
    }
}
