package dev.turnwheel.demo.tools.file;

import dev.turnwheel.demo.tools.scenario.FaultList;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.ScenarioReader;
import dev.turnwheel.demo.tools.scenario.SizeLimits;
import java.nio.file.Path;

/** Reads a scenario that is written in YAML, and so perhaps in JSON. */
public final class ScenarioFile {
    private ScenarioFile() {}

    /** Reads a file, which may be a pipe. */
    public static Scenario read(Path file, ScenarioReader reader) {
        String text = TextFile.read(file, SizeLimits.FILE_MB, "use 'count' for actors that are alike");
        return read(file.toString(), text, reader);
    }

    /** Reads the text of a file, whose name goes into the messages. */
    public static Scenario read(String file, String text, ScenarioReader reader) {
        FaultList faults = FaultList.ofFile(file);
        return reader.read(YamlTree.parse(text, faults), faults);
    }
}
