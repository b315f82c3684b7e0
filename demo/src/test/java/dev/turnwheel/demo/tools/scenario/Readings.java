package dev.turnwheel.demo.tools.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.turnwheel.demo.tools.file.ScenarioFile;
import dev.turnwheel.demo.tools.file.TextFile;
import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.plugin.Catalog;
import java.util.List;

/** Reads text as if it were the file s.yaml. */
final class Readings {
    private static final ScenarioReader READER =
            new ScenarioReader(Catalog.load(List.of()), Scenario.Overrides.NONE, true);

    private Readings() {}

    static Scenario read(byte[] bytes) {
        return ScenarioFile.read("s.yaml", TextFile.text("s.yaml", bytes), READER);
    }

    static Scenario read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static List<String> faults(byte[] bytes) {
        BadInputException refusal = catchThrowableOfType(BadInputException.class, () -> read(bytes));
        return refusal == null ? List.of() : refusal.faults();
    }

    static List<String> faults(String text) {
        return faults(text.getBytes(UTF_8));
    }
}
