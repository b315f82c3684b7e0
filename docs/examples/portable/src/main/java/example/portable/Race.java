package example.portable;

import dev.turnwheel.Action;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.standard.Standard;

/** The smallest program: a hare takes two turns for each of a tortoise's. */
public final class Race {
    private Race() {}

    public static void main(String[] args) {
        TurnClock<String> clock = TurnClock.of(Standard.queue(), 1);
        clock.add("tortoise", Traits.of(Standard.Queue.SPEED, 100));
        clock.add("hare", Traits.of(Standard.Queue.SPEED, 200));
        for (int turn = 0; turn < 3; turn++) {
            System.out.println(clock.next() + " moves at " + clock.now());
            clock.spend(Action.of("move"));
        }
    }
}
