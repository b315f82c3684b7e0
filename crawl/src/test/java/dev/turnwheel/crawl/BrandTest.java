package dev.turnwheel.crawl;

import static dev.turnwheel.crawl.Tables.crawl;
import static dev.turnwheel.crawl.Tables.player;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.testkit.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            monster=orc; weapon=mace; brand=heavy | attack | {15=1}
            monster=orc; brand=speed              | attack | {6=1/3, 7=2/3}
            monster=ogre; brand=heavy             | attack | {22=1/2, 23=1/2}
            monster=orc; brand=heavy              | move   | {10=1}
            weapon=unarmed; brand=heavy           | attack | {10=1}
            """)
    void aMonstersBrandScalesItsAttack(String keys, String kind, String chances) {
        assertThat(Tables.chances(crawl(keys), Action.of(kind))).hasToString(chances);
    }

    @Test
    void onAClockAHeavyMaceMakesAnOrcWaitFifteen() {
        Play play = new Play(Crawl.rules())
                .add("orc", crawl("monster=orc; weapon=mace; brand=heavy"))
                .does("orc", Action.of("attack"));

        assertThat(play.timed(3)).isEqualTo("10:orc 25:orc 40:orc");
    }

    @Test
    void underEnergyItScalesWhatTheAttackCosts() {
        Play play = new Play(Crawl.rules(), "model=energy")
                .add("P", player(""))
                .add("orc", crawl("brand=heavy"))
                .does("orc", Action.of("attack"));

        assertThat(play.timed(8)).isEqualTo("0:P 10:P 10:orc 20:P 30:P 30:orc 40:P 40:orc");
    }

    @Test
    void fistsAndWhatIsThrownTakeNone() {
        assertThat(Tables.chances(player("brand=heavy"), Action.of("attack"))).hasToString("{10=1}");
        assertThat(Tables.chances(player("weapon=dagger; brand=speed"), Action.of("missile")))
                .hasToString("{10=1}");
    }
}
