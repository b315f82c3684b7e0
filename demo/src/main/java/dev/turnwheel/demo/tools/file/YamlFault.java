package dev.turnwheel.demo.tools.file;

import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.scenario.FaultList;
import java.util.Locale;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.ScannerException;

/** Rewords the YAML parser's complaint as a line and a likely fix. */
final class YamlFault {
    private YamlFault() {}

    static BadInputException explain(RuntimeException thrown, String text, int lineReached, FaultList faults) {
        if (thrown instanceof ReaderException unreadable) {
            int character = unreadable.getCodePoint();
            return faults.fatal(
                    (int) text.substring(0, text.indexOf(character) + 1).lines().count(),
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
        int opener = marked.getContextMark()
                .map(mark -> text.codePoints().skip(mark.getIndex()).findFirst().orElse('['))
                .orElse(0);
        String source = text.lines().skip(line - 1L).findFirst().orElse("");
        // The parser adds advice on tabs to every unexpected character.
        String problem = String.valueOf(marked.getProblem()).replaceFirst("\\. \\(Do not use .*", "");
        return faults.fatal(
                line,
                "this is not valid YAML (" + problem.strip() + "); "
                        + (text.lines()
                                        .limit(line)
                                        .anyMatch(above -> above.strip().startsWith("//"))
                                ? "start a comment with #, not //"
                                : fix(marked, opener, source, opened)));
    }

    /** The opener is the first character of what the parser was in the middle of. */
    private static String fix(MarkedYamlEngineException fault, int opener, String source, int opened) {
        if (source.indexOf('\t') >= 0) {
            return "use spaces, not tabs";
        }
        if (source.startsWith("```")) {
            return "delete the lines of backticks, which are Markdown";
        }
        if ("[{,]}".indexOf(opener) >= 0) {
            return "check the commas and the closing bracket of what opens on line " + opened;
        }
        if (opener == '"' || opener == '\'') {
            return "check the backslashes and the closing quote of the text that opens on line " + opened;
        }
        if (fault instanceof ScannerException && Character.isLetterOrDigit(opener)) {
            return "line " + opened + " needs a colon and a space after its key";
        }
        return "check the indentation, put a space after each colon, and put text with punctuation in quotes";
    }
}
