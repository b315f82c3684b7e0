package dev.turnwheel.analysis;

import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.List;
import java.util.Map;

/**
 * Implement this beside {@link Ruleset} to answer {@code turnwheel analyze} with figures that are worked out exactly.
 * A tool finds out whether a ruleset has tables by {@code rules instanceof Analyst}.
 */
public interface Analyst {
    /** Returns each table's name and a line on what it answers. The first is the default. */
    Map<String, String> tables();

    /**
     * Works out a table.
     *
     * @param table one of the names in {@link #tables()}
     * @param options as {@link TurnClock#options()} gives them
     * @param cast actors whose traits and actions a clock with these options has accepted, in the order given
     * @throws IllegalArgumentException with a message for the user, if the table cannot be made for this cast
     */
    Table analyze(String table, Traits options, List<Member> cast);
}
