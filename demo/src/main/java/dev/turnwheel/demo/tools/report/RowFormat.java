package dev.turnwheel.demo.tools.report;

import java.util.List;
import java.util.Locale;

/** A way to write rows. */
public enum RowFormat {
    /** Aligned columns, for people. */
    TABLE,
    /** A header and comma-separated rows. */
    CSV,
    /** An array with an object for each row. */
    JSON,
    /** An object on each line, so that the rows of several runs are one stream. */
    JSONL;

    /** Starts rows with these columns. */
    public RowWriter open(List<String> columns, Output out) {
        return switch (this) {
            case TABLE -> new TableRows(columns, out);
            case CSV -> new CsvRows(columns, out);
            case JSON, JSONL -> new JsonRows(columns, out, this == JSON);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
