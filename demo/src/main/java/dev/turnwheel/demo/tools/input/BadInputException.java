package dev.turnwheel.demo.tools.input;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Refuses an argument or a file. The command line prints each fault on a line, and exits with status 2. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final List<String> faults;

    /** Reports one fault, which says what is wrong, where, and the likely fix. */
    public BadInputException(String fault) {
        this(List.of(fault));
    }

    /** Reports several faults together. */
    public BadInputException(List<String> faults) {
        super(String.join("\n", faults));
        this.faults = List.copyOf(faults);
    }

    /** Reports a file that could not be used, as in {@code of(path, "read", e)}. */
    public static BadInputException of(Object file, String verb, IOException cause) {
        String why;
        if (cause instanceof NoSuchFileException) {
            why = "no such file or folder; check the path";
        } else if (cause instanceof AccessDeniedException) {
            why = "permission denied";
        } else {
            why = cause instanceof FileSystemException known ? known.getReason() : cause.getMessage();
        }
        return new BadInputException(file + ": cannot " + verb + " it: " + why);
    }

    /** Returns the faults in order. */
    public List<String> faults() {
        return faults;
    }
}
