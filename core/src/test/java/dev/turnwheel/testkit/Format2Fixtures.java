package dev.turnwheel.testkit;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Recording;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Clock saves and a recording as release 1.1.0 wrote them, which are held to the same as {@link ClockFixtures}. */
public final class Format2Fixtures {
    private Format2Fixtures() {}

    /** Leaves the clock in mid-act, with each thing that format 2 added and the ruleset's own state. */
    static TurnClock<String> history(Play play) {
        TurnClock<String> clock = play.clock;
        // Crawl's energy model has one player, and no other waits to set.
        boolean onePlayer = clock.options().toMap().containsValue("energy");
        play.add("hero", "role=player; round-robin.points=300; phases.points=300; achra.speed=150; game.name=Zoë")
                .add("squire", "role=" + (onePlayer ? "ally" : "player") + "; phases.points=100; queue.priority=1")
                .add("wolf", "role=ally; pace=170; etrian.status=fore honor")
                .add("mage", "pace=130; crawl.status=haste, slow")
                .add("sleeper", "pace=70")
                .add("scout", "pace=110")
                .add("rat", "")
                .does(
                        "mage",
                        Action.of("spell")
                                .with(Play.traits("gauge.wind-up=9; rounds.priority=-1; etrian.skill=cloudbuster")));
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
            clock.reschedule("scout", onePlayer ? 0 : 25);
            clock.react("squire", Action.of("parry"));
            return Action.PENDING;
        });
        play.run(1000);
        return clock;
    }

    private static List<String> future(TurnClock<String> clock) {
        List<String> events = new ArrayList<>();
        clock.events()
                .subscribe(
                        Event.class,
                        event -> events.add(
                                event + " " + event.figures() + clock.state("hero") + clock.timeUntil("scout")));
        clock.run(new Play(clock.rules()), 20);
        clock.resume("sleeper");
        clock.run(new Play(clock.rules()), 100);
        return events;
    }

    /** Opens a save of the module's {@code src/test/resources/fixtures}. */
    public static void assertOpensWhole(String file, Ruleset rules, String options) throws IOException {
        assertGoesOnAsIfItHadLived(ClockFixtures.read(file), rules, options);
    }

    /** Replays a recording of the same history. */
    public static void assertReplaysWhole(String file, Ruleset rules, String options) throws IOException {
        String text = new String(ClockFixtures.read(file), US_ASCII);
        assertGoesOnAsIfItHadLived(Recording.replay(rules, text).save(), rules, options);
    }

    private static void assertGoesOnAsIfItHadLived(byte[] saved, Ruleset rules, String options) {
        TurnClock<String> lived = history(new Play(rules, options));
        TurnClock<String> restored =
                TurnClock.restore(rules, saved, id -> lived.actor(id).orElseThrow());
        assertThat(restored.status().cause()).isEqualTo(Stop.ACTING);
        assertThat(restored.isSuspended("sleeper")).isTrue();
        assertThat(future(restored)).hasSizeGreaterThan(400).isEqualTo(future(lived));
    }
}
