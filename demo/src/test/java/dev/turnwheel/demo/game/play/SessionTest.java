package dev.turnwheel.demo.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Dice;
import dev.turnwheel.Traits;
import dev.turnwheel.demo.game.content.Trial;
import dev.turnwheel.demo.game.disk.DataFolder;
import dev.turnwheel.demo.game.dungeon.Rules;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.Ink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final String ESCAPE = "\u001b";
    private static final String CTRL_C = "\u0003";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void aGameSavedAndResumedAfterEveryKeyShowsTheSameFrames(String ruleset) throws Exception {
        Player steady = Player.of(folder.resolve("steady"), ruleset, 4);
        Player restless = Player.of(folder, ruleset, 4);
        for (char key : "ooo\t\tpf\t\ts\t\t5oo\t\tt\tp\t\t\t5ooo\t\t\t".toCharArray()) {
            restless.type(key + "S");
            restless = new Player(
                    Player.games(folder).resume(new DataFolder(folder).saves().get(0), setup -> {}));

            assertThat(restless.screen()).isEqualTo(steady.type("" + key).screen());
        }
        assertThat(restless.type("w").screen()).isEqualTo(steady.type("w").screen());
    }

    @Test
    void aRoundSavedBetweenTwoCommandsKeepsTheFirst() throws Exception {
        Player.ofTrial(folder, "triage", 1, Traits.NONE).type("rb" + "S");

        Player resumed = new Player(
                Player.games(folder).resume(new DataFolder(folder).saves().get(0), setup -> {}));

        assertThat(resumed.screen()).contains("✓@ prince", "▸K knight");
        assertThat(resumed.type("a" + "mb" + "\t\t\t").farewell().result()).startsWith("won");
    }

    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void lookingThingsUpAndMistakesCostNoTimeAndNoDice(String ruleset) {
        Player plain = Player.of(folder, ruleset, 4).type("ooo");
        Player curious = Player.of(folder, ruleset, 4).type("ooo");

        for (String page : List.of("?  ", " ", "v", "w", "E", "%", "i", "xlx", "\u0010", "Z", "<", "Qn", "][")) {
            curious.type(page + ESCAPE);
        }

        assertThat(curious.type("\t\t\t\tw").screen())
                .isEqualTo(plain.type("\t\t\t\tw").screen());
    }

    @Test
    void thePackNamesWhatTheRulesetMeasures() {
        assertThat(Player.of(folder, "crawl", 4).type("i").screen()).contains("a blow's cost 1.5");
        assertThat(Player.of(folder, "etrian", 4).type("i").screen()).contains("a blow's speed 20");
    }

    @ParameterizedTest
    @CsvSource({
        "achra, Every game turn burns you, leave by check 20",
        "crawl, e swaps them, Every order takes its own time",
        "etrian, the party follows the princess, Speed never buys a second turn",
        Rules.OUTSIDE + ", Each level brings health, These rules come from a plug-in"
    })
    void theHelpExplainsTheLanesTheKeysTheHeroAndTheRules(String ruleset, String hero, String rules) {
        Player player = Player.of(folder, ruleset, 4).type("?");
        assertThat(player.screen()).contains("Help (1 of", "Each creature has a lane");
        assertThat(player.type(" ").screen()).contains("Moving", "wounds");
        StringBuilder rest = new StringBuilder();
        while (player.type(" ").screen().contains("Help (")) {
            rest.append(player.screen());
        }

        assertThat(rest.toString().replaceAll("\\s+", " ")).contains(hero, rules);
    }

    @Test
    void everyBriefingOffersSpaceAndSpaceBeginsTheTrial() {
        for (Trial trial : Player.CONTENT.trials()) {
            Setup setup = Setup.ofTrial(Player.CONTENT, Rules.named(trial.ruleset()), 1, trial);
            Player player = new Player(Player.games(folder).start(setup, new DataFolder(folder).newSlot()));

            assertThat(player.screen()).endsWith("\n Space begin\n");
            assertThat(player.type(" ").screen())
                    .startsWith(" Trial " + trial.name())
                    .contains("? help");
        }
    }

    @Test
    void theEndingSaysHowToPlayTheSameFloorsAgain() {
        Player player = Player.of(folder, "crawl", 12);
        for (int i = 0; i < 500 && !player.screen().contains("You have lost."); i++) {
            player.type("o.");
        }

        assertThat(player.type(" ").screen()).contains("turnwheel play --seed 12 --ruleset crawl");
    }

    @Test
    void aBumpIntoAWallCostsNoTime() {
        Player player = Player.ofTrial(folder, "first-turn", 1, Traits.NONE);

        assertThat(player.type("hhkkjj").screen()).contains("A wall is in the way.");
        assertThat(player.type("E").screen()).contains("Turn count  0");
    }

    @Test
    void deathLeavesAMorgueFileWithTheFourClocksAndNoSave() throws Exception {
        Player.ofTrial(folder, "adder", 9, Traits.NONE).type("." + CTRL_C);
        Player resumed = new Player(Player.games(folder).menu()).type("r");

        resumed.type(".".repeat(10));

        assertThat(new DataFolder(folder).saveFiles()).isEmpty();
        assertThat(Files.readString(folder.resolve("morgue/adder-9.txt")))
                .contains("died: killed by the great adder", "Ruleset     crawl", "Seed        9")
                .contains("Game time", "Turn count", "Play time   00:00:00", "Wall clock  2027-01-1");
    }

    @Test
    void aNewGameNeverOverwritesAnOlderOneWithTheSameSeed() {
        Player.of(folder, "crawl", 1).type(".S");
        Player.of(folder, "crawl", 1).type("..S");

        assertThat(new DataFolder(folder).saveFiles()).hasSize(2);
    }

    @Test
    void aFailedSaveKeepsTheGameOpenUntilThePlayerInsists() throws IOException {
        Files.writeString(folder.resolve("saves"), "a file where the folder should be");
        Player player = Player.of(folder, "crawl", 1);

        assertThat(player.type(".S").screen()).contains("The game could not be saved");
        assertThat(player.hasLeft()).isFalse();
        assertThat(player.type(CTRL_C).hasLeft()).isTrue();
        assertThat(player.farewell().failed()).isTrue();
    }

    @Test
    void theMenuExplainsASaveThatItCannotReadAndLeavesItAlone() throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("saves")).resolve("old.save"), "shopping list");

        Player player = new Player(Player.games(folder).menu()).type("r");

        assertThat(player.screen()).contains("it is not a Turnwheel saved game");
        assertThat(file).hasContent("shopping list");
    }

    @Test
    void aFrameNeverPassesOnAnEscapeSequence() {
        Frame frame = new Frame(12, 1);

        frame.write(0, 0, "a\u001b[2J\u202e\u009bb", Ink.RED);

        assertThat(frame).hasToString("a?[2J??b\n");
    }

    /** Six mice bite for 2 each, so the steps are seen as the health falls. */
    @Test
    void aTurnIsPlayedBackStepByStepAndAnyKeySkipsIt() {
        Player player = Player.ofTrial(folder, "dagger-or-mace", 1, Traits.NONE).press('.');
        List<String> healths = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            healths.add(player.screen().replaceFirst("(?s).*? (\\d+)/26.*", "$1"));
            player.press(Keys.NONE);
        }

        assertThat(healths).containsExactly("26", "24", "22", "20");
        assertThat(player.pauseMillis()).isPositive();
        assertThat(player.press(' ').pauseMillis()).isZero();
        assertThat(player.screen()).contains("14/26", "▸a strike");
    }

    @Test
    void spaceSelectsAnOrderAndEnterGivesIt() {
        Player player = Player.ofTrial(folder, "dagger-or-mace", 1, Traits.NONE);

        assertThat(player.type(" ").screen()).contains("▸. wait", "If you wait", "Turn 0");
        assertThat(player.type("\r").screen()).contains("Turn 1").doesNotContain("You strike");
    }

    @Test
    void theMouseLooksTravelsAndGivesOrders() {
        Player runner = Player.ofTrial(folder, "first-turn", 1, Traits.NONE);
        assertThat(runner.mouse("#@", 1, false).screen()).contains("Slow to start.");
        assertThat(runner.mouse("[@", 3, true).screen()).contains("#··@");

        Player duellist = Player.ofTrial(folder, "dagger-or-mace", 1, Traits.NONE);
        assertThat(duellist.mouse(". wait", 0, false).screen()).contains("If you wait");
        assertThat(duellist.mouse("a strike", 0, true).screen()).contains("Turn 1");
    }

    @Test
    void shiftRunsToTheEndOfACorridor() {
        Player player = Player.ofTrial(folder, "first-turn", 1, Traits.NONE);

        assertThat(player.type("ia" + "L" + ">").farewell().result()).startsWith("won");
    }

    @Test
    void anItemKeepsItsLetterWhateverElseIsUsedOrSwapped() {
        Player player = Player.of(folder, "crawl", 1);
        assertThat(player.type("i").screen()).contains("a   maul", "b   dagger");

        assertThat(player.type("a" + "i").screen()).containsPattern("(?s)Carried\n b   dagger.*In use.* a   maul");
    }

    @Test
    void tabStopsShortOfADeathThatAnotherOrderAvoids() {
        Player player = Player.of(folder, "crawl", 12);

        for (int i = 0; i < 300 && !player.screen().contains("could kill you"); i++) {
            player.type("o\t");
        }

        assertThat(player.type("\t".repeat(5)).screen())
                .contains("That could kill you.", " DIE")
                .doesNotContain("You have lost");
    }

    /** The dervish burns for 2 on the first floor, and for one more on each below. */
    @Test
    void aGameTurnThatFollowsYouDownstairsIsInWhatYouTake() {
        Player player = Player.of(folder, "achra", 187010).type(">".repeat(16));

        assertThat(player.screen()).contains("Cellars 1/5").containsPattern("> to stairs .* 3\n");
        assertThat(player.type(">").screen()).contains("2/5", "39/42");
    }

    @Test
    void aWalkStopsShortOfAStepThatCouldKill() {
        Player player = Player.of(folder, "achra", 187010);
        for (int i = 0; i < 300 && !player.screen().contains(" 2/42"); i++) {
            player.type(".");
        }

        assertThat(player.type("....." + "o".repeat(5)).screen())
                .contains(" 2/42", "The next step could kill you.")
                .doesNotContain("You have lost");
    }

    @Test
    void theOrderThatSolvesTriageIsTheOneNotMarkedAsALoss() {
        List<String> orders = Player.ofTrial(folder, "triage", 1, Traits.NONE)
                .screen()
                .lines()
                .toList();

        assertThat(orders)
                .filteredOn(row -> row.contains("knighthood M"))
                .singleElement()
                .asString()
                .doesNotContain("LOSE");
        assertThat(orders)
                .filteredOn(row -> row.contains("knighthood K"))
                .singleElement()
                .asString()
                .contains("YOU LOSE");
    }

    @Test
    void pastedTextTakesNoTurn() {
        assertThat(Player.of(folder, "crawl", 1).press(Keys.PASTE).screen()).contains("Pasted text", "Turn 0");
    }

    /** With neither knighthood nor the heal, no one change saves the knight. With the heal ordered, knighthood alone was missing. */
    @Test
    void theEndingShowsTheLastLanesAndWhetherAnotherOrderWouldHaveSavedYou() {
        String hopeless =
                Player.ofTrial(folder, "triage", 1, Traits.NONE).type(".a. ").screen();
        assertThat(hopeless).contains("The last turn", "▲12→K", "It was lost before that.");

        String avoidable =
                Player.ofTrial(folder, "triage", 1, Traits.NONE).type(".amK ").screen();
        assertThat(avoidable.replaceAll("\\s+", " "))
                .contains("would have got you through that turn: prince: knighthood");
    }

    @Test
    void givingUpGoesBackToWhereTheGameWasStartedFrom() {
        assertThat(Player.of(folder, "crawl", 12).type("Qy").hasLeft()).isTrue();

        Player fromMenu = new Player(Player.games(folder).menu()).press(Keys.ENTER);
        assertThat(fromMenu.screen()).contains("Cellars 1/5");
        assertThat(fromMenu.type("Qy").screen()).contains("New game").doesNotContain("Cellars 1/5");
    }

    @Test
    void theReasonsGiveTimesAsTheMapDoesAndSayWhoYouAre() {
        assertThat(Player.of(folder, "crawl", 12).type("..w").screen().replaceAll("\\s+", " "))
                .contains("You are the fencer", "A sum is in auts, of 0.1 each", "1.0 fencer wait");
    }

    @Test
    void theHelpSaysHowLongAnOrderTakesToBeReadyAgain() {
        assertThat(Player.of(folder, "crawl", 12).type("?  ").screen().replaceAll("\\s+", " "))
                .contains("strike back. Ready again after 3 turns.", "wind-up. Ready again after 12 turns.");
    }

    @Test
    void aGameThatHasEndedShowsNoOrders() {
        Player player = Player.ofTrial(folder, "triage", 1, Traits.NONE);
        assertThat(player.screen()).contains("all take");
        assertThat(player.type(".amK").screen()).contains("You have lost.").doesNotContain("all take");
    }

    @Test
    void endedGamesAreListedAndADamagedLineOfTheHistoryIsPassedOver() throws IOException {
        Files.writeString(
                folder.resolve("history.tsv"),
                "\uFEFF1\tgame\tguild\tetrian\t7\t5\t9\t800\twon\twon: stopped\r\nhalf a li");
        Player.of(folder, "crawl", 12).type("Qy");

        assertThat(new Player(Player.games(folder).menu()).type("m").screen())
                .contains("1 won of 2", "which are left out: 1")
                .containsPattern("duellist crawl +12 +1 +0 +gave up\n.*guild +etrian +7 +5 +800 +won");
    }

    @Test
    void anyHeroUnderAnyRulesIsOneStepFromTheMenu() {
        Player player = new Player(Player.games(folder).menu());
        assertThat(player.screen())
                .contains("The dervish", "The duellist", "The guild")
                .doesNotContain(Rules.OUTSIDE);

        player.mouse("Other rules", 0, true).mouse(Rules.OUTSIDE, 0, true).mouse("The guild", 0, true);

        assertThat(player.screen()).contains("1/5 " + Rules.OUTSIDE, "hoplite");
    }

    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void anyKeysLeaveAWholeFrame(String ruleset) {
        Dice dice = Dice.seeded(11);
        String keys = "oooo\t\t\t\t\thjklyubn.5>gcafsptriabxvwE? HLeR[]m\r" + ESCAPE;
        Player player = Player.of(folder, ruleset, 2);

        for (int i = 0; i < 500; i++) {
            player.type("" + keys.charAt(dice.below(keys.length())));
        }

        assertThat(player.screen().lines()).hasSize(24).allMatch(line -> line.length() <= 80);
    }

    @Test
    void aSavedGameMovesNoLetterOfTheMenu() {
        Player.of(folder, "crawl", 1).type(".S");
        Player.of(folder, "crawl", 2).type(".S");
        Player player = new Player(Player.games(folder).menu());

        assertThat(player.screen()).contains("r crawl-", "s crawl-", "a The dervish", "m Past games");
        assertThat(player.type("c").screen()).contains("1/5 etrian");
    }

    @ParameterizedTest
    @CsvSource({"crawl, Time runs to the right", "achra, Time passes in checks", "etrian, who acts 1st"})
    void theFirstScreenSaysHowToReadTheLanes(String ruleset, String lesson) {
        assertThat(Player.of(folder, ruleset, 1).screen()).contains(lesson, "● your order", "▲ foe's blow");
    }
}
