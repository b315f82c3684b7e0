package dev.turnwheel.demo.tools.report;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.demo.text.Printable;
import dev.turnwheel.demo.tools.sim.Lanes;
import dev.turnwheel.demo.tools.sim.Lanes.Mark;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Draws lanes as text. */
public final class LanesText {
    private LanesText() {}

    /** Writes each band under its times, and then what the symbols stand for. */
    public static void write(Lanes lanes, Output out) {
        List<String> names = lanes.names().stream().map(Printable::of).toList();
        Map<String, Character> symbols = lanes.symbols();
        int margin = 2
                + Math.max(
                        "time".length(),
                        names.stream().mapToInt(TableRows::width).max().orElse(0));
        for (List<Mark> band : lanes.bands()) {
            StringBuilder axis = new StringBuilder("time");
            for (Mark mark : Lanes.labelled(band)) {
                axis.append(" ".repeat(margin + mark.column() - axis.length())).append(mark.time());
            }
            out.line(axis.toString());
            for (int lane = 0; lane < names.size(); lane++) {
                StringBuilder line =
                        new StringBuilder(".".repeat(band.get(band.size() - 1).column() + 1));
                for (Mark mark : band) {
                    if (mark.lane() == lane) {
                        line.setCharAt(mark.column(), requireNonNull(symbols.get(mark.kind())));
                    }
                }
                out.line(names.get(lane) + " ".repeat(margin - TableRows.width(names.get(lane))) + line);
            }
            out.line("");
        }
        if (!symbols.isEmpty()) {
            out.line(symbols.entrySet().stream()
                    .map(kind -> kind.getValue() + " " + kind.getKey())
                    .collect(Collectors.joining(", ")));
        }
        out.flush();
    }
}
