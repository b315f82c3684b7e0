package dev.turnwheel.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnwheel.Event;
import java.util.List;

/** What the suites that every ruleset runs have in common: a cast, and ways to watch it that suit any ruleset. */
abstract class UnderARuleset {
    protected abstract Play newPlay();

    /** A player P and enemies of equal pace. Under Etrian their agility, too far apart for rolls, gives the order. */
    final Play with(String... enemies) {
        Play play = newPlay().add("P", "role=player; etrian.agi=1");
        for (int i = 0; i < enemies.length; i++) {
            play.add(enemies[i], "etrian.agi=" + (100 - 10 * i));
        }
        return play;
    }

    final boolean isUnder(String... rulesets) {
        return List.of(rulesets).contains(newPlay().clock.rules().rulebook().name());
    }

    final void assumeTwoCallLoop() {
        assumeFalse(newPlay().clock.rules().rulebook().defersActs(), "others act between a choice and its act");
    }

    final void assumeMonstersWait() {
        assumeTrue(with("M").clock.timeUntil("M").isPresent(), "a monster's turn depends on the player's choice");
    }

    /** Plays up to the end of the actor's next act, and returns its time. */
    static long untilActOf(Play play, String actor) {
        long before = play.count(actor);
        for (int i = 0; i < 200 && play.count(actor) == before; i++) {
            play.run(1);
        }
        assertThat(play.count(actor)).as("acts of " + actor).isGreaterThan(before);
        return play.clock.now();
    }

    /** Adds to the log each event of these kinds, as "actor:kind". */
    static void log(Play play, Event.Kind... kinds) {
        for (Event.Kind kind : kinds) {
            play.clock.on(kind, event -> play.log.add(event.actor() + ":" + kind));
        }
    }

    static String logOf(Play play, String actor) {
        return String.join(
                " ", play.log.stream().filter(entry -> entry.startsWith(actor)).toList());
    }
}
