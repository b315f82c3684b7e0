package example.corridor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class CorridorTest {
    private static List<String> play(String keys) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Corridor(new PrintStream(out, true, StandardCharsets.UTF_8)).play(keys);
        return out.toString(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.startsWith("next"))
                .toList();
    }

    @Test
    void fightingWinsAndWaitingLoses() {
        List<String> fought = play("haaaaaaaaa");
        List<String> waited = play(".".repeat(20));
        assertEquals(List.of("won", "died"), List.of(fought.get(fought.size() - 1), waited.get(waited.size() - 1)));
    }

    @Test
    void savingChangesNothing() {
        assertEquals(play("haaaaaaaaa"), play("ShSaSaSaSaSaSaSaSaSa"));
    }

    @Test
    void neitherGuiceNorGuavaIsOnTheClassPath() {
        assertThrows(ClassNotFoundException.class, () -> Class.forName("com.google.inject.Guice"));
        assertThrows(ClassNotFoundException.class, () -> Class.forName("com.google.common.base.Preconditions"));
    }
}
