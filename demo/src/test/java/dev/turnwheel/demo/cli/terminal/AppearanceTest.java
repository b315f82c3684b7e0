package dev.turnwheel.demo.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.Ink;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppearanceTest {
    /** Red is 255,107,94 on 11,12,18. In the cube that is 5,1,1, and the paper is nearest to the grey of 18. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COLORTERM | truecolor      | [0;38;2;255;107;94;48;2;11;12;18m▲
            TERM      | xterm-kitty    | [0;38;5;203;48;5;233m▲
            TERM      | linux          | [0;31m^
            LANG      | C              | [0;38;5;203;48;5;233m^
            NO_COLOR  | 1              | [0m▲
            """)
    void theEnvironmentSaysWhatMayBeDrawn(String variable, String value, String expected) {
        Frame frame = new Frame(1, 1);
        frame.write(0, 0, "▲", Ink.RED);

        assertThat(Appearance.of(Map.of(variable, value), false).row(frame, 0))
                .isEqualTo("\u001b" + expected + "\u001b[0m");
    }

    @Test
    void onADumbTerminalAFrameLeavesARowForTypingAndWrapsNoLine() {
        StringWriter out = new StringWriter();
        Console console = new PlainConsole(new StringReader(""), out, true);

        console.show(console.blank());

        assertThat(out.toString()).hasLineCount(23);
        assertThat(console.blank().width()).isLessThan(80);
    }
}
