package dev.turnwheel.release;

import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.guice.RulesetModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.UnaryOperator;

/**
 * Holds main to a release's seeded games and clock saves. {@code .ci/release} compiles this package against the
 * release, so it may use only that API, and runs it twice: {@code record DIR} there, and {@code replay DIR} on main.
 */
public final class RecordedGames {
    private static final int SEEDS = 12;

    private static final List<String> VARIANTS = List.of(
            "achra",
            "achra order=enemies,player,allies,world",
            "crawl model=delay",
            "crawl model=energy",
            "etrian edition=hd",
            "etrian edition=ds",
            "energy",
            "action-value",
            "brackets",
            "initiative");

    private RecordedGames() {}

    public static void main(String[] args) throws IOException {
        boolean recording = args[0].equals("record");
        long lines = 0;
        for (String variant : VARIANTS) {
            for (int seed = 1; seed <= SEEDS; seed++) {
                Path stem = Path.of(args[1], variant.replaceAll("\\W", "-") + "-" + seed);
                lines += recording ? record(variant, seed, stem) : replay(variant, seed, stem);
            }
        }
        System.out.println(
                VARIANTS.size() * SEEDS + " games of " + lines + " lines " + (recording ? "recorded" : "replayed"));
    }

    private static int record(String variant, int seed, Path stem) throws IOException {
        List<String> saves = new ArrayList<>();
        List<String> trace = play(variant, seed, saved -> {
            saves.add(Base64.getEncoder().encodeToString(saved));
            return null;
        });
        Files.write(Path.of(stem + ".trace"), trace);
        Files.write(Path.of(stem + ".saves"), saves);
        return trace.size();
    }

    private static int replay(String variant, int seed, Path stem) throws IOException {
        List<String> recorded = Files.readAllLines(Path.of(stem + ".trace"));
        Iterator<String> saves = Files.readAllLines(Path.of(stem + ".saves")).iterator();
        compare(stem + ", played through", recorded, play(variant, seed, saved -> null));
        compare(
                stem + ", going on from each of the release's saves",
                recorded,
                play(variant, seed, saved -> Base64.getDecoder().decode(saves.next())));
        return recorded.size();
    }

    private static List<String> play(String variant, int seed, UnaryOperator<byte[]> atSave) {
        String[] words = variant.split("[ =]", -1);
        Ruleset rules = ServiceLoader.load(RulesetModule.class).stream()
                .map(module -> module.get().ruleset())
                .filter(found -> found.rulebook().name().equals(words[0]))
                .findFirst()
                .orElseThrow();
        Traits options = words.length == 1 ? Traits.NONE : Traits.of(Map.of(words[1], words[2]));
        return new SeededGame(rules, options, seed).play(atSave);
    }

    private static void compare(String game, List<String> recorded, List<String> replayed) {
        for (int i = 0; i < Math.max(recorded.size(), replayed.size()); i++) {
            String then = i < recorded.size() ? recorded.get(i) : "(the end)";
            String now = i < replayed.size() ? replayed.get(i) : "(the end)";
            if (!then.equals(now)) {
                throw new AssertionError(
                        game + ", line " + (i + 1) + "\nThe release: " + then + "\nNow:         " + now);
            }
        }
    }
}
