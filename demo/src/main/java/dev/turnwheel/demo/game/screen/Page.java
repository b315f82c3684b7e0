package dev.turnwheel.demo.game.screen;

import java.util.ArrayList;
import java.util.List;

/** Text that covers the map until it is closed. What does not fit goes on further leaves. */
public record Page(String title, List<String> lines) {
    /** A line that starts a new leaf. */
    static final String NEW_LEAF = "\f";

    private static final int WIDEST = 100;

    /** Returns how many leaves it takes in a window. */
    public int leaves(int width, int height) {
        return layOut(width, height).size();
    }

    /** Draws one leaf, with a line at the foot that names the keys. */
    public void draw(Frame frame, int leaf, String keys) {
        List<List<String>> leaves = layOut(frame.width(), frame.height());
        int shown = Math.min(leaf, leaves.size() - 1);
        frame.write(
                1, 0, title + (leaves.size() > 1 ? " (" + (shown + 1) + " of " + leaves.size() + ")" : ""), Ink.BOLD);
        int y = 2;
        for (String line : leaves.get(shown)) {
            frame.write(1, y++, line, Ink.PLAIN);
        }
        frame.write(1, frame.height() - 1, (shown + 1 < leaves.size() ? "Space: more.  " : "") + keys, Ink.CYAN);
    }

    private List<List<String>> layOut(int width, int height) {
        List<List<String>> leaves = new ArrayList<>();
        List<String> leaf = new ArrayList<>();
        leaves.add(leaf);
        for (String line : lines) {
            for (String part : Prose.wrap(line, Math.min(WIDEST, width - 2))) {
                if (part.equals(NEW_LEAF) || leaf.size() >= height - 3) {
                    leaf = new ArrayList<>();
                    leaves.add(leaf);
                }
                if (!part.equals(NEW_LEAF)) {
                    leaf.add(part);
                }
            }
        }
        return leaves;
    }
}
