package dev.turnwheel.demo.game.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.demo.game.dungeon.Arena;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arena is lettered in reading order, the hero included. Its dummy has 40 health and a blow of 2. */
class MapScreenTest {
    @Test
    void foesOfOneKindHaveTheSameLettersInTheBarThePanelAndTheMessages() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "d@d");

        Arena.use(game, "strike", game.view().foes().get(1));

        assertThat(screen(game))
                .startsWith("Next: @ dA dC @ dA dC ")
                .contains("d W dummy A 40hp hits 2", "d*E dummy C 36hp hits 2")
                .contains("You strike dummy C for 4. Dummy A hits you for 2. Dummy C hits you for 2.");
    }

    @Test
    void aFoeKeepsItsLetterWhenAnotherDiesAndTheLastNeedsNone() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "dd", "d@");

        kill(game, game.view().foes().get(0));
        assertThat(game.view().foes()).extracting(game.view()::name).containsExactly("dummy B", "dummy C");

        kill(game, game.view().foes().get(0));
        assertThat(game.view().foes()).extracting(game.view()::name).containsExactly("dummy");
    }

    @Test
    void aLetterDoesNotGiveAwayAFoeOutOfSight() {
        assertThat(screen(Arena.of(Rules.OUTSIDE, "d@#d"))).startsWith("Next: @ d @ d ");
    }

    @Test
    void aLongNameGivesWayToTheNumbers() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "k@k");

        Arena.use(game, "scroll of stillness");

        assertThat(screen(game)).contains("k*W slinger A 12hp hits 2 stunned\n");
    }

    /** With a roll of 0 to 4, AGI 20 is always behind the bat's 40 and ahead of the worm's 6. A jab is Quick Draw. */
    @Test
    void inARoundEachOrderShowsThePlaceThatItEarns() {
        assertThat(screen(Arena.of("etrian", "b@w")))
                .contains("order   dmg you go    who acts")
                .contains("a strike  4 2nd       b @ w")
                .contains("f jab     2 1st       @ bw");
    }

    @Test
    void aPlaceThatTheRollDecidesIsARange() {
        assertThat(screen(Arena.of("etrian", "b@d"))).contains("a strike  4 2nd-3rd   bd? @ d?");
    }

    @ParameterizedTest
    @CsvSource({"achra, true", "crawl, false", "etrian, false", Rules.OUTSIDE + ", false"})
    void aJabIsSaidToGainNothingOnlyWhereAllActionsCostTheSame(String ruleset, boolean pointless) {
        assertThat(screen(Arena.of(ruleset, "@d")).contains("f jab     2 no faster than strike"))
                .isEqualTo(pointless);
    }

    /** In rounds he acts once a turn. His blow is 9, and his slam is triple. */
    @Test
    void thePanelForetellsEachStepOfTheTimekeepersCycle() {
        Dungeon game = Arena.of("etrian", ".@&");

        for (String next : List.of("hits 9", "hits 9", "will wind up", "SLAMS 27", "will summon", "hits 9")) {
            assertThat(screen(game)).contains("Timekeeper 180hp " + next);
            Arena.pass(game, 1);
        }
    }

    @Test
    void restPromisesNothingToTheDead() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@d");

        Arena.pass(game, 50);

        assertThat(screen(game)).contains("Health 0/99   " + "x".repeat(16));
    }

    /** Haste sets Achra's speed to 60, which is more than twice the normal 10. */
    @Test
    void aGaugeTooLongForTheLineLosesOnlyItsBrackets() {
        Dungeon game = Arena.of("achra", "@.");

        Arena.use(game, "haste potion");

        assertThat(screen(game).lines().toList().get(1)).contains("Speed: very fast");
    }

    /** The hero's AGI of 20 is behind the Timekeeper's 36 and ahead of the ogre's 10, whatever the rolls. */
    @Test
    void aPlayerIsToldToStepAwayOnlyIfTheStepCanComeFirst() {
        Dungeon fast = Arena.of("etrian", ".@&");
        Dungeon slow = Arena.of("etrian", ".@O");

        Arena.pass(fast, 3);
        Arena.pass(slow, 1);

        assertThat(screen(fast)).contains("MARKED: the slam beats your step!");
        assertThat(screen(slow)).contains("YOUR CELL IS MARKED: step away!");
    }

    private static void kill(Dungeon game, Creature foe) {
        while (foe.health() > 0) {
            Arena.use(game, "strike", foe);
        }
    }

    private static String screen(Dungeon game) {
        Frame frame = new Frame(Frame.LEAST_WIDTH, Frame.LEAST_HEIGHT);
        MapScreen.draw(frame, game);
        return frame.toString();
    }
}
