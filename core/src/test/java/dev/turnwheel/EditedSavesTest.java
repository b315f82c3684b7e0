package dev.turnwheel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.turnwheel.standard.Standard;
import dev.turnwheel.testkit.ClockFixtures;
import dev.turnwheel.testkit.Play;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each byte of a standard ruleset's state is changed in turn, and the save is sealed again. */
class EditedSavesTest {
    private static final int[] EDITS = {0, 1, 2, 4, 5, 40, 126, 127};

    static Stream<Arguments> fixtures() {
        return Stream.of(
                Arguments.of(Standard.queue(), "last actor"),
                Arguments.of(Standard.gauge(), "aside"),
                Arguments.of(Standard.roundRobin(), "acting"),
                Arguments.of(Standard.rounds(), "acts"),
                Arguments.of(Standard.phases(), "active"));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void itIsRefusedOrItPlaysOn(Ruleset rules, String firstPart) throws IOException {
        byte[] saved = ClockFixtures.read("format-2-" + rules + ".clock");
        int refused = 0;
        for (int at = new String(saved, ISO_8859_1).lastIndexOf(firstPart); at < saved.length - Integer.BYTES; at++) {
            for (int edit : Character.isLetter(saved[at]) && Character.isLetter(saved[at - 1]) ? new int[0] : EDITS) {
                byte[] edited = saved.clone();
                edited[at] = (byte) edit;
                ByteBuffer contents = ByteBuffer.wrap(edited, 3 * Integer.BYTES, edited.length - 4 * Integer.BYTES);
                try {
                    TurnClock<String> clock = TurnClock.restore(rules, SaveEnvelope.seal(2, contents), id -> "#" + id);
                    Play game = new Play(rules);
                    clock.actors().forEach(actor -> game.does(actor, Action.END_TURN));
                    assertThatCode(() -> clock.run(game, 12))
                            .as("byte %d as %d", at, edit)
                            .doesNotThrowAnyException();
                } catch (BadSaveException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isPositive();
    }
}
