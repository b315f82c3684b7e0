package dev.turnwheel.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.check.Contract;
import dev.turnwheel.testkit.ClockFixtures;
import dev.turnwheel.testkit.Format2Fixtures;
import dev.turnwheel.testkit.Pitfalls;
import dev.turnwheel.testkit.Play;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrawlPitfallsTest {
    @Test
    void itGoesByItsName() {
        assertThat(Crawl.rules()).hasToString("crawl");
    }

    @Nested
    class Delay extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Crawl.rules());
        }
    }

    @Nested
    class Energy extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Crawl.rules(), "model=energy");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"model=delay", "model=energy"})
    @Tag("slow")
    void keepsTheContract(String options) {
        Contract.of(Crawl.rules()).withOptions(Play.traits(options)).verify();
    }

    @ParameterizedTest
    @ValueSource(strings = {"model=delay", "model=energy"})
    void speedZeroNeverActsUntilItChanges(String model) {
        Play play = new Play(Crawl.rules(), model).add("P", "role=player").add("M", "crawl.speed=0");
        assertThat(play.order(5)).isEqualTo("P P P P P");
        assertThat(play.clock.gauges("M")).containsEntry("Speed", "still (0)");
        play.clock.change("M", Traits.of(Crawl.SPEED, 10));
        assertThat(play.order(4)).contains("M");
        play.clock.change("M", Traits.of(Crawl.SPEED, 0));
        assertThat(play.order(5)).doesNotContain("M");

        play.clock.effect("P", "frozen", Traits.of(Crawl.SPEED, 0), Span.ticks(500));
        long frozenAt = play.clock.now();
        assertThat(play.timed(1)).isEqualTo(frozenAt + 500 + ":P");
        play.clock.change("P", Traits.of(Crawl.SPEED, 0));
        assertThat(play.run(1).cause()).isEqualTo(Stop.IDLE);
    }

    @Test
    void aMeanDoesNotHideTheWorstCase() {
        Traits guarded = Play.traits(
                "role=player; crawl.weapon=dagger; crawl.shield=buckler; crawl.shield-skill=3.6; crawl.strength=20");
        assertThat(Tables.chances(guarded, Action.of("attack"))).hasToString("{10=7/10, 11=3/10}");
        assertThat(new Play(Crawl.rules())
                        .add("P", guarded)
                        .does("P", Action.of("attack"))
                        .why())
                .startsWith("dagger 10 + 0.3 shield = 10.3, rounded to");
    }

    @Test
    void timeIsNotConfusedWithTurns() {
        Play play = new Play(Crawl.rules())
                .add("P", "role=player; crawl.move-delay=14")
                .does("P", Action.of("move"));
        play.run(3);
        play.does("P", Action.PENDING).run(1);
        GameTime time = Crawl.gameTime(play.clock, "P");
        TurnCount turns = Crawl.turnCount(play.clock, "P");
        assertThat(time)
                .hasToString("4.2")
                .isEqualTo(new GameTime(42))
                .hasSameHashCodeAs(42L)
                .isNotEqualTo(new GameTime(3))
                .isNotEqualTo(new TurnCount(42));
        assertThat(turns)
                .hasToString("3 turns")
                .isEqualTo(new TurnCount(3))
                .hasSameHashCodeAs(3L)
                .isNotEqualTo(new TurnCount(42))
                .isNotEqualTo(new GameTime(3));
        assertThat(List.of(time.aut(), turns.turns())).containsExactly(42L, 3L);
        assertThat(play.clock.gauges()).containsExactly(Map.entry("Time", "4.2 (1.4)"), Map.entry("Turn", "3"));
    }

    @Test
    void aSaveInFormat1OpensWhole() throws IOException {
        ClockFixtures.assertOpensWhole("format-1-crawl-delay.clock", Crawl.rules(), "model=delay");
        ClockFixtures.assertOpensWhole("format-1-crawl-energy.clock", Crawl.rules(), "model=energy");
    }

    @Test
    void aSaveInFormat2OpensWhole() throws IOException {
        Format2Fixtures.assertOpensWhole("format-2-crawl-delay.clock", Crawl.rules(), "model=delay");
        Format2Fixtures.assertOpensWhole("format-2-crawl-energy.clock", Crawl.rules(), "model=energy");
    }
}
