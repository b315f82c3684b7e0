package dev.turnwheel.demo.tools.sim;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A lane for each actor along a time axis, laid out in columns for text or a picture to draw. Each mark has a column of
 * its own, as near to its time as those before it allow, so that left to right is always the order of the acts.
 */
public final class Lanes {
    /** The columns in a band. Lanes that are longer go on in another band, as lines of text do. */
    public static final int BAND = 64;

    static final int MOST_MARKS = 400;
    /** Stands in for an actor's id on a world turn. */
    static final long WORLD = Long.MAX_VALUE;

    private static final int MOST_LANES = 24;
    private static final int COLUMNS_A_MARK = 3;
    private static final String SPARE_SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789";

    /** One row of {@code sim}. The lane is an index into {@link #names()}, and the column is within its band. */
    public record Mark(int lane, int column, long time, String kind) {}

    private record Row(long time, long actor, String kind) {}

    private final List<Row> rows = new ArrayList<>();
    private final TreeMap<Long, String> names = new TreeMap<>();
    private int unnamed;
    private boolean whole = true;

    /** Adds a mark, or says that there is no room. */
    boolean mark(long time, long actor, String kind) {
        whole &= rows.size() < MOST_MARKS;
        return whole && rows.add(new Row(time, actor, kind));
    }

    /** Gives an actor a lane. Those for whom none is left share one. */
    void name(long actor, String name) {
        if (names.size() < MOST_LANES) {
            names.put(actor, name);
        } else {
            unnamed++;
        }
    }

    /** Says whether there was room for every row. */
    public boolean isWhole() {
        return whole;
    }

    /** Returns the lanes' names from the top. */
    public List<String> names() {
        List<String> all = new ArrayList<>(names.values());
        if (unnamed > 0) {
            all.add(unnamed + " more");
        }
        if (rows.stream().anyMatch(row -> row.actor == WORLD)) {
            all.add("world");
        }
        return all;
    }

    /** Returns the marks in order, in bands of {@link #BAND} columns. A band in which nothing happens is left out. */
    public List<List<Mark>> bands() {
        int[] columns = columns();
        int last = names().size() - 1;
        Map<Integer, List<Mark>> bands = new TreeMap<>();
        for (int i = 0; i < columns.length; i++) {
            Row row = rows.get(i);
            int own = names.containsKey(row.actor) ? names.headMap(row.actor).size() : names.size();
            bands.computeIfAbsent(columns[i] / BAND, band -> new ArrayList<>())
                    .add(new Mark(row.actor == WORLD ? last : own, columns[i] % BAND, row.time, row.kind));
        }
        return List.copyOf(bands.values());
    }

    private int[] columns() {
        int[] columns = new int[rows.size()];
        if (rows.isEmpty()) {
            return columns;
        }
        long start = rows.get(0).time;
        long end = rows.get(rows.size() - 1).time;
        long atTheEnd = rows.stream().filter(row -> row.time == end).count();
        long room = BAND * Math.max(1, Math.round((double) COLUMNS_A_MARK * rows.size() / BAND)) - atTheEnd;
        long span = Math.max(1, end - start);
        // A whole number of columns a tick keeps an even rhythm looking even, and is worth up to a quarter of the room.
        long used = room % span <= room / 4 ? room - room % span : room;
        for (int i = 0; i < columns.length; i++) {
            int ideal = (int) ((rows.get(i).time - start) * used / span);
            columns[i] = i == 0 ? ideal : Math.max(ideal, columns[i - 1] + 1);
        }
        return columns;
    }

    /** Returns the marks of a band that get their time on the axis: each first of its tick for which there is room. */
    public static List<Mark> labelled(List<Mark> band) {
        List<Mark> labelled = new ArrayList<>();
        int free = 0;
        long previous = -1;
        for (Mark mark : band) {
            if (mark.time != previous && mark.column >= free) {
                labelled.add(mark);
                free = mark.column + Long.toString(mark.time).length() + 1;
            }
            previous = mark.time;
        }
        return labelled;
    }

    /** Returns a character for each kind of action, in order of appearance: a letter of its own name if one is free. */
    public Map<String, Character> symbols() {
        Map<String, Character> symbols = new LinkedHashMap<>();
        for (Row row : rows) {
            symbols.computeIfAbsent(
                    row.kind,
                    kind -> row.actor == WORLD
                            ? '#'
                            : (char) (kind + SPARE_SYMBOLS)
                                    .chars()
                                    .filter(c -> SPARE_SYMBOLS.indexOf(c) >= 0 && !symbols.containsValue((char) c))
                                    .findFirst()
                                    .orElse('*'));
        }
        return symbols;
    }
}
