package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.dungeon.Creature;

/**
 * How a character is shown. Ink only ever repeats what the characters say, so a frame loses nothing without it.
 *
 * @param colour as 0xRRGGBB
 * @param paper the colour behind it
 * @param stress what stands for the colours where there are none
 */
public record Ink(int colour, int paper, Stress stress) {
    /** What a terminal can do without colour. */
    public enum Stress {
        FAINT,
        NONE,
        BOLD,
        INVERSE
    }

    public static final int NIGHT = 0x0b0c12;
    static final int BAND = 0x1b1d2a;

    public static final Ink PLAIN = of(0xc9c6bc, Stress.NONE);
    public static final Ink DIM = of(0x80849a, Stress.NONE);
    public static final Ink FAINT = of(0x474b63, Stress.FAINT);
    public static final Ink BOLD = of(0xffffff, Stress.BOLD);
    public static final Ink GOLD = of(0xffd166, Stress.BOLD);
    public static final Ink RED = of(0xff6b5e, Stress.NONE);
    public static final Ink GREEN = of(0x7fd88a, Stress.NONE);
    public static final Ink YELLOW = of(0xe8b85c, Stress.NONE);
    public static final Ink BLUE = of(0x7fa6ff, Stress.NONE);
    public static final Ink MAGENTA = of(0xdb8cf0, Stress.NONE);
    public static final Ink CYAN = of(0x6fd3de, Stress.NONE);
    public static final Ink ALARM = new Ink(0xffffff, 0xb3261e, Stress.INVERSE);
    public static final Ink INVERSE = new Ink(NIGHT, 0xffd166, Stress.INVERSE);

    private static Ink of(int colour, Stress stress) {
        return new Ink(colour, NIGHT, stress);
    }

    static Ink of(Creature creature) {
        Ink ink = switch (creature.species().colour()) {
            case "red" -> RED;
            case "green" -> GREEN;
            case "yellow" -> YELLOW;
            case "blue" -> BLUE;
            case "magenta" -> MAGENTA;
            case "cyan" -> CYAN;
            default -> BOLD;
        };
        return of(ink.colour, Stress.BOLD);
    }

    /** Returns the colour that lies so many percent of the way from one to another. */
    static int mix(int from, int to, int percent) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = from >> shift & 0xff;
            mixed |= (start + ((to >> shift & 0xff) - start) * percent / 100) << shift;
        }
        return mixed;
    }

    Ink on(int otherPaper) {
        return new Ink(colour, otherPaper, stress);
    }

    Ink faded(int percent) {
        return new Ink(mix(colour, NIGHT, percent), mix(paper, NIGHT, percent), Stress.FAINT);
    }
}
