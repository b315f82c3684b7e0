package dev.turnwheel.etrian;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Event;
import dev.turnwheel.Game;
import dev.turnwheel.Role;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.testkit.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What happens to a round that is under way when its cast changes. */
class MidRoundTest implements Game<String> {
    private final List<String> log = new ArrayList<>();
    /** State 1 rolls 1, 2, 0 and 3. */
    private final TurnClock<String> clock = TurnClock.of(Etrian.rules(), Traits.of(Etrian.RNG_STATE, 1L), 1);

    @Test
    void aPlayerWhoArrivesJoinsTheRoundAndNobodyActsTwiceInIt() {
        clock.add("bat", Traits.of(Etrian.AGI, 50));
        clock.after("bat", Span.ticks(1), Action.of("bell"));
        clock.run(this, 1);
        TurnClock<String> upstairs = TurnClock.of(Etrian.rules(), 1);
        upstairs.add("hero", Traits.of(Role.PLAYER).with(Etrian.AGI, 60));
        upstairs.moveTo("hero", clock);
        clock.on(Event.ACT, act -> log.add(act.figures().get("speed")));

        clock.run(this, 3);

        assertThat(log).containsExactly("1 bat", "1 hero", "2062", "1 bell", "2 hero", "2060", "2 bat", "2053");
    }

    @Test
    void rollsGoInVisitingOrderAfterAChangeOfSide() {
        clock.add("stays", Traits.NONE);
        clock.add("turns", Traits.NONE);
        clock.choose(clock.advance().actor(), Action.of("attack"));
        clock.change("turns", Traits.of(Role.ALLY));
        clock.on(Event.ACT, act -> log.add(act.figures().get("speed")));

        clock.run(this, 2);

        assertThat(log).containsExactly("1 stays", "2022", "1 turns", "2021");
    }

    @Test
    void afterACrowdHasLeftTheRestKeepTheirSlotsAndNewcomersTakeTheLowestFree() {
        for (int i = 0; i < 1000; i++) {
            clock.add("u" + i, Traits.NONE);
        }
        clock.actors().stream().filter(unit -> !unit.matches("u(1|900)")).forEach(clock::remove);
        clock.add("two", Traits.of(Etrian.SLOT, 2));
        List.of("zero", "three").forEach(unit -> clock.add(unit, Traits.NONE));
        List<String> asked = new ArrayList<>();
        clock.on(Event.CHOICE, choice -> asked.add(choice.actor()));

        clock.run(this, 5);

        assertThat(asked).containsExactly("zero", "u1", "two", "three", "u900");
    }

    @Override
    public Action choose(String actor) {
        return Action.of("attack");
    }

    @Override
    public Action act(String actor, Action chosen) {
        log.add(clock.now() + " " + actor);
        return chosen;
    }

    @Override
    public void timer(String owner, Action action) {
        log.add(clock.now() + " " + action.kind());
    }

    @Test
    void aCommandThatReplacesAnotherKeepsItsRollAndWhatWasCastOnItsUnit() {
        Play play = Battle.of(Battle.ROLLS_1_2_0_3_4, "P1:", "P2:", "M: agi=90");
        play.does("P1", Battle.cast(Skill.KNIGHTHOOD).at("P2")).run(1);
        play.reload().clock.choose("P2", Play.WAIT.with(Etrian.SKILL_SPEED, -7));
        assertThat(Battle.speeds(play)).isEqualTo("P2=8015 M=2090");
        assertThat(Battle.speeds(play.does("P1", Play.WAIT))).contains("P1=2023", "P2=2024");
    }

    @Test
    void aCommandThatIsReplacedTakesItsLimitAndFollowUpWithIt() {
        Play play = Battle.of("", "P1: agi=900", "P2:", "M: agi=90");
        play.does("P2", Battle.cast(Skill.SNIPE).with(Etrian.LIMIT, Limit.HELLFIRE));
        play.during("P1", 1, () -> play.clock.choose("P2", Play.WAIT));
        assertThat(Battle.round(play)).isEqualTo("P1 M P2");
    }

    @Test
    void aUnitThatIsAskedAgainAfterItsLimitGetsNoSecondOne() {
        Play play = Battle.of("", "P:", "M: agi=90");
        Action limit = Play.WAIT.with(Etrian.LIMIT, Limit.CROSS_SLASH);
        play.does("P", limit, limit).during("M", 1, () -> {
            play.clock.suspend("P");
            play.clock.resume("P");
        });
        assertThat(Battle.round(play)).isEqualTo("P/limit M P");
    }

    @Test
    void underDsAReplacedCommandLeavesTheOthersTiesAsTheyWere() {
        Supplier<Play> tied = () -> {
            Play play = Battle.of("edition=ds", "P1: agi=900", "P2: agi=500");
            List.of("A", "B", "C", "D", "E").forEach(name -> play.add(name, "etrian.status=rear dignity"));
            return play;
        };
        Play play = tied.get();
        play.during("P1", 1, () -> play.clock.choose("P2", Action.of("guard")));
        assertThat(Battle.round(play)).isEqualTo(Battle.round(tied.get()));
    }

    @Test
    void aCastInAGrantedTurnHoldsAsAnyOther() {
        Play play = Battle.of("", "P:", "M: agi=90").does("P", Play.WAIT, Battle.cast(Skill.FORE_HONOR), Play.WAIT);
        play.during("P", 1, () -> play.clock.grantTurn("P"));
        assertThat(List.of(Battle.round(play), Battle.round(play))).containsExactly("M P P", "P M");
    }

    @Test
    void aBuffInItsLastRoundGoesAlongWithACommandThatIsStillToCome() {
        Play above = Battle.of("", "P: status=fore honor");
        Play below = Battle.of("", "A: agi=90", "B: agi=50");
        above.run(2);
        above.does("P", Action.PENDING).run(1);
        below.run(1);
        above.clock.moveTo("P", below.clock, Arrival.KEEPS_WAIT);
        assertThat(List.of(Battle.round(below), Battle.round(below))).containsExactly("P B", "A B P");
    }
}
