package dev.turnwheel.demo.game.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Merges several guesses at the future into one list, counting how often each act came. */
final class Tally {
    /** A creature's nth act on one side of the commanded act. */
    private static final class Slot {
        final Optional<Creature> actor;
        final boolean early;
        int lastGuess;
        int guesses;
        int places;

        Slot(Optional<Creature> actor, boolean early) {
            this.actor = actor;
            this.early = early;
        }
    }

    private final List<Slot> slots = new ArrayList<>();
    private int guess;
    private int weight;
    private int place;

    /** Starts a guess that stands for {@code weight} of them. */
    void startGuess(int weight) {
        this.weight = weight;
        guess++;
        place = 0;
    }

    void count(Optional<Creature> actor, boolean early) {
        Slot slot = unused(actor, early);
        slot.lastGuess = guess;
        slot.guesses += weight;
        slot.places += weight * place++;
    }

    private Slot unused(Optional<Creature> actor, boolean early) {
        for (Slot slot : slots) {
            if (slot.lastGuess != guess && slot.early == early && slot.actor.equals(actor)) {
                return slot;
            }
        }
        Slot slot = new Slot(actor, early);
        slots.add(slot);
        return slot;
    }

    /** Returns the early acts and then the others, each in order of their mean place. */
    List<Outlook.Reply> replies() {
        slots.sort((a, b) -> a.early != b.early
                ? Boolean.compare(b.early, a.early)
                : Integer.compare(a.places * b.guesses, b.places * a.guesses));
        List<Outlook.Reply> replies = new ArrayList<>();
        for (Slot slot : slots) {
            replies.add(new Outlook.Reply(slot.actor, slot.early, slot.guesses));
        }
        return replies;
    }
}
