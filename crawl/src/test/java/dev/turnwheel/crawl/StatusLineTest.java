package dev.turnwheel.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.testkit.Play;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatusLineTest {
    @ParameterizedTest
    @ValueSource(strings = {"model=delay", "model=energy"})
    void itCountsTheTurnsOfWhoeverIsThePlayerNow(String options) {
        Play play = new Play(Crawl.rules(), options).add("M", "crawl.speed=20");
        assertThat(play.clock.gauges()).doesNotContainKey("Turn");

        play.add("P", "role=player");
        assertThat(play.clock.gauges()).containsEntry("Turn", "0");
        play.run(9);
        assertThat(play.clock.gauges()).containsEntry("Turn", Long.toString(play.count("P")));

        play.clock.change("P", Traits.of(Role.ENEMY));
        assertThat(play.clock.gauges()).doesNotContainKey("Turn");

        play.clock.change("M", Traits.of(Role.PLAYER));
        assertThat(play.count("M")).isGreaterThan(play.count("P"));
        assertThat(play.clock.gauges()).containsEntry("Turn", Long.toString(play.count("M")));

        play.clock.remove("M");
        assertThat(play.clock.gauges()).doesNotContainKey("Turn");
    }
}
