package dev.turnwheel.etrian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.testkit.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** The table's figures are the HD remaster's, from navr33's skill data pages. */
class ClassSkillTest {
    private static Play using(String details) {
        return new Play(Etrian.rules()).add("u", "").does("u", Play.WAIT.with(Play.traits(details)));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/etrian-skills.csv", numLinesToSkip = 1)
    void eachHasItsSpeedAtEachLevel(String job, String name, String speeds) {
        String[] byLevel = speeds.split(" ", -1);
        for (int level = 1; level <= 10; level++) {
            Command command = Command.of(Play.WAIT.with(Etrian.SKILL_NAME, name).with(Etrian.SKILL_LEVEL, level));

            assertThat(command.unknown()).as(job).isFalse();
            assertThat(command.speed()).hasToString(byLevel[Math.min(level, byLevel.length) - 1]);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            etrian.skill=Ninpo_Flight                  | ninpo: flight | + 60 ninpo: flight
            etrian.skill=rocket jump; etrian.skill-level=3 | rocket jump   | + 20 rocket jump
            etrian.skill=Healing; etrian.skill-speed=5 | Healing       | + 5 Healing
            """)
    void aNameIsReadAsTypedAndAGamesOwnNumberWins(String details, String column, String term) {
        Play play = using(details);
        play.run(1);

        assertThat(play.acts.get(0).figures()).containsEntry("skill", column);
        assertThat(play.why()).contains(term);
    }

    @Test
    void aMisspeltOneIsRefusedWithTheNearest() {
        assertThatThrownBy(() -> using("etrian.skill=heeling").run(1))
                .hasMessageEndingWith(
                        "has no value 'heeling'; did you mean 'healing'? (a skill of your own needs a skill-speed)");
    }
}
