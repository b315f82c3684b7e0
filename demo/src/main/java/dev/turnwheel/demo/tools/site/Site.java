package dev.turnwheel.demo.tools.site;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.turnwheel.demo.tools.input.BadInputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** The pages' files, held in memory, so that no request can reach the disk. */
public final class Site {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    /** A folder that has this holds an earlier copy of the site. */
    private static final String OWN_FILE = "lab/engine.js";

    private final Map<String, byte[]> files;

    private Site(Map<String, byte[]> files) {
        this.files = files;
    }

    /** Reads the folder that the build has filled. */
    public static Site read(Path built) {
        if (!Files.isRegularFile(built.resolve(OWN_FILE))) {
            throw new BadInputException(
                    "the pages are not built; run './turnwheel web' in the project's folder, which builds them");
        }
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(built)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                String name = built.relativize(file).toString().replace('\\', '/');
                if (TYPES.containsKey(ending(name))) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
        } catch (IOException e) {
            throw BadInputException.of(built, "read", e);
        }
        return new Site(files);
    }

    /** Writes the files. It replaces an earlier copy's, but refuses to replace anybody else's. */
    public void writeTo(Path folder) {
        try {
            boolean earlierCopy = Files.exists(folder.resolve(OWN_FILE));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                if (!earlierCopy && Files.exists(path) && !Arrays.equals(Files.readAllBytes(path), file.getValue())) {
                    throw new BadInputException(path + " is in the way, so nothing was written; name another folder");
                }
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                Files.createDirectories(path.resolveSibling(""));
                Files.write(path, file.getValue());
            }
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException(e.getFile() + " is not a folder; name another");
        } catch (IOException e) {
            throw BadInputException.of(folder, "write", e);
        }
    }

    /** Starts a server on the loopback address. Port 0 is any free one. */
    public HttpServer serve(int port) throws IOException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        server.createContext("/", this::answer);
        // With one thread, a request that is never finished would hold up all others.
        server.setExecutor(Executors.newCachedThreadPool());
        server.start();
        return server;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String name = path.equals("/") ? "index.html" : path.substring(1);
            byte[] body = files.get(name);
            boolean head = exchange.getRequestMethod().equals("HEAD");
            if (!head && !exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                exchange.sendResponseHeaders(HTTP_BAD_METHOD, -1);
            } else if (body == null) {
                exchange.sendResponseHeaders(HTTP_NOT_FOUND, -1);
            } else {
                exchange.getResponseHeaders().set("Content-Type", TYPES.get(ending(name)) + "; charset=utf-8");
                exchange.getResponseHeaders().set("Cache-Control", "no-cache");
                exchange.sendResponseHeaders(HTTP_OK, head ? -1 : body.length);
                if (!head) {
                    exchange.getResponseBody().write(body);
                }
            }
        }
    }

    private static String ending(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
