package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.demo.tools.input.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers what is wrong with one scenario, so that its author sees it all at once. */
public final class FaultList {
    /** The line of a fault in the file as a whole. */
    static final int WHOLE_FILE = 0;

    /** The line of a value that came from the arguments. */
    static final int COMMAND_LINE = -1;

    private static final String ON_THE_COMMAND_LINE = "on the command line";

    /** One fault or warning, at the line of its {@link Node}. */
    public record Fault(int line, String text) {}

    private static final String IN_THE_FORM = "the scenario";

    private final String source;
    private final boolean typed;
    private final Set<Fault> faults = new LinkedHashSet<>();
    private final Set<Fault> warnings = new LinkedHashSet<>();

    private FaultList(String source, boolean typed) {
        this.source = source;
        this.typed = typed;
    }

    /** Starts the list for a file of this name. */
    public static FaultList ofFile(String file) {
        return new FaultList(file, false);
    }

    /** Starts the list for a form, whose lines only number its fields and mean nothing to a reader. */
    public static FaultList ofForm() {
        return new FaultList(IN_THE_FORM, false);
    }

    /** Starts the list for actors on the command line, where the number of an actor stands in for a line. */
    static FaultList ofTypedActors() {
        return new FaultList(ON_THE_COMMAND_LINE, true);
    }

    String source() {
        return source;
    }

    boolean isTyped() {
        return typed;
    }

    /** Names a line within a sentence. */
    String mention(int line) {
        return source.equals(IN_THE_FORM) ? "another entry" : (typed ? "actor " : "line ") + line;
    }

    /** Notes a fault, and gives up on the file once there are more than anyone would read. */
    public void add(int line, String text) {
        faults.add(new Fault(line, text));
        if (faults.size() > SizeLimits.FAULTS_SHOWN) {
            List<String> shown = new ArrayList<>(lines().subList(0, SizeLimits.FAULTS_SHOWN));
            shown.add(source + ": there are more faults; mend these " + SizeLimits.FAULTS_SHOWN + " first");
            throw new BadInputException(shown);
        }
    }

    /** Returns the refusal for a fault that makes reading on pointless, with those found before it. */
    public BadInputException fatal(int line, String text) {
        faults.add(new Fault(line, text));
        return new BadInputException(lines());
    }

    public void warn(int line, String text) {
        if (takesWarnings()) {
            warnings.add(new Fault(line, text));
        }
    }

    boolean takesWarnings() {
        return warnings.size() < SizeLimits.FAULTS_SHOWN;
    }

    List<String> warnings() {
        return warnings.stream()
                .map(warning -> place(warning.line) + ": warning: " + warning.text)
                .toList();
    }

    /** Returns the faults so far, for a form that marks each at its field. */
    public List<Fault> faultsByLine() {
        return List.copyOf(faults);
    }

    /** Returns the warnings in the same way. */
    public List<Fault> warningsByLine() {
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
            return ON_THE_COMMAND_LINE;
        }
        return line == WHOLE_FILE ? source : source + (typed ? ", actor " : ":") + line;
    }
}
