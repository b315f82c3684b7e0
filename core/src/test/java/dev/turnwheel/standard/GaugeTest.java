package dev.turnwheel.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Fraction;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.testkit.Play;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GaugeTest {
    private static final Action SPELL = Action.of("spell").withWindUp(Span.ticks(4));

    private static Play gauge(String options) {
        return new Play(Standard.gauge(), options);
    }

    @Test
    void allGainTheirSpeedAndActOnReachingTheThreshold() {
        assertThat(gauge("").add("a", "").add("b", "pace=150").timed(5)).isEqualTo("7:b 10:a 14:b 20:a 20:b");
    }

    @Test
    void anActPaysThresholdTimesCost() {
        Play play = gauge("threshold=50; turn=3").add("a", "").does("a", Play.WAIT.withCost(200));
        assertThat(play.timed(3)).isEqualTo("5:a 15:a 25:a");
        assertThat(play.clock.worldTurns()).isEqualTo(8);
        assertThat(play.clock.state("a").find(Standard.Gauge.ENERGY)).hasValue(Fraction.of(-50));
    }

    @Test
    void oneWhoStillHasEnoughActsAgainInTheSameTick() {
        assertThat(gauge("").add("a", "gauge.speed=250").timed(6)).isEqualTo("1:a 1:a 2:a 2:a 2:a 3:a");
    }

    @Test
    void aNewcomerFirstGainsAtTheNextTick() {
        Play play = gauge("").add("a", "");
        play.during("a", 1, () -> play.add("imp", "gauge.speed=100").add("full", "gauge.energy=100"));
        assertThat(play.timed(3)).isEqualTo("10:a 10:full 11:imp");
    }

    @Test
    void aTurnThatIsMovedKeepsItsSurplus() {
        Play play = gauge("").add("bat", "gauge.speed=23");
        play.clock.reschedule("bat", 5);
        assertThat(play.clock.state("bat").find(Standard.Gauge.ENERGY)).hasValue(Fraction.ZERO);
        play.clock.reschedule("bat", 6);
        assertThat(play.show(1, act -> act.time() + " " + act.figures())).isEqualTo("6 {energy=15}");
    }

    @Test
    void aChangeOfEnergyIsRefusedAtSpeed0TooSoThatTheSpeedCanBeRestored() {
        TurnClock<String> clock = TurnClock.of(Standard.gauge(), 1);
        clock.add("rat", Traits.NONE);
        Traits stopped = Traits.of(Standard.Gauge.SPEED, 0);
        Traits charged = Traits.of(Standard.Gauge.ENERGY, Fraction.of(50));

        assertThatThrownBy(() -> clock.change("rat", stopped.with(charged))).hasMessageContaining("call adjust");
        clock.change("rat", stopped);
        assertThatThrownBy(() -> clock.change("rat", charged)).hasMessageContaining("call adjust");
        clock.change("rat", Traits.of(Standard.Gauge.SPEED, 10));

        assertThat(clock.timeUntil("rat")).hasValue(10);
    }

    @Test
    void energyIsSetByAnAdjustmentEvenInSleepAndNotByAChange() {
        Play play = gauge("").add("a", "");
        Traits half = Traits.of(Standard.Gauge.ENERGY, Fraction.of(50));
        assertThatThrownBy(() -> play.clock.change("a", half)).hasMessageContaining("call adjust");
        play.clock.suspend("a");
        play.clock.adjust("a", half);
        play.clock.runUntil(play, 20);
        play.clock.resume("a");
        assertThat(play.timed(2)).isEqualTo("25:a 35:a");
    }

    @Test
    void oneWhoWindsUpGainsNothing() {
        assertThat(gauge("").add("mage", "").add("rat", "").does("mage", SPELL).timed(4))
                .isEqualTo("10:rat 14:mage 20:rat 28:mage");
    }

    @Test
    void anInterruptCancelsAWindUpUnpaid() {
        Play play = gauge("").add("mage", "").does("mage", SPELL, Play.WAIT, Play.WAIT);
        play.clock.runUntil(play, 12);
        assertThat(play.clock.interrupt("mage")).isTrue();
        assertThat(play.show(2, act -> act.time() + ":" + act.action().kind())).isEqualTo("12:wait 22:wait");
    }

    @ParameterizedTest
    @CsvSource({"fullest, 0, 1:b 1:a", "joined, 0, 1:a 1:b", "fullest, 1, 1:a 1:b", "joined, -1, 1:b 1:a"})
    void theHigherPriorityGoesFirstAndThenAsTheOptionSays(String order, int priority, String turns) {
        Play play = gauge("order=" + order)
                .add("a", "gauge.speed=100; gauge.priority=" + priority)
                .add("b", "gauge.speed=120");
        assertThat(play.timed(2)).isEqualTo(turns);
    }

    @ParameterizedTest
    @CsvSource({"keep, 7:a 14:a 20:a", "drop, 7:a 14:a 21:a"})
    void aSurplusIsKeptOrDropped(String surplus, String turns) {
        assertThat(gauge("surplus=" + surplus).add("a", "gauge.speed=15").timed(3))
                .isEqualTo(turns);
    }

    @ParameterizedTest
    @CsvSource({"true, 25, 2", "false, 0, 0"})
    void activeTimeGoesOnWhileAPlayerHasNotChosen(boolean active, long now, long bites) {
        Play play = gauge("active=" + active)
                .add("hero", "role=player")
                .add("rat", "")
                .does("hero", Action.PENDING);
        assertThat(play.clock.runUntil(play, 25).choosers()).containsExactly("hero");
        assertThat(play.clock.now()).isEqualTo(now);
        assertThat(play.count("rat")).isEqualTo(bites);
    }

    @Test
    void aPreviewGivesTheEnergyThatAnActWouldTake() {
        assertThat(gauge("threshold=200").add("a", "").clock.preview("a", Play.WAIT.withCost(150)))
                .containsEntry("Cost", "300 energy");
    }

    @Test
    void reschedulingOneWhoWindsUpMovesItsAct() {
        Play play = gauge("").add("mage", "role=player").does("mage", SPELL);
        play.clock.runUntil(play, 1);
        play.clock.reschedule("mage", 6);
        assertThat(play.timed(1)).isEqualTo("7:mage");
    }

    @Test
    void aWindUpThatIsInterruptedAsItsActStartsIsPaidFor() {
        Play play = gauge("").add("mage", "role=player").does("mage", SPELL, Play.WAIT);
        play.clock.on(Event.ACT_START, start -> play.clock.interrupt("mage"));
        assertThat(play.show(1, act -> act.time() + ":" + act.action().kind())).isEqualTo("14:wait");
    }

    @Test
    void anEffectCannotSetEnergy() {
        Play play = gauge("").add("a", "");
        byte[] before = play.clock.save(String::hashCode);
        assertThatThrownBy(() -> play.clock.effect("a", "surge", Play.traits("gauge.energy=50"), Span.turns(1)))
                .hasMessageContaining("call adjust");
        assertThat(play.clock.save(String::hashCode)).isEqualTo(before);
    }

    @Test
    void theReasonGivesTheEnergyAndWhatTheActDidToIt() {
        Play play = gauge("surplus=drop");
        play.clock.keepReasons(true);
        play.add("a", "gauge.speed=30").does("a", Action.of("jab").withCost(40));
        assertThat(play.why()).isEqualTo("energy 0, then 30 a tick up to 100, its first turn");
        assertThat(play.why())
                .isEqualTo("energy 120 - 20 surplus - 40 jab = 60, then 30 a tick up to 100, after jab at 4");
    }

    @Test
    void energyThatIsNotWholeIsReportedWithItsDecimals() {
        Play play = gauge("").add("a", "pace=105");
        assertThat(play.show(2, act -> act.figures().get("energy"))).isEqualTo("5 10");
        assertThat(play.show(1, act -> act.figures().get("energy"))).isEqualTo("4.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fullest | gauge.energy=100; gauge.priority=1 | has priority 1 against 0
            fullest | gauge.energy=120                   | has more energy
            fullest | gauge.energy=110                   | joined first
            joined  | gauge.energy=120                   | joined first
            """)
    void theReasonSaysWhatSettledATie(String order, String traits, String why) {
        assertThat(gauge("order=" + order)
                        .add("a", traits)
                        .add("b", "gauge.energy=110")
                        .why())
                .endsWith("due with b, and " + why);
    }

    @Test
    void aWindUpWaitsWhileItsActorIsStoppedOrAsleep() {
        for (boolean stopped : List.of(false, true)) {
            Play play = gauge("").add("mage", "role=player").add("imp", "gauge.speed=50");
            play.clock.plan("mage", SPELL, 1);
            assertThat(play.timed(1)).isEqualTo("2:imp");
            if (stopped) {
                play.clock.change("mage", Traits.of(Standard.Gauge.SPEED, 0));
                play.clock.change("mage", Traits.of(Standard.Gauge.SPEED, 10));
            } else {
                play.clock.suspend("mage");
                play.clock.resume("mage");
            }
            play.clock.remove("imp");
            assertThat(play.show(1, act -> act.time() + ":" + act.action().kind()))
                    .isEqualTo("4:spell");
        }
    }

    @Test
    void aChangeOfPriorityCountsForAWindUpThatIsDue() {
        Play play = gauge("order=joined")
                .add("imp", "gauge.speed=25")
                .add("ape", "gauge.speed=25")
                .add("mage", "role=player");
        play.clock.plan("mage", SPELL, 1);
        play.during("imp", 1, () -> play.clock.change("mage", Traits.of(Standard.Gauge.PRIORITY, 1)));
        assertThat(play.timed(3)).isEqualTo("4:imp 4:mage 4:ape");
    }

    @Test
    void aPlayerWhoArrivesGoesBeforeThoseWithMoreEnergy() {
        Play below = gauge("").add("ogre", "gauge.energy=150");
        gauge("").add("hero", "role=player").clock.moveTo("hero", below.clock);
        assertThat(below.order(2)).isEqualTo("hero ogre");
    }

    @Test
    void inActiveTimeAnyReadyPlayerMayBeAnsweredFor() {
        for (boolean active : List.of(false, true)) {
            Play play = gauge("active=" + active)
                    .add("a", "role=player")
                    .add("b", "role=player")
                    .add("c", "role=player; gauge.energy=0");
            assertThat(play.does("a", Action.PENDING).run(1).choosers())
                    .isEqualTo(active ? List.of("a", "b") : List.of("a"));
        }
    }

    @Test
    void aTurnThatHasComeAndIsMovedTo0KeepsAllItsEnergy() {
        Play play = gauge("").add("a", "gauge.energy=250");
        play.clock.reschedule("a", 0);
        assertThat(play.clock.state("a").find(Standard.Gauge.ENERGY)).hasValue(Fraction.of(250));
    }

    @Test
    void aWaitTooLongToOweInEnergyIsStillExact() {
        Play play = gauge("").add("a", "gauge.speed=1000000");
        play.clock.reschedule("a", GaugeScheduler.MOST_ENERGY);
        assertThat(play.reload().timed(1)).isEqualTo(GaugeScheduler.MOST_ENERGY + ":a");
    }

    @Test
    void anActionsCostIsOfUse() {
        assertThat(Standard.gauge().unusedKeys(Traits.NONE, Traits.NONE, Play.WAIT.withCost(50)))
                .isEmpty();
    }
}
