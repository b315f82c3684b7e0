package dev.turnwheel.demo.tools.scenario;

/** Makes plain spaces of those that look the same to a person and that the YAML parser would stumble on. */
final class Spacing {
    private static final char NO_BREAK_SPACE = 0xa0;

    private Spacing() {}

    /** A tab that indents a line of YAML stays, to be refused: how deep it goes depends on the editor. */
    static String plain(String given) {
        String text = given.replace(NO_BREAK_SPACE, ' ');
        if (text.indexOf('\t') < 0 || text.stripLeading().startsWith("{")) {
            return text.replace('\t', ' ');
        }
        StringBuilder plain = new StringBuilder(text.length());
        text.lines().forEach(line -> {
            String content = line.stripLeading();
            if (!content.isEmpty()) {
                String indent = line.substring(0, line.length() - content.length());
                plain.append(content.startsWith("#") ? indent.replace('\t', ' ') : indent);
            }
            plain.append(content.replace('\t', ' ')).append('\n');
        });
        return plain.toString();
    }
}
