package dev.turnwheel.achra;

import static dev.turnwheel.achra.AchraScheduler.GAME_TURN;
import static dev.turnwheel.achra.AchraScheduler.TURN;

import dev.turnwheel.Fraction;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.analysis.Member;
import dev.turnwheel.analysis.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The speeds at which a player gains a turn. */
final class Breakpoints {
    private static final int MOST_ANSWERS = 10;

    private Breakpoints() {}

    static Fraction turnsPerGameTurn(long speed) {
        return Fraction.of(GAME_TURN * speed, speed + TURN);
    }

    static Table table(List<Member> cast) {
        Table table = Table.of("Achra: the least speed for each number of turns", "turns", "entry", "steady")
                .chartAsLines("Turns", "Least speed");
        for (long turns = 1; turns < GAME_TURN; turns++) {
            long steady = steady(turns);
            long entry = entry(turns);
            table.addRow(turns, entry == 0 ? "" : (Object) entry, steady);
            if (entry != 0) {
                table.addPoint("entry: before a floor's first game turn", Long.toString(turns), (double) entry);
            }
            table.addPoint("steady: on average in a game turn", Long.toString(turns), (double) steady);
        }
        Set<Traits> answered = new HashSet<>();
        for (Member member : cast) {
            if (answered.size() < MOST_ANSWERS && answered.add(member.traits())) {
                table.addAnswer(answer(member));
            }
        }
        return table;
    }

    /** Turns = 21s/(s+100), solved for s. */
    private static long steady(long turns) {
        return ceiling(TURN * turns, GAME_TURN - turns);
    }

    /** The first turn is free, and the checks without a turn must refill enough for the others. It is 0 if none can. */
    private static long entry(long turns) {
        long refills = GAME_TURN - 1 - turns;
        return refills <= 0 ? 0 : Math.max(1, ceiling(TURN * (turns - 1), refills));
    }

    private static String answer(Member member) {
        if (member.traits().get(Traits.PACE, 100) == 0) {
            return "Pace 0 gives " + member.name() + " no turn at all.";
        }
        long speed = AchraScheduler.speedOf(member.traits());
        Fraction turns = turnsPerGameTurn(speed);
        long next = turns.floor() + 1;
        // Rounded down, so that a speed just short of a breakpoint does not seem to reach it.
        String shown = Fraction.of(turns.times(Fraction.of(100)).floor(), 100).toDecimal(2);
        boolean player = member.traits().get(Traits.ROLE, Role.ENEMY) == Role.PLAYER;
        long first = turnsOnEntry(speed, player ? TURN : 1);
        return "Speed " + speed + " gives " + member.name() + " " + (shown.equals("1") ? "1 turn" : shown + " turns")
                + " in each game turn" + (turns.isWhole() ? "" : " on average")
                + (next < GAME_TURN
                        ? ", and " + next + " from speed " + steady(next)
                        : ", and no speed reaches " + next)
                + ". In a floor's first 20 checks it gives " + first
                + (player && entry(first + 1) != 0 ? ", and " + (first + 1) + " from speed " + entry(first + 1) : "")
                + ".";
    }

    private static long turnsOnEntry(long speed, long start) {
        long turns = 0;
        long counter = start;
        for (int check = 1; check < GAME_TURN; check++) {
            turns += counter >= TURN ? 1 : 0;
            counter += counter >= TURN ? -TURN : speed;
        }
        return turns;
    }

    private static long ceiling(long numerator, long denominator) {
        return (numerator + denominator - 1) / denominator;
    }
}
