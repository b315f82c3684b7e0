package dev.turnwheel.standard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.testkit.Play;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Saves of format 2 that every later version must open. Never write these files again: add new ones. */
class StandardFixturesTest {
    static Stream<Arguments> fixtures() {
        return Stream.of(
                Arguments.of(Standard.queue(), "speed-change=at-once"),
                Arguments.of(Standard.gauge(), "surplus=drop; active=true"),
                Arguments.of(Standard.roundRobin(), "carry=50"),
                Arguments.of(Standard.rounds(), "ties=together"),
                Arguments.of(Standard.phases(), "pool=true; carry=50"));
    }

    /** A clock in mid-act, with each thing that format 2 added and the ruleset's own state. */
    static TurnClock<String> history(Ruleset rules, String options) {
        Play play = new Play(rules, options)
                .add("hero", "role=player; round-robin.points=300; phases.points=300; game.name=Zoë")
                .add("squire", "role=player; phases.points=100; queue.priority=1")
                .add("wolf", "role=ally; pace=170")
                .add("mage", "pace=130")
                .add("sleeper", "pace=70")
                .add("rat", "")
                .does("mage", Action.of("spell").with(Standard.Gauge.WIND_UP, 9).with(Standard.Rounds.PRIORITY, -1));
        TurnClock<String> clock = play.clock;
        clock.keepReasons(true);
        clock.compareByEquals();
        clock.setFreeActLimit(77);
        clock.every(Span.worldTurns(3), Action.of("bell"));
        clock.every("wolf", Span.turnsTakenOrLost(2), Action.of("poison"), 30);
        clock.plan("wolf", Action.of("bite").at(4), 40);
        play.reports("hero", 5, chosen -> {
            clock.suspend("sleeper");
            clock.remove("rat");
            clock.effect("mage", "slow", Traits.of(Traits.PACE, 70), Span.untilTurnStartOf(clock.id("hero")));
            clock.stun("wolf", Span.untilTurnEndOf(clock.id("mage")));
            clock.reschedule("hero", 3);
            clock.react("squire", Action.of("parry"));
            return Action.PENDING;
        });
        play.run(1000);
        return clock;
    }

    private static List<String> future(TurnClock<String> clock) {
        List<String> events = new ArrayList<>();
        clock.events().subscribe(Event.class, event -> events.add(event + " " + event.figures() + clock.state("hero")));
        clock.run(new Play(clock.rules()), 20);
        clock.resume("sleeper");
        clock.run(new Play(clock.rules()), 100);
        return events;
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aSaveInMidTurnGoesOnAsTheClockThatLivedThroughIt(Ruleset rules, String options) throws IOException {
        TurnClock<String> lived = history(rules, options);
        try (InputStream in = getClass().getResourceAsStream("/fixtures/format-2-" + rules + ".clock")) {
            TurnClock<String> restored = TurnClock.restore(
                    rules, in.readAllBytes(), id -> lived.actor(id).orElseThrow());
            assertThat(restored.status().cause()).isEqualTo(Stop.ACTING);
            assertThat(future(restored)).hasSizeGreaterThan(400).isEqualTo(future(lived));
        }
    }
}
