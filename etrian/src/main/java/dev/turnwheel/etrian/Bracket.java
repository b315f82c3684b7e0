package dev.turnwheel.etrian;

import dev.turnwheel.spi.Entry;

/** The four brackets of a round, each with room for the three priorities of the older formulas. */
enum Bracket {
    FIRST_LIMITS(10),
    COMMANDS(20),
    LAST_LIMITS(30),
    END(40);

    /** It goes into saves. */
    private final int base;

    Bracket(int base) {
        this.base = base;
    }

    int number(Priority priority) {
        return base + (priority == Priority.FIRST ? 1 : priority == Priority.NORMAL ? 2 : 3);
    }

    boolean holds(Entry entry) {
        return entry.bracket() / 10 == base / 10;
    }

    static Priority priority(Entry entry) {
        return entry.bracket() % 10 == 1 ? Priority.FIRST : entry.bracket() % 10 == 2 ? Priority.NORMAL : Priority.LAST;
    }
}
