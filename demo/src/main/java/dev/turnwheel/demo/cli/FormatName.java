package dev.turnwheel.demo.cli;

import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.input.Spelling;
import dev.turnwheel.demo.tools.report.Format;
import java.util.ArrayList;
import java.util.List;

/** Reads the argument of {@code --format}. */
final class FormatName {
    private FormatName() {}

    /** Returns the format of this name. A refusal also offers the names that the command handles itself. */
    static Format parse(String name, String... others) {
        List<String> known = new ArrayList<>();
        for (Format format : Format.values()) {
            if (format.toString().equals(Spelling.normal(name))) {
                return format;
            }
            known.add(format.toString());
        }
        known.addAll(List.of(others));
        throw new BadInputException("there is no format " + Spelling.quote(name) + "; " + Spelling.hint(name, known));
    }
}
