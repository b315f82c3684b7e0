package dev.turnwheel.demo.tools.report;

import java.util.List;

/** Writes CSV in which no text is a formula to a spreadsheet. */
final class CsvRows implements Rows {
    private static final String FORMULA_STARTS = "=+-@";

    private final Output out;

    CsvRows(List<String> columns, Output out) {
        this.out = out;
        add(columns);
    }

    @Override
    public void add(List<?> cells) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            Object cell = cells.get(i);
            line.append(i == 0 ? "" : ",").append(cell instanceof String text ? field(text) : cell);
        }
        out.write(line.append('\n').toString());
    }

    private static String field(String given) {
        String text = Escapes.visible(given);
        // Where the list separator is a semicolon, a spreadsheet starts a cell after one, even inside quotes.
        if (text.indexOf(';') >= 0) {
            text = text.replaceAll(";(?=[\\s\"]*[=+\\-@])", ";'");
        }
        String start = text.stripLeading();
        if (!start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0) {
            text = "'" + text;
        }
        return text.indexOf(',') >= 0 || text.indexOf('"') >= 0 ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    @Override
    public void close() {
        out.flush();
    }
}
