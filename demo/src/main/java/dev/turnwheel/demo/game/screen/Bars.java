package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.dungeon.Creature;

/** Health as bars. */
final class Bars {
    private Bars() {}

    /** Shows the health that is there, what rest would bring back, and the wounds. */
    static Line health(Creature creature, boolean rests, int width) {
        int health = cells(creature.health(), creature.maxHealth(), width);
        int rested = health == 0 || !rests ? health : cells(creature.restedHealth(), creature.maxHealth(), width);
        return Line.of("▇".repeat(health), colour(creature))
                .add("▒".repeat(rested - health), colour(creature).faded(50))
                .add("░".repeat(width - rested), Ink.RED.faded(50));
    }

    /** Shows the health that will be left, and hollow, what is about to go. */
    static Line forecast(Creature creature, int loss, int width) {
        int health = cells(creature.health(), creature.maxHealth(), width);
        int kept = cells(Math.max(0, creature.health() - loss), creature.maxHealth(), width);
        return Line.of("■".repeat(kept), creature.isFoe() ? Ink.RED.faded(15) : colour(creature))
                .add("□".repeat(health - kept), Ink.GOLD)
                .add("·".repeat(width - health), Ink.FAINT);
    }

    private static Ink colour(Creature creature) {
        int percent = 100 * creature.health() / creature.maxHealth();
        return percent > 60 ? Ink.GREEN : percent > 30 ? Ink.YELLOW : Ink.RED;
    }

    /** It rounds up, so that only the dead have an empty bar. */
    private static int cells(int part, int whole, int width) {
        return Math.min(width, (width * part + whole - 1) / whole);
    }
}
