package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.demo.tools.input.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers what is wrong with one file, so that its author sees it all at once. */
final class FaultList {
    /** The line of a fault in the file as a whole. */
    static final int WHOLE_FILE = 0;

    /** The line of a value that came from the arguments. */
    static final int COMMAND_LINE = -1;

    private record Fault(int line, String text) {}

    private final String file;
    private final Set<Fault> faults = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    FaultList(String file) {
        this.file = file;
    }

    /** Notes a fault, and gives up on the file once there are more than anyone would read. */
    void add(int line, String text) {
        faults.add(new Fault(line, text));
        if (faults.size() > SizeLimits.FAULTS_SHOWN) {
            List<String> shown = new ArrayList<>(lines().subList(0, SizeLimits.FAULTS_SHOWN));
            shown.add(file + ": there are more faults; mend these " + SizeLimits.FAULTS_SHOWN + " first");
            throw new BadInputException(shown);
        }
    }

    /** Returns the refusal for a fault that makes reading on pointless, with those found before it. */
    BadInputException fatal(int line, String text) {
        faults.add(new Fault(line, text));
        return new BadInputException(lines());
    }

    void warn(int line, String text) {
        if (warnings.size() < SizeLimits.FAULTS_SHOWN) {
            warnings.add(place(line) + ": warning: " + text);
        }
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    void refuseIfAny() {
        if (!faults.isEmpty()) {
            throw new BadInputException(lines());
        }
    }

    private List<String> lines() {
        return faults.stream()
                .sorted(Comparator.comparingInt(Fault::line))
                .map(fault -> place(fault.line) + ": " + fault.text)
                .toList();
    }

    private String place(int line) {
        if (line == COMMAND_LINE) {
            return "on the command line";
        }
        return line == WHOLE_FILE ? file : file + ":" + line;
    }
}
