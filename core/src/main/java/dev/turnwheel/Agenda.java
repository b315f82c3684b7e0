package dev.turnwheel;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The turns that are under way: the scheduler's, and those that the game has put ahead of it. */
final class Agenda {
    final Turn main = new Turn();
    final ArrayDeque<Turn> ahead = new ArrayDeque<>(1);
    /** The first of those ahead, in a field since each step asks for it. */
    private @Nullable Turn first;
    /** Free and extra acts since the last paid one. */
    int unpaid;
    /** The actor that the two-call loop handed out has left, and its spend is still to come. */
    boolean orphaned;
    /** When a player last gave a choice. */
    long lastInput;

    Turn current() {
        return first == null || main.hasBegun() ? main : first;
    }

    boolean isActing(Entity entity) {
        Turn turn = current();
        return turn.hasBegun() && turn.index == entity.index;
    }

    /** Queues an extra act, or with a pending action an extra turn. */
    void putAhead(Entity entity, Action action) {
        Turn turn = new Turn();
        turn.start(
                entity,
                action.isPending() ? Turn.EXTRA_TURN : Turn.EXTRA_ACT,
                action.isPending() ? Turn.ASKING : Turn.CHOSEN);
        turn.action = action;
        putAhead(turn);
    }

    void putAhead(Turn turn) {
        ahead.add(turn);
        first = ahead.peek();
    }

    void end(Turn turn) {
        turn.phase = Turn.OVER;
        if (turn != main) {
            ahead.remove(turn);
            first = ahead.peek();
        }
    }

    void forget(Entity entity) {
        orphaned |= isActing(entity) && current().phase == Turn.HANDED;
        if (main.index == entity.index) {
            main.phase = Turn.OVER;
            main.began = null;
        }
        if (!ahead.isEmpty()) {
            ahead.removeIf(turn -> turn.index == entity.index);
            first = ahead.peek();
        }
    }

    void copyFrom(Agenda original) {
        main.copyFrom(original.main);
        for (Turn turn : original.ahead) {
            Turn copy = new Turn();
            copy.copyFrom(turn);
            putAhead(copy);
        }
        unpaid = original.unpaid;
        orphaned = original.orphaned;
        lastInput = original.lastInput;
    }
}
