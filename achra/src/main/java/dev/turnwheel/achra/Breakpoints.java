package dev.turnwheel.achra;

import static dev.turnwheel.achra.AchraScheduler.GAME_TURN;
import static dev.turnwheel.achra.AchraScheduler.TURN;

import dev.turnwheel.Fraction;
import dev.turnwheel.analysis.Table;

/** The speeds at which a player gains a turn. */
final class Breakpoints {
    private Breakpoints() {}

    static Fraction turnsPerGameTurn(long speed) {
        return Fraction.of(GAME_TURN * speed, speed + TURN);
    }

    static Table table() {
        Table table = Table.of("Achra: the least speed for each number of turns", "turns", "entry", "steady")
                .chartAsLines("Turns", "Least speed");
        for (long turns = 1; turns < GAME_TURN; turns++) {
            // Turns = 21s/(s+100), solved for s.
            long steady = ceiling(TURN * turns, GAME_TURN - turns);
            // The first turn is free. The checks without a turn must refill enough for the others.
            long refills = GAME_TURN - 1 - turns;
            long entry = refills == 0 ? 0 : Math.max(1, ceiling(TURN * (turns - 1), refills));
            table.addRow(turns, entry == 0 ? "" : (Object) entry, steady);
            if (entry != 0) {
                table.addPoint("entry: before a floor's first game turn", Long.toString(turns), (double) entry);
            }
            table.addPoint("steady: on average in a game turn", Long.toString(turns), (double) steady);
        }
        return table;
    }

    private static long ceiling(long numerator, long denominator) {
        return (numerator + denominator - 1) / denominator;
    }
}
