package dev.turnwheel.crawl;

import static dev.turnwheel.crawl.Tables.crawl;
import static dev.turnwheel.crawl.Tables.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.turnwheel.Action;
import dev.turnwheel.Role;
import dev.turnwheel.Span;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.testkit.Play;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnergyModelTest {
    private final Play play = new Play(Crawl.rules(), "model=energy").add("P", player(""));

    /** How often M acts after each of the player's next turns. */
    private String bites(int turns) {
        play.log.clear();
        while (play.count("P") <= turns) {
            play.run(1);
        }
        return Arrays.stream(String.join("", play.log).split("P", -1))
                .skip(1)
                .limit(turns)
                .map(run -> "" + run.length())
                .collect(Collectors.joining(","));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "monster=adder|1,1,1,2,1,1,2,1,1,2",
                "monster=worm|0,1,0,1,1",
                "monster=giant cockroach|1,1,1,1,2",
                "monster=rat; status=haste|1,2",
                "speed=15; status=slow|1",
                "speed=4; status=haste, slow|0,0,1,0,1"
            })
    void monstersBiteAsInTheRealGame(String keys, String cycle) {
        play.add("M", crawl(keys)).does("M", Action.of("attack"));
        assertThat(bites(1 + 3 * (cycle.length() + 1) / 2)).isEqualTo("0," + cycle + "," + cycle + "," + cycle);
    }

    @Test
    void theMonsterWithTheMostEnergyGoesFirstAtTheTimeThePlayersTurnBegan() {
        play.add("rat", "").add("jackal", crawl("speed=20")).clock.keepReasons(true);
        assertThat(play.timed(6)).isEqualTo("0:P 10:P 10:jackal 10:rat 10:jackal 20:P");
        assertThat(play.acts.get(2).figures()).isEqualTo(Map.of("energy", "80"));
        assertThat(play.why())
                .isEqualTo(
                        "energy 80 - 10 wait = 70, then back to 80 at speed 20, after wait at 10, due with rat, and has 90 energy against 80");
        assertThat(play.clock.gauges("rat")).containsEntry("Energy", "80/80");
        assertThat(play.clock.gauges("P")).containsOnlyKeys("Speed");
    }

    @Test
    void monstersGainByThePlayersDelayAndPayTheirCost() {
        play.does("P", Play.WAIT.withCost(300))
                .add("M", crawl("monster=adder; speed=10"))
                .does("M", Action.of("swim").withCost(50));
        assertThat(bites(3)).isEqualTo("0,7,10");
    }

    @Test
    void aPaceThatIsNoWholeSpeedKeepsItsMean() {
        play.add("M", "pace=125")
                .add("H", "pace=125; crawl.status=haste")
                .add("S", "pace=125; crawl.status=slow")
                .run(9000);
        double turns = (double) play.count("P");
        assertThat((double) play.count("M") / turns).isCloseTo(1.25, within(0.01));
        assertThat(Math.round(10 * (double) play.count("H") / turns)).isIn(18L, 19L);
        assertThat(Math.round(10 * (double) play.count("S") / turns)).isIn(8L, 9L);
    }

    @Test
    void aHastedSpeedIsDrawnOnceAndKeptThroughOtherChanges() {
        Set<Long> rates = new TreeSet<>();
        for (long seed = 0; seed < 12; seed++) {
            Play other = new Play(Crawl.rules())
                    .use(TurnClock.of(Crawl.rules(), Traits.of(Crawl.MODEL, Model.ENERGY), seed));
            other.add("P", player("")).add("M", crawl("speed=13")).clock.change("M", crawl("status=haste"));
            for (int i = 0; other.count("P") < 102; i++) {
                other.clock.change("M", crawl("strength=" + i));
                other.run(1);
            }
            rates.add(other.count("M"));
        }
        assertThat(rates).containsExactly(190L, 200L);
    }

    @Test
    void aNewBaseSpeedOrSlowIsDrawnAgain() {
        play.add("M", crawl("speed=20; status=haste")).run(1);
        play.clock.change("M", crawl("status=haste, slow"));
        assertThat(bites(2)).isEqualTo("2,2");
        play.clock.change("M", crawl("speed=40"));
        assertThat(bites(2)).isEqualTo("4,4");
    }

    @Test
    void itTakesOnePlayerAtMostAndPlaysOnWithNone() {
        assertThatThrownBy(() -> play.add("Q", player(""))).hasMessageContaining("has one already");
        play.add("M", "").clock.change("P", Traits.of(Role.ALLY));
        assertThat(play.timed(4)).isEqualTo("10:P 10:M 20:P 20:M");
    }

    @Test
    void aPlayerWhoComesBackKeepsItsWaitAndNoMonsterGainsTwice() {
        Play below = new Play(Crawl.rules(), "model=energy").add("Q", player(""));
        below.run(1);
        below.clock.remove("Q");
        play.add("M", "").run(2);
        play.clock.moveTo("P", below.clock);
        below.clock.moveTo("P", play.clock);
        assertThat(play.timed(3)).isEqualTo("10:M 20:P 20:M");
    }

    @Test
    void timersRunAsTimeGrowsAfterTheMonstersHaveActed() {
        play.add("M", "").clock.after("P", Span.ticks(20), Action.of("tick"));
        assertThat(play.order(4)).isEqualTo("P P M P!tick P");
    }

    @ParameterizedTest
    @CsvSource({"M, 1", "P, 2"})
    void oneThatIsSummonedAtTenFirstActsAtTwenty(String summoner, int nthAct) {
        play.add("M", "").during(summoner, nthAct, () -> play.add("S", ""));

        assertThat(play.timed(6)).isEqualTo("0:P 10:P 10:M 20:P 20:M 20:S");
    }

    @Test
    void whileThePlayerHasNoSpeedTheMonstersGainAWorldTurnAtATime() {
        play.add("M", "crawl.speed=5").run(2);
        play.clock.change("P", crawl("speed=0"));
        assertThat(play.timed(3)).isEqualTo("20:M 40:M 60:M");
    }

    @Test
    void aMonstersFirstTurnIsExplainedByTheEnergyThatItJoinedWith() {
        play.clock.keepReasons(true);
        play.add("M", "").run(2);
        assertThat(play.why()).isEqualTo("energy 70, then up to 80 at speed 10, its first turn");
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aLoneMonsterWhoseSlowRoundsDownToSpeed0LeavesTheClockIdleUntilItIsCured() {
        Traits slowed = Traits.of(Crawl.SPEED, 1).with(Crawl.STATUS, List.of(CrawlStatus.SLOW));
        TurnClock<String> clock = LongStream.range(0, 50)
                .mapToObj(seed -> TurnClock.<String>of(Crawl.rules(), Traits.of(Crawl.MODEL, Model.ENERGY), seed))
                .filter(drawn -> {
                    drawn.add("snail", slowed);
                    return drawn.speed("snail").signum() == 0;
                })
                .findFirst()
                .orElseThrow();
        assertThat(clock.advance().stop().cause()).isEqualTo(Stop.IDLE);

        clock.after(Span.ticks(5000), Action.of("cure"));
        assertThat(clock.advance().kind()).isEqualTo(Step.Kind.TIMER);
        clock.setBaseTraits("snail", Traits.of(Crawl.SPEED, 1));

        assertThat(clock.advance().actor()).isEqualTo("snail");
        assertThat(clock.now())
                .as("it lacks 10 energy, and gains 1 a world turn")
                .isBetween(5090L, 5110L);
    }
}
