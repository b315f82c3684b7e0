package dev.turnwheel.achra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.testkit.Play;
import org.junit.jupiter.api.Test;

class MovedCountersTest {
    private final Play play = new Play(Achra.rules());

    private long counter(String actor) {
        return play.clock.state(actor).find(Achra.COUNTER).orElseThrow();
    }

    @Test
    void aDelayTakesWholeRefillsOffTheCounterAndKeepsWhatIsLeftOver() {
        play.add("M", "achra.speed=30");
        assertThat(play.clock.timeUntil("M")).hasValue(5);
        play.clock.reschedule("M", 8);
        assertThat(counter("M")).isEqualTo(1 - 3 * 30);
        assertThat(play.reload().timed(1)).isEqualTo("8:M");
        assertThat(counter("M")).isEqualTo(21);
    }

    @Test
    void aTurnThatIsPutOffAsItIsAskedForKeepsItsSurplus() {
        play.add("P", "role=player; achra.speed=150").run(1);
        play.does("P", Action.PENDING).run(1);
        assertThat(counter("P")).isEqualTo(50);
        play.reload().clock.reschedule("P", 0);
        assertThat(counter("P")).isEqualTo(50);
        play.clock.reschedule("P", 1);
        assertThat(counter("P")).isEqualTo(150);
    }

    @Test
    void aNewFloorResetsTheCounterOfASleeperToo() {
        play.add("P", "role=player").add("M", "");
        play.clock.reschedule("M", 22);
        play.clock.suspend("M");
        play.clock.adjust("P", Traits.of(Achra.ENTER_FLOOR, true));
        play.reload().clock.resume("M");
        assertThat(counter("M")).isEqualTo(1);
        assertThat(play.clock.timeUntil("M"))
                .as("ten refills of 10, and the check that passes")
                .hasValue(11);
    }

    @Test
    void aWaitThatNoCounterCanHoldIsRefused() {
        play.add("M", Traits.of(Achra.SPEED, Achra.MAX_SPEED));
        byte[] before = play.clock.save(String::hashCode);
        assertThatThrownBy(() -> play.clock.reschedule("M", 1001)).hasMessageContainingAll("1000 checks", "suspend");
        assertThat(play.clock.save(String::hashCode)).isEqualTo(before);
        play.clock.reschedule("M", 1000);
        assertThat(play.reload().timed(1)).isEqualTo("1000:M");
    }

    @Test
    void aSleeperKeepsItsPlaceInTheOrderAndCanBeParalysed() {
        play.add("gone", "").add("A", "").add("B", "").add("C", "");
        play.clock.suspend("B");
        play.clock.remove("gone");
        assertThat(play.timed(2)).isEqualTo("11:A 11:C");
        play.clock.adjust("B", Traits.of(Achra.COUNTER, 5L));
        play.clock.resume("B");
        assertThat(counter("B")).isEqualTo(5);
        assertThat(play.timed(3)).isEqualTo("22:A 22:B 22:C");
    }

    @Test
    void aPlayerWhoKeepsItsWaitResetsNoCounterAndBringsTheGameTurnThatWasDue() {
        play.add("P", "role=player").clock.reschedule("P", 21);
        Play below = new Play(Achra.rules()).add("M", "");
        below.clock.adjust("M", Traits.of(Achra.COUNTER, 90L));
        play.during("P", 1, () -> play.clock.moveTo("P", below.clock, Arrival.KEEPS_WAIT))
                .run(1);
        assertThat(below.timed(2)).isEqualTo("2:M 11:P");
        assertThat(below.clock.worldTurns()).isEqualTo(1);
    }

    @Test
    void aTimerThatFallsDueInMidCheckFiresInThatCheck() {
        play.add("A", "").add("B", "").add("C", "");
        play.clock.after("A", Span.untilTurnStartOf("B"), Action.of("shield"));
        play.during("A", 1, () -> play.clock.remove("B"));
        assertThat(play.order(2)).isEqualTo("A A!shield C");
    }

    @Test
    void aTieIsToldByGroupAndThenByJoining() {
        play.add("A", "").add("B", "").add("dog", "role=ally");
        assertThat(play.why()).endsWith("due with A, and a check takes allies before enemies");
        assertThat(play.why()).endsWith("due with B, and joined first");
    }
}
