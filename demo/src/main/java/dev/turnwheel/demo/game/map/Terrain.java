package dev.turnwheel.demo.game.map;

/** What a cell is made of. The glyphs are also how maps are written in content and in saved games. */
public enum Terrain {
    WALL('#', "a wall"),
    FLOOR('.', "the floor"),
    WATER('~', "shallow water, where swimmers are faster"),
    STAIRS('>', "the stairs down");

    private final char glyph;
    private final String description;

    Terrain(char glyph, String description) {
        this.glyph = glyph;
        this.description = description;
    }

    static Terrain of(char glyph) {
        for (Terrain terrain : values()) {
            if (terrain.glyph == glyph) {
                return terrain;
            }
        }
        throw new IllegalArgumentException("No terrain is drawn as '" + glyph + "'");
    }

    public char glyph() {
        return glyph;
    }

    public String description() {
        return description;
    }
}
