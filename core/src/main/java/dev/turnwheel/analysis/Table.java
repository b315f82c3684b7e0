package dev.turnwheel.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Fraction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An {@link Analyst} fills this with its answer, and says how to chart it.
 *
 * <pre>{@code
 * Table table = Table.of("Delays", "delay", "chance").chartAsBars("Delay (aut)", "Chance (%)");
 * table.addAnswer("A swing takes 13 aut at worst.");
 * table.addRow(13L, Fraction.of(4, 5));
 * table.addPoint("hero", "13", 80);
 * }</pre>
 */
public final class Table {
    private final String title;
    private final List<String> columns;
    private final List<List<Object>> rows = new ArrayList<>();
    private final Map<String, Map<String, Double>> series = new LinkedHashMap<>();
    private final List<String> answers = new ArrayList<>();
    private String xLabel = "";
    private String yLabel = "";
    private boolean lines;

    private Table(String title, List<String> columns) {
        this.title = title;
        this.columns = columns;
    }

    /** Makes an empty table. */
    public static Table of(String title, String... columns) {
        return new Table(title, List.of(columns));
    }

    /** Charts the points as bars, grouped by x in the order in which each x first came. Returns this table. */
    public Table chartAsBars(String xLabel, String yLabel) {
        this.xLabel = xLabel;
        this.yLabel = yLabel;
        this.lines = false;
        return this;
    }

    /** Charts the points as lines. Each x must be a number. Returns this table. */
    public Table chartAsLines(String xLabel, String yLabel) {
        chartAsBars(xLabel, yLabel).lines = true;
        return this;
    }

    /**
     * Adds a row. A cell is a {@link String} (empty for none), a {@link Long} or an int, or a {@link Fraction} that is
     * a chance.
     */
    public void addRow(Object... cells) {
        List<Object> row = Arrays.stream(cells)
                .map(c -> c instanceof Integer whole ? (Object) whole.longValue() : c)
                .collect(toUnmodifiableList());
        if (row.size() != columns.size()
                || !row.stream().allMatch(c -> c instanceof String || c instanceof Long || c instanceof Fraction)) {
            throw new IllegalArgumentException("A row needs a String, Long or Fraction for each of " + columns
                    + ", not " + Arrays.toString(cells));
        }
        rows.add(row);
    }

    /**
     * Adds a sentence that people are shown before the table: the answer to their question, for these actors. A table
     * with no rows says here why it has none.
     */
    public void addAnswer(String sentence) {
        answers.add(requireNonNull(sentence, "sentence"));
    }

    /** Adds a point to the named series of the chart. */
    public void addPoint(String name, String x, double y) {
        series.computeIfAbsent(name, unused -> new LinkedHashMap<>()).put(x, y);
    }

    /** Returns the sentences for people, in the order given. Their wording may change. */
    public List<String> answers() {
        return Collections.unmodifiableList(answers);
    }

    /** Returns the title. */
    public String title() {
        return title;
    }

    /** Returns the columns' names. */
    public List<String> columns() {
        return columns;
    }

    /** Returns the rows. */
    public List<List<Object>> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** Returns the chart's series by name, each from x to y, in the order given. */
    public Map<String, Map<String, Double>> series() {
        Map<String, Map<String, Double>> view = new LinkedHashMap<>();
        series.forEach((name, points) -> view.put(name, Collections.unmodifiableMap(points)));
        return Collections.unmodifiableMap(view);
    }

    /** Says whether the chart has lines and not bars. */
    public boolean hasLines() {
        return lines;
    }

    /** Returns the label of the chart's x axis. */
    public String xLabel() {
        return xLabel;
    }

    /** Returns the label of the chart's y axis. */
    public String yLabel() {
        return yLabel;
    }
}
