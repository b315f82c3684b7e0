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

        assertThat(resumed.screen()).contains("Orders for K");
        assertThat(resumed.type("a" + "mb" + "\t\t\t").farewell().result()).startsWith("won");
    }

    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void lookingThingsUpAndMistakesCostNoTimeAndNoDice(String ruleset) {
        Player plain = Player.of(folder, ruleset, 4).type("ooo");
        Player curious = Player.of(folder, ruleset, 4).type("ooo");

        for (String page : List.of("?  ", "v", "w", "E", "%", "i", "xlx", "\u0010", "Z", "<", "Qn", "r")) {
            curious.type(page + ESCAPE);
        }

        assertThat(curious.type("\t\t\t\tw").screen())
                .isEqualTo(plain.type("\t\t\t\tw").screen());
    }

    @Test
    void thePackNamesWhatTheRulesetMeasures() {
        assertThat(Player.of(folder, "crawl", 4).type("i").screen()).contains("the cost of a blow");
        assertThat(Player.of(folder, "etrian", 4).type("i").screen()).contains("the speed of a blow");
    }

    @Test
    void eachPartOfTheHelpFitsOneLeaf() {
        assertThat(Player.of(folder, "crawl", 4).type("?  ").screen()).contains("Help (3 of 4)", "The health bar:");
    }

    @ParameterizedTest
    @CsvSource({
        "achra, a jab is only a weaker strike",
        "crawl, Every order takes its own time",
        "etrian, Speed never buys a second turn",
        Rules.OUTSIDE + ", These rules come from a plug-in"
    })
    void theLastLeafOfTheHelpSaysHowToPlayUnderTheRules(String ruleset, String advice) {
        assertThat(Player.of(folder, ruleset, 4).type("?   ").screen().replaceAll("\\s+", " "))
                .contains("Help (4 of 4)", advice)
                .doesNotContain("Pace 100", "heapsort", " aut");
    }

    @Test
    void everyBriefingOffersSpaceAndSpaceBeginsTheTrial() {
        for (Trial trial : Player.CONTENT.trials()) {
            Setup setup = Setup.ofTrial(Player.CONTENT, Rules.named(trial.ruleset()), 1, trial);
            Player player = new Player(Player.games(folder).start(setup, new DataFolder(folder).newSlot()));

            assertThat(player.screen()).endsWith("\n Space: begin.\n");
            assertThat(player.type(" ").screen()).startsWith("Next:").contains("Orders for @");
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
        Player resumed = new Player(Player.games(folder).menu()).type("a");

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

        Player player = new Player(Player.games(folder).menu()).type("a");

        assertThat(player.screen()).contains("it is not a Turnwheel saved game");
        assertThat(file).hasContent("shopping list");
    }

    @Test
    void aFrameNeverPassesOnAnEscapeSequence() {
        Frame frame = new Frame(12, 1);

        frame.write(0, 0, "a\u001b[2J\u202e\u009bb", Ink.RED);

        assertThat(frame.ansi(0, false)).isEqualTo("\u001b[0ma?[2J??b\u001b[0m");
    }

    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void anyKeysLeaveAWholeFrame(String ruleset) {
        Dice dice = Dice.seeded(11);
        String keys = "oooo\t\t\t\t\thjklyubn.5>gcafsptriabxvwE? " + ESCAPE;
        Player player = Player.of(folder, ruleset, 2);

        for (int i = 0; i < 500; i++) {
            player.type("" + keys.charAt(dice.below(keys.length())));
        }

        assertThat(player.screen().lines()).hasSize(24).allMatch(line -> line.length() <= 80);
    }
}
