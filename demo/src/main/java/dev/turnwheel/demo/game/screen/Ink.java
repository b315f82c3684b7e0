package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.dungeon.Creature;

/** How a character is shown. Ink only ever repeats what the characters say, so a frame loses nothing without it. */
public enum Ink {
    PLAIN("0", "0"),
    DIM("0;90", "0"),
    BOLD("0;1", "0;1"),
    RED("0;91", "0"),
    GREEN("0;32", "0"),
    YELLOW("0;33", "0"),
    BLUE("0;94", "0"),
    MAGENTA("0;95", "0"),
    CYAN("0;36", "0"),
    ALARM("0;1;97;41", "0;7"),
    INVERSE("0;7", "0;7");

    private final String colour;
    private final String mono;

    Ink(String colour, String mono) {
        this.colour = colour;
        this.mono = mono;
    }

    static Ink of(Creature creature) {
        return switch (creature.species().colour()) {
            case "red" -> RED;
            case "green" -> GREEN;
            case "yellow" -> YELLOW;
            case "blue" -> BLUE;
            case "magenta" -> MAGENTA;
            case "cyan" -> CYAN;
            default -> BOLD;
        };
    }

    /** Returns the ANSI sequence that selects it. */
    public String escape(boolean inColour) {
        return "\u001b[" + (inColour ? colour : mono) + "m";
    }
}
