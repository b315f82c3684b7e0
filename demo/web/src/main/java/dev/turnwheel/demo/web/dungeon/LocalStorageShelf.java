package dev.turnwheel.demo.web.dungeon;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The browser's {@code localStorage}, which throws at the first touch if it is blocked. */
final class LocalStorageShelf implements Shelf {
    @Override
    public List<String> names() {
        return List.of(keys());
    }

    @Override
    public Optional<String> get(String name) {
        return Optional.ofNullable(getItem(name));
    }

    @Override
    public void put(String name, String text) throws IOException {
        String failure = setItem(name, text);
        if (failure != null) {
            throw new IOException(
                    "the browser's storage is " + (failure.equals("QuotaExceededError") ? "full" : "blocked"));
        }
    }

    @Override
    public void remove(String name) {
        removeItem(name);
    }

    @JSBody(script = "try { return Object.keys(localStorage); } catch (e) { return []; }")
    private static native String[] keys();

    @JSBody(params = "name", script = "try { return localStorage.getItem(name); } catch (e) { return null; }")
    private static native @Nullable String getItem(String name);

    @JSBody(
            params = {"name", "text"},
            script = "try { localStorage.setItem(name, text); return null; } catch (e) { return e.name; }")
    private static native @Nullable String setItem(String name, String text);

    @JSBody(params = "name", script = "localStorage.removeItem(name);")
    private static native void removeItem(String name);
}
