package dev.turnwheel.demo.tools.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.demo.tools.input.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source in memory, against the class path that Turnwheel runs on. */
final class SourceCompiler {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-Xmaxerrs", "20", "-classpath", System.getProperty("java.class.path"));

    private SourceCompiler() {}

    /** Returns the classes in order of name, or refuses the source with the file and line of each error. */
    static Map<String, byte[]> compile(Path file, String source) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        Map<String, byte[]> classes = new TreeMap<>();
        try (StandardJavaFileManager disk = compiler.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
            // Only the named file may run, and no other that lies on the class path.
            disk.setLocation(StandardLocation.SOURCE_PATH, List.of());
            List<JavaFileObject> units = List.of(unit(file, source));
            if (compiler.getTask(Writer.nullWriter(), into(classes, disk), found, OPTIONS, null, units)
                    .call()) {
                return classes;
            }
        } catch (IOException e) {
            throw BadInputException.of(file, "compile", e);
        }
        List<String> faults = errors(file, source, found.getDiagnostics());
        throw new BadInputException(faults.isEmpty() ? List.of(file + ": the compiler gave up on it") : faults);
    }

    private static JavaFileObject unit(Path file, String source) {
        return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }

            /** As under the java launcher, a public class need not have its file's name. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    private static JavaFileManager into(Map<String, byte[]> classes, JavaFileManager disk) {
        return new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    private static List<String> errors(Path file, String source, List<Diagnostic<? extends JavaFileObject>> found) {
        List<String> sourceLines = source.lines().toList();
        List<String> faults = new ArrayList<>();
        for (Diagnostic<?> error : found) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                int line = (int) error.getLineNumber();
                (file + (line > 0 ? ":" + line : "") + ": " + error.getMessage(Locale.ROOT))
                        .lines()
                        .forEach(faults::add);
                if (line > 0 && line <= sourceLines.size()) {
                    faults.add("    " + sourceLines.get(line - 1).strip().replace('\t', ' '));
                }
            }
        }
        return faults;
    }
}
