package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.demo.tools.input.BadInputException;
import java.util.Locale;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;

/** Rewords the YAML parser's complaint as a line and a likely fix. */
final class SyntaxFault {
    private SyntaxFault() {}

    static BadInputException explain(RuntimeException thrown, String text, int lineReached, Faults faults) {
        if (thrown instanceof ReaderException unreadable) {
            int character = unreadable.getCodePoint();
            int index = text.codePointCount(0, Math.max(0, text.indexOf(character)));
            return faults.fatal(
                    Encoding.lineAt(text, index),
                    String.format(
                            Locale.ROOT,
                            "YAML does not allow the character U+%04X; delete it, or check that this is a text file",
                            character));
        }
        if (!(thrown instanceof MarkedYamlEngineException marked)) {
            return faults.fatal(lineReached, "this is not valid YAML: " + thrown.getMessage());
        }
        int line = marked.getProblemMark().map(mark -> mark.getLine() + 1).orElse(lineReached);
        int opened = marked.getContextMark().map(mark -> mark.getLine() + 1).orElse(line);
        String source = text.lines().skip(line - 1L).findFirst().orElse("");
        // The parser adds advice on tabs to every unexpected character.
        String problem = String.valueOf(marked.getProblem()).replaceFirst("\\. \\(Do not use .*", "");
        return faults.fatal(
                line,
                "this is not valid YAML (" + problem.strip() + "); "
                        + fix(String.valueOf(marked.getContext()), source, opened));
    }

    private static String fix(String context, String source, int opened) {
        if (source.indexOf('\t') >= 0) {
            return "use spaces, not tabs";
        }
        if (source.startsWith("```")) {
            return "delete the lines of backticks, which are Markdown";
        }
        if (context.contains("flow")) {
            return "check the commas and the closing bracket of what opens on line " + opened;
        }
        if (context.contains("quoted")) {
            return "check the backslashes and the closing quote of the text that opens on line " + opened;
        }
        if (context.contains("simple key")) {
            return "line " + opened + " needs a colon and a space after its key";
        }
        return "check the indentation, put a space after each colon, and put text with punctuation in quotes";
    }
}
