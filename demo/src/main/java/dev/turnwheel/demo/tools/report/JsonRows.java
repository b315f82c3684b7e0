package dev.turnwheel.demo.tools.report;

import java.util.List;

/** Writes a JSON array with one object on each line. An empty cell is null, and a chance is a string. */
final class JsonRows implements Rows {
    private final List<String> names;
    private final Output out;
    private boolean first = true;

    JsonRows(List<String> columns, Output out) {
        this.names = columns.stream().map(JsonRows::string).toList();
        this.out = out;
        out.write("[");
    }

    @Override
    public void add(List<?> cells) {
        StringBuilder line = new StringBuilder(first ? "\n  {" : ",\n  {");
        first = false;
        for (int i = 0; i < cells.size(); i++) {
            line.append(i == 0 ? "" : ", ").append(names.get(i)).append(": ").append(value(cells.get(i)));
        }
        out.write(line.append('}').toString());
    }

    private static String value(Object cell) {
        String text = cell.toString();
        if (cell instanceof Number) {
            return text;
        }
        return text.isEmpty() ? "null" : string(text);
    }

    private static String string(String text) {
        return '"' + Escapes.visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    @Override
    public void close() {
        out.write(first ? "]\n" : "\n]\n");
        out.flush();
    }
}
