package dev.turnwheel.demo.game.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnwheel.demo.game.ini.Ini;
import dev.turnwheel.demo.game.ini.Section;
import dev.turnwheel.demo.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everything that the dungeon can hold, by name. Saved games refer to these names, so none may ever be dropped. */
public final class Content {
    private static final List<String> FILES = List.of("creatures", "items", "skills", "floors", "trials", "advice");

    private final Map<String, Species> species = new LinkedHashMap<>();
    private final Map<String, Item> items = new LinkedHashMap<>();
    private final Map<String, Skill> skills = new LinkedHashMap<>();
    private final Map<String, Status> statuses = new LinkedHashMap<>();
    private final Map<String, Trial> trials = new LinkedHashMap<>();
    private final Map<String, List<String>> advice = new LinkedHashMap<>();
    private final List<FloorPlan> floors = new ArrayList<>();

    private Content() {}

    /** Reads the game's own content. */
    public static Content standard() {
        return standardWith("");
    }

    /** Reads the game's own content, and then an INI text that adds to it or replaces entries of the same name. */
    public static Content standardWith(String more) {
        Content content = new Content();
        for (String file : FILES) {
            try (InputStream in = requireNonNull(Content.class.getResourceAsStream(file + ".txt"), file)) {
                content.add(Ini.parse(new String(in.readAllBytes(), UTF_8)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        content.add(Ini.parse(more));
        return content;
    }

    private void add(Ini ini) {
        for (Section section : ini.all("creature")) {
            species.put(section.name(), Species.read(section));
        }
        for (Section section : ini.all("item")) {
            items.put(section.name(), Item.read(section));
        }
        for (Section section : ini.all("skill")) {
            skills.put(section.name(), Skill.read(section));
        }
        for (Section section : ini.all("status")) {
            statuses.put(section.name(), Status.read(section));
        }
        for (Section section : ini.all("trial")) {
            trials.put(section.name(), Trial.read(section));
        }
        for (Section section : ini.all("advice")) {
            advice.computeIfAbsent(section.name(), ruleset -> new ArrayList<>())
                    .add(String.join(" ", section.texts("text")));
        }
        for (Section section : ini.all("floor")) {
            floors.add(FloorPlan.read(section));
        }
    }

    public Species species(String name) {
        return find(species, "creature", name);
    }

    public List<Species> allSpecies() {
        return List.copyOf(species.values());
    }

    public Item item(String name) {
        return find(items, "item", name);
    }

    public List<Item> items() {
        return List.copyOf(items.values());
    }

    public Skill skill(String name) {
        return find(skills, "skill", name);
    }

    public Status status(String name) {
        return find(statuses, "status", name);
    }

    public List<Status> statuses() {
        return List.copyOf(statuses.values());
    }

    public Trial trial(String name) {
        return find(trials, "trial", name);
    }

    public List<Trial> trials() {
        return List.copyOf(trials.values());
    }

    /** Returns the floors from the top down. */
    public List<FloorPlan> floors() {
        return Collections.unmodifiableList(floors);
    }

    /** Returns paragraphs on how to play under a ruleset, or none if the content does not know it. */
    public List<String> advice(String ruleset) {
        return List.copyOf(advice.getOrDefault(ruleset, List.of()));
    }

    private static <V> V find(Map<String, V> known, String noun, String name) {
        V found = known.get(name);
        if (found == null) {
            throw new IllegalArgumentException("There is no " + noun + " " + Printable.quoted(name) + ". Use one of "
                    + String.join(", ", known.keySet()) + ".");
        }
        return found;
    }
}
