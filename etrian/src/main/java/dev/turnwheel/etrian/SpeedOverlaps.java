package dev.turnwheel.etrian;

import dev.turnwheel.spi.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** For a forecast: finds the entries of a round whose place the rolls could change. */
final class SpeedOverlaps {
    private record Range(Entry entry, long least, long most) {}

    private final List<Range> ranges = new ArrayList<>();

    void add(Entry entry, long least, long most) {
        ranges.add(new Range(entry, least, most));
    }

    /** An entry is in doubt if its range of speeds meets another's in its bracket. */
    void mark() {
        ranges.sort(
                Comparator.<Range>comparingInt(range -> range.entry.bracket()).thenComparingLong(Range::least));
        Range highest = null;
        for (Range range : ranges) {
            boolean meets =
                    highest != null && highest.entry.bracket() == range.entry.bracket() && range.least <= highest.most;
            if (highest != null && meets) {
                highest.entry.doubt();
                range.entry.doubt();
            }
            if (highest == null || !meets || range.most > highest.most) {
                highest = range;
            }
        }
        ranges.clear();
    }
}
