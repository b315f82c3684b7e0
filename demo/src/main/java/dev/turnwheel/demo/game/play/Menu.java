package dev.turnwheel.demo.game.play;

import dev.turnwheel.Ruleset;
import dev.turnwheel.demo.game.content.Trial;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.save.SaveSlot;
import dev.turnwheel.demo.game.save.UnreadableSaveException;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.Ink;
import dev.turnwheel.demo.game.screen.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The first screen: saved games, a new game under each ruleset, and the trials. */
final class Menu implements Scene {
    private static final String LETTERS = "abcdefghilmnoprstuvwxyz";
    private static final int SAVES_OFFERED = 2;
    private static final int TOP = 3;
    private static final int ABOUT_LEFT = 21;

    private record Entry(String heading, String name, String about, Supplier<Scene> open) {}

    private final List<Entry> entries = new ArrayList<>();
    private int selected;
    private String trouble = "";

    Menu(Games games) {
        for (SaveSlot file : games.saves().stream().limit(SAVES_OFFERED).toList()) {
            String about = entries.isEmpty() ? "the last saved game" : "";
            entries.add(new Entry("Continue", file.name().orElse(""), about, () -> resume(games, file)));
        }
        games.rulesets()
                .forEach((name, rules) -> entries.add(new Entry(
                        "New game: choose the rules of time",
                        name,
                        rules.rulebook().description(),
                        () -> games.startFromMenu(Setup.of(games.content(), rules, games.freshSeed())))));
        for (Trial trial : games.content().trials()) {
            Ruleset rules = games.rulesets().get(trial.ruleset());
            if (rules != null) {
                entries.add(new Entry(
                        "Trials: one rule each, in a minute or two",
                        trial.name(),
                        trial.ruleset() + ": " + trial.summary(),
                        () -> games.startFromMenu(Setup.ofTrial(games.content(), rules, games.freshSeed(), trial))));
            }
        }
    }

    private Scene resume(Games games, SaveSlot file) {
        try {
            return games.resumeFromMenu(file);
        } catch (UnreadableSaveException e) {
            trouble = "Cannot open that game: " + e.getMessage() + ". The file is left as it is.";
            return this;
        }
    }

    @Override
    public void draw(Frame frame) {
        frame.write(1, 0, "T U R N W H E E L", Ink.BOLD);
        frame.write(1, 1, "A dungeon that is won by reading the clock.", Ink.PLAIN);
        int rows = frame.height() - TOP - 1;
        // A long list scrolls early, because headings and wrapped lines share the rows with its entries.
        int first = Math.max(0, selected - rows / 2);
        int y = TOP - 1;
        String heading = "";
        for (int i = first; i < entries.size() && y < TOP + rows; i++) {
            Entry entry = entries.get(i);
            if (!entry.heading.equals(heading)) {
                heading = entry.heading;
                frame.write(1, y + 1, heading, Ink.CYAN);
                y += 2;
            }
            String letter = i < LETTERS.length() ? LETTERS.substring(i, i + 1) : " ";
            int x = frame.write(
                    1,
                    y,
                    (i == selected ? "> " : "  ") + letter + " " + entry.name,
                    i == selected ? Ink.BOLD : Ink.PLAIN);
            int left = Math.min(frame.width() / 2, Math.max(ABOUT_LEFT, x + 2));
            for (String line : Prose.wrap(entry.about, frame.width() - left)) {
                frame.write(left, y++, line, Ink.PLAIN);
            }
        }
        if (trouble.isEmpty()) {
            frame.write(1, frame.height() - 1, "A letter, or the arrows and Enter: choose.  q: quit.", Ink.CYAN);
        } else {
            List<String> lines = Prose.wrap(trouble, frame.width() - 1);
            for (int i = 0; i < lines.size(); i++) {
                frame.write(0, frame.height() - lines.size() + i, lines.get(i) + " ".repeat(frame.width()), Ink.RED);
            }
        }
    }

    @Override
    public Optional<Scene> press(int key) {
        trouble = "";
        if (key == 'q' || key == 'Q' || key == Keys.CTRL_C || entries.isEmpty()) {
            return Optional.empty();
        }
        int picked = key == Keys.ENTER ? selected : LETTERS.indexOf(key);
        if (picked >= 0 && picked < entries.size()) {
            selected = picked;
            return Optional.of(entries.get(picked).open.get());
        }
        int step = key == 'j' || key == '2' ? 1 : key == 'k' || key == '8' ? -1 : 0;
        selected = Math.floorMod(selected + step, entries.size());
        return Optional.of(this);
    }
}
