package dev.turnwheel.demo.tools.sim;

import dev.turnwheel.Event;
import dev.turnwheel.Reason;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lays out an event as a row: time, actor, action, the ruleset's figures, and the reason if asked. */
final class EventRow {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d{1,6})?");

    private EventRow() {}

    static List<String> columns(List<String> figures, boolean explain) {
        List<String> columns = new ArrayList<>(List.of("time", "actor", "action"));
        columns.addAll(figures);
        if (explain) {
            columns.add("reason");
        }
        return columns;
    }

    static List<Object> cells(Event<ScriptedActor> event, List<String> figures, boolean explain) {
        List<Object> cells = new ArrayList<>();
        cells.add(event.time());
        cells.add(actor(event));
        cells.add(event.action().kind());
        for (String column : figures) {
            String figure = event.figures().getOrDefault(column, "");
            cells.add(NUMBER.matcher(figure).matches() ? new BigDecimal(figure) : figure);
        }
        if (explain) {
            cells.add(event.reason().map(Reason::toString).orElseGet(() -> details(event)));
        }
        return cells;
    }

    static String actor(Event<ScriptedActor> event) {
        return event.hasActor() ? event.actor().toString() : "world";
    }

    /** What an announcement says beyond its kind, such as "side enemy", stands in for a reason. */
    private static String details(Event<ScriptedActor> event) {
        List<String> details = new ArrayList<>();
        if (event.kind() == Event.ANNOUNCEMENT) {
            event.action()
                    .traits()
                    .toMap()
                    .forEach((key, text) -> details.add(key.substring(key.indexOf('.') + 1) + " " + text));
        }
        return String.join(", ", details);
    }
}
