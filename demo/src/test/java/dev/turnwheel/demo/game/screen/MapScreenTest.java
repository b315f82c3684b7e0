package dev.turnwheel.demo.game.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.dungeon.Arena;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Rules;
import dev.turnwheel.demo.game.dungeon.Setup;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arena is lettered in reading order, the hero included. Its dummy has 40 health and a blow of 2. */
class MapScreenTest {
    /** The outside ruleset's turn is 60 ticks, so the bat bites at 0, 20 and 40, which are evenly spaced. */
    @Test
    void eachCreatureHasALaneWithItsBlowsAtTheirTimes() {
        String screen = screen(Arena.of(Rules.OUTSIDE, "d@b"), "strike");

        assertThat(lane(screen, "@ you")).containsPattern("●4 strike ━+○");
        assertThat(lane(screen, "b bat")).containsPattern("8→4 +▲2 hit (─+)▲2─{5}\\1─?▲2─+[┊◇]");
        assertThat(lane(screen, "d dummy")).containsOnlyOnce("▲2");
    }

    @Test
    void theLanesFollowTheSelectedOrder() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "d@b");

        assertThat(lane(screen(game, "smash"), "b bat")).contains("† dies").doesNotContain("▲");
        assertThat(lane(screen(game, "smash"), "d dummy")).contains("▲6");
        assertThat(lane(screen(game, "parry"), "d dummy")).contains("×4");
    }

    /** With a roll of 0 to 4, AGI 20 is always behind the bat's 40 and ahead of the worm's 6. A jab is Quick Draw. */
    @Test
    void inARoundTheLanesAndTheOrdersShowPlaces() {
        String screen = screen(Arena.of("etrian", "b@w"), "strike");

        assertThat(screen).containsPattern("a strike +4  2nd +8\n").containsPattern("f jab +2  1st +8\n");
        String scale = lane(screen, "If you strike");
        assertThat(lane(screen, "b bat").indexOf('▲')).isEqualTo(scale.indexOf("1st"));
        assertThat(lane(screen, "@ you").indexOf('●')).isEqualTo(scale.indexOf("2nd"));
        assertThat(lane(screen, "w worm").indexOf('▲')).isEqualTo(scale.indexOf("3rd"));
    }

    @Test
    void underAchraTheCountersFillAndTheGameTurnIsOnTheScale() {
        String screen = screen(Arena.of("achra", "@w"), "strike");

        assertThat(lane(screen, "If you strike")).contains("check 1", "game turn");
        assertThat(lane(screen, "w worm")).containsPattern("▁+▂+▃+.*▆+▇+");
    }

    @Test
    void anOrderThatKillsYouSaysSo() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@&");
        while (game.view().hero().health() > 27) {
            Arena.pass(game, 1);
        }

        assertThat(screen(game, "smash")).containsPattern("s smash +7  YOU DIE").contains("You die.");
    }

    @Test
    void foesOfOneKindHaveTheSameLettersInTheLanesThePanelAndTheMessages() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "d@d");

        Arena.use(game, "strike", game.view().foes().get(1));

        assertThat(screen(game, "strike"))
                .contains(" d dummy A ", "*d dummy C ", "dummy A (W): hits for 2", "dummy C (E): hits for 2")
                .contains("You strike dummy C for 4. Dummy A hits you for 2. Dummy C hits you for 2.");
    }

    @Test
    void aFoeKeepsItsLetterWhenAnotherDiesAndTheLastNeedsNone() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "dd", "d@");

        kill(game, game.view().foes().get(0));
        assertThat(game.view().foes()).extracting(game.view().sight()::name).containsExactly("dummy B", "dummy C");
        kill(game, game.view().foes().get(0));
        assertThat(game.view().foes()).extracting(game.view().sight()::name).containsExactly("dummy");
    }

    @Test
    void aLetterDoesNotGiveAwayAFoeOutOfSight() {
        assertThat(screen(Arena.of(Rules.OUTSIDE, "d@#d"), "strike"))
                .contains("d dummy ")
                .doesNotContain("dummy A");
    }

    /** In rounds he acts once a turn. His blow is 9, and his slam is triple. */
    @Test
    void thePanelForetellsEachStepOfTheTimekeepersCycle() {
        Dungeon game = Arena.of("etrian", ".@&");

        for (String next :
                List.of("hits for 9", "hits for 9", "will wind up", "SLAMS for 27", "will summon", "hits for 9")) {
            assertThat(screen(game, "strike")).contains("Timekeeper: " + next);
            Arena.pass(game, 1);
        }
    }

    /** The hero's AGI of 20 is behind the Timekeeper's 36 and ahead of the ogre's 10, whatever the rolls. */
    @Test
    void aStepAsideIsShownToHelpOnlyIfItCanComeFirst() {
        Dungeon fast = Arena.of("etrian", ".@&");
        Dungeon slow = Arena.of("etrian", ".@O");

        Arena.pass(fast, 3);
        Arena.pass(slow, 1);

        assertThat(screen(fast, "strike")).containsPattern("step aside +2nd +27\n");
        assertThat(screen(slow, "strike")).containsPattern("step aside +1st +0\n");
    }

    @Test
    void restPromisesNothingToTheDead() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@d");

        Arena.pass(game, 50);

        assertThat(screen(game, "")).contains("♥ " + "░".repeat(12) + " 0/99");
    }

    /** At level 9 the dervish has speed 170, and twenty times that in a surge. */
    @Test
    void achrasSpeedIsShownWholeAtEightyColumns() {
        Dungeon game = Arena.onFloor(Setup.of(Content.standard(), Rules.named("achra"), 1), 5);

        Arena.use(game, "surge", game.view().hero());

        assertThat(screen(game, "")).contains("Speed: very fast (3400,", "a game turn)", "Game turn in 18 checks");
    }

    @ParameterizedTest
    @CsvSource({"79, 23", "80, 24", "100, 30", "120, 40", "200, 50"})
    void aCrowdFitsAnyWindowWithTheHeroOnTheMap(int width, int height) {
        Dungeon game = Arena.of("crawl", "#", "#", "#", "#", "#", "#", "#", "#", "#", "bdbdw", "kb@bk", "dwdOd");
        Frame frame = new Frame(width, height);
        List<Choice> choices = Choice.of(game);

        new MapScreen(game).draw(frame, choices, 0, Optional.empty());

        assertThat(frame.toString()).containsPattern("b.?@.?b").contains("@ you", ". wait", "Fight.");
    }

    private static void kill(Dungeon game, Creature foe) {
        while (foe.health() > 0) {
            Arena.use(game, "strike", foe);
        }
    }

    private static String lane(String screen, String head) {
        return screen.lines()
                .filter(line -> line.startsWith(head, 1))
                .findFirst()
                .orElseThrow(() -> new AssertionError(screen));
    }

    private static String screen(Dungeon game, String selected) {
        Frame frame = new Frame(Frame.LEAST_WIDTH, Frame.LEAST_HEIGHT);
        List<Choice> choices = Choice.of(game);
        new MapScreen(game)
                .draw(
                        frame,
                        choices,
                        choices.stream().map(Choice::name).toList().indexOf(selected),
                        Optional.empty());
        return frame.toString();
    }

    @Test
    void theLanesAndThePanelAddUpWhatAnOrderCosts() {
        String screen = screen(Arena.of(Rules.OUTSIDE, "d@b"), "strike");

        assertThat(lane(screen, "@ you")).contains("99→91 ", "○ your turn");
        assertThat(screen).contains("You take 8:", "bat 2+2+2", "dummy 2");
    }

    /** Both have AGI 20, so the roll says whether the blow of 2 meets the hero exposed. */
    @Test
    void aFigureThatTheDiceMayChangeIsMarked() {
        String screen = screen(Arena.of("etrian", "@d"), "smash");

        assertThat(lane(screen, "@ you")).contains("99→93? ", "●8 ");
        assertThat(lane(screen, "d dummy")).contains("40→32 ", "△6");
        assertThat(screen).contains("At worst you take 6: dummy 6.");
    }

    @Test
    void noLabelCoversTheEndOfTheRound() {
        Dungeon game = Arena.of("etrian", "PHb", "MAb");

        for (Choice choice : Choice.of(game)) {
            String screen = screen(game, choice.name());
            int end = lane(screen, "Princess: ").lastIndexOf("end");
            assertThat(List.of("@ princess", "H hoplite", "M monk", "A arbalist", "b bat C", "b bat F"))
                    .allSatisfy(head -> assertThat(lane(screen, head).indexOf('║'))
                            .as(screen)
                            .isPositive()
                            .isEqualTo(end));
        }
    }

    @Test
    void theReasonsStartInOneColumnWhateverTheNames() {
        Dungeon game = Arena.of("etrian", "k..@b", "k....");
        Arena.pass(game, 1);

        assertThat(Pages.why(game).lines().stream().skip(2))
                .anyMatch(line -> line.contains("kobold slinger A missile"))
                .allMatch(line -> line.matches(".{26}  \\S.*"));
    }
}
