package dev.turnwheel.demo.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Fraction;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

class RowFormatTest {
    private static final String UNRULY = "a\033[31m\u009b\n\"b\"\\ \u202e\udb40\udc01 é🐀";

    private static String written(RowFormat format, List<?>... rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (RowWriter out = format.open(List.of("name", "n"), new Output(bytes))) {
            for (List<?> row : rows) {
                out.add(row);
            }
        }
        return bytes.toString(UTF_8);
    }

    @ParameterizedTest
    @EnumSource
    void noControlCharacterIsWritten(RowFormat format) {
        assertThat(written(format, List.of(UNRULY, 1L)))
                .contains("a\\u001b[31m\\u009b")
                .doesNotContain("\n\"b")
                .contains("\\u202e\\udb40\\udc01 é🐀");
    }

    @Test
    void jsonReadsBackAsTheSameText() {
        assertThat(new JsonMapper().readTree(written(RowFormat.JSON, List.of(UNRULY, ""))))
                .singleElement()
                .satisfies(row -> assertThat(row.get("name").stringValue()).isEqualTo(UNRULY))
                .satisfies(row -> assertThat(row.get("n").isNull()).isTrue());
        assertThat(written(RowFormat.JSON)).isEqualTo("[]\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1       | '=1+1
            +1         | '+1
            -cmd       | '-cmd
            @SUM(A1)   | '@SUM(A1)
            ` =1`      | `' =1`
            a;=1       | a;'=1
            =A("x",1)  | "'=A(""x"",1)"
            rat-1      | rat-1
            """)
    void noTextIsAFormulaInCsvButANumberKeepsItsSign(String text, String field) {
        assertThat(written(RowFormat.CSV, List.of(text, -4L))).isEqualTo("name,n\n" + field + ",-4\n");
    }

    @Test
    void aTableAlignsByWhatATerminalShows() {
        assertThat(written(RowFormat.TABLE, List.of("忍者さん", 5L), List.of("rat", 100L))
                        .lines())
                .containsExactly("name        n", "忍者さん    5", "rat       100");
    }

    @Test
    void aTableNeverRoundsAChanceToCertainty() {
        assertThat(written(
                                RowFormat.TABLE,
                                List.of("a", Fraction.of(1, 3)),
                                List.of("b", Fraction.ONE),
                                List.of("c", Fraction.of(99_999, 100_000)),
                                List.of("d", Fraction.of(1, 100_000)))
                        .lines()
                        .skip(1))
                .containsExactly(
                        "a     33.33% (1/3)", "b     100%", "c     >99.99% (99999/100000)", "d     <0.01% (1/100000)");
    }

    @ParameterizedTest
    @EnumSource
    void rowsAreWrittenAsTheyComeAndNotKept(RowFormat format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (RowWriter rows = format.open(List.of("n"), new Output(bytes))) {
            for (long n = 0; n < 50_000; n++) {
                rows.add(List.of(n));
            }
            assertThat(bytes.toString(UTF_8)).contains("45000");
        }
    }
}
