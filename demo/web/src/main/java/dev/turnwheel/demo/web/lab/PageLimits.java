package dev.turnwheel.demo.web.lab;

import dev.turnwheel.Fraction;
import dev.turnwheel.demo.tools.scenario.Node;
import dev.turnwheel.demo.tools.scenario.Scenario;
import java.util.function.LongSupplier;

/** Keeps one answer short enough that the tab stays alive. docs/web.md states the same figures. */
final class PageLimits {
    static final int ACTORS = 100;
    static final int ROWS = 2000;
    static final long TICKS = 1_000_000;
    static final int ACTORS_ANALYZED = 24;
    static final int ACTIONS_ANALYZED = 100;
    static final int SECONDS = 3;

    /** Refuses a scenario that {@code sim} would take. */
    static final class TooLargeException extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** The field to lower. */
        final String path;

        TooLargeException(String path, String limit) {
            super("a page " + limit + ", or run the file with turnwheel");
            this.path = path;
        }
    }

    private final LongSupplier millis;
    private final long start;

    PageLimits(LongSupplier millis) {
        this.millis = millis;
        this.start = millis.getAsLong();
    }

    /** Counts before the scenario is read, since the reader puts every actor on a clock. */
    static void checkActors(Node document) {
        if (actors(document, false) > ACTORS) {
            throw new TooLargeException("/actors", "takes at most " + ACTORS + " actors; lower a count");
        }
    }

    private static double actors(Node node, boolean isActor) {
        if (node instanceof Node.Sequence list) {
            return list.items().stream()
                    .mapToDouble(item -> actors(item, isActor))
                    .sum();
        }
        if (!(node instanceof Node.Mapping map)) {
            return 0;
        }
        double count = isActor ? 1 : 0;
        for (Node.Field field : map.fields()) {
            if (isActor && field.name().equals("count")) {
                count = Math.max(1, number(field.value()));
            } else if (!isActor && !field.name().equals("templates")) {
                count += actors(
                        field.value(),
                        field.name().equals("actors") || field.name().equals("add"));
            }
        }
        return count;
    }

    private static double number(Node node) {
        try {
            return node instanceof Node.Scalar scalar
                    ? Fraction.parse(scalar.text()).toDouble()
                    : 1;
        } catch (IllegalArgumentException leftToTheReader) {
            return 1;
        }
    }

    static void checkEnd(Scenario scenario) {
        if (scenario.until().orElse(0) > TICKS) {
            throw new TooLargeException("/until", "plays at most " + TICKS + " ticks; end sooner");
        }
    }

    static void checkAnalysis(Scenario scenario) {
        if (scenario.members().size() > ACTORS_ANALYZED
                || scenario.members().stream()
                                .mapToInt(member -> member.actions().size())
                                .sum()
                        > ACTIONS_ANALYZED) {
            throw new TooLargeException(
                    "/actors",
                    "analyzes at most " + ACTORS_ANALYZED + " actors and " + ACTIONS_ANALYZED
                            + " actions; remove some");
        }
    }

    static void checkRows(int rows) {
        if (rows > ROWS) {
            throw new TooLargeException("/until", "shows at most " + ROWS + " turns; end sooner");
        }
    }

    void checkTime() {
        if (millis.getAsLong() - start > SECONDS * 1000L) {
            throw new TooLargeException("/until", "works for at most " + SECONDS + " seconds; end sooner");
        }
    }
}
