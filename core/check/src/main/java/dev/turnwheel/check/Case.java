package dev.turnwheel.check;

import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.commands.Command;
import dev.turnwheel.internal.commands.CommandText;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.spi.Words;
import dev.turnwheel.standard.Standard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A small game on two floors, as lines of commands. Its text is what a report prints and a replay reads. */
record Case(long seed, Traits options, List<Line> lines) {
    private static final long MOST_ACTS = 10_000;
    private static final CommandText TEXT =
            new CommandText(Engine.behind(TurnClock.of(Standard.queue(), 0)).values, String::valueOf);

    Case with(List<Line> others) {
        return new Case(seed, options, List.copyOf(others));
    }

    Case without(Predicate<Line> unwanted) {
        return with(lines.stream().filter(unwanted.negate()).toList());
    }

    Case without(int from, int to) {
        List<Line> rest = new ArrayList<>(lines);
        rest.subList(from, Math.min(to, rest.size())).clear();
        return with(rest);
    }

    static Case parse(String text) {
        long seed = 1;
        Traits options = Traits.NONE;
        List<Line> lines = new ArrayList<>();
        for (String row : text.split("[;\r\n]", -1)) {
            List<String> words = List.of(row.strip().split("\\s+", -1));
            try {
                if (words.size() == 2 && words.get(0).equals("seed")) {
                    seed = CommandText.number(words.get(1));
                } else if (words.size() == 2 && words.get(0).equals("options")) {
                    options = CommandText.traits(words.get(1));
                } else if (!row.isBlank()) {
                    lines.add(line(words));
                }
            } catch (IllegalArgumentException e) {
                throw notACase("Cannot read " + Words.quote(row.strip()) + ": " + e.getMessage());
            }
        }
        if (text.isBlank()) {
            throw notACase("The case has no commands");
        }
        return new Case(seed, options, List.copyOf(lines));
    }

    private static IllegalArgumentException notACase(String why) {
        return new IllegalArgumentException(why + ". Give the case as a report printed it.");
    }

    private static Line line(List<String> words) {
        String when = words.size() > 1 && Line.MOMENTS.contains(words.get(0)) ? words.get(0) : Line.NOW;
        int at = when.equals(Line.NOW) ? 0 : 1;
        boolean below = words.size() > at + 1 && words.get(at).equals(Line.BELOW);
        Line line = new Line(when, below, TEXT.read(words.subList(below ? at + 1 : at, words.size())));
        if (!line.isPossible()) {
            throw new IllegalArgumentException(line.verb() + " cannot follow " + when);
        }
        long most = switch (line.verb()) {
            case RUN -> MOST_ACTS;
            case TIMER, WORLD_TIMER, REPEAT, FREE_ACT_LIMIT -> Integer.MAX_VALUE;
            default -> Long.MAX_VALUE;
        };
        long least = Line.drives(line.verb()) ? 0 : -most;
        if (line.values().anyMatch(value -> value instanceof Long number && (number < least || number > most))) {
            throw new IllegalArgumentException("its number must be from " + least + " to " + most);
        }
        return line;
    }

    static String write(Command command) {
        return TEXT.write(command);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("seed " + seed);
        if (!options.isEmpty()) {
            text.append("\noptions ").append(TEXT.word(options));
        }
        for (Line line : lines) {
            text.append('\n')
                    .append(line.when().equals(Line.NOW) ? "" : line.when() + " ")
                    .append(line.below() ? Line.BELOW + " " : "")
                    .append(write(line.command()));
        }
        return text.toString();
    }
}
