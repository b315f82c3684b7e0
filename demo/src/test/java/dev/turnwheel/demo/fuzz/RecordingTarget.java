package dev.turnwheel.demo.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.Recording;
import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.tools.plugin.Catalog;
import java.util.ArrayList;
import java.util.List;

/** Replays a recording, and plays on from it. The seeds lack the last checksum, or no altered input would pass. */
final class RecordingTarget implements Target {
    private final Catalog catalog;

    RecordingTarget(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Each fixture that replays, and the calls in those of the present format under every other ruleset. */
    @Override
    public List<byte[]> seeds() {
        List<String> seeds = new ArrayList<>();
        for (byte[] fixture : Samples.ofLibraries(".txt")) {
            String text = new String(fixture, UTF_8).replaceAll("(?m)^state .*\n", "");
            if (!text.startsWith("turnwheel recording 1") || accepts(fixture)) { // Some are kept for going differently.
                seeds.add(text);
            }
        }
        String calls = seeds.get(seeds.size() - 1)
                .replaceAll("(?m)^(\\d+: )?(turnwheel|actor|start|arrive|run|chose|did).*\n", "")
                .replaceAll("(?m)^\\d+: ", "");
        for (Ruleset rules : catalog.rulesets().values()) {
            String start = TurnClock.of(rules, 1).record().text();
            seeds.add(start.substring(0, start.lastIndexOf("state ")) + calls + "advance\nadvance-until 9\n");
        }
        return seeds.stream().map(text -> text.getBytes(UTF_8)).toList();
    }

    @Override
    public boolean accepts(byte[] input) {
        for (Ruleset rules : catalog.rulesets().values()) {
            TurnClock<String> clock;
            try {
                clock = Recording.replay(rules, new String(input, UTF_8)).clock();
            } catch (IllegalArgumentException e) {
                String message = e.getMessage();
                if (!message.startsWith("Cannot replay line ")
                        || message.chars().anyMatch(Character::isISOControl)) {
                    throw new AssertionError("A refusal must name its line, and hold no control character", e);
                }
                continue;
            }
            ClockTarget.use(clock);
            return true;
        }
        return false;
    }
}
