package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Reason;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.content.FloorPlan;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Species;
import dev.turnwheel.demo.game.map.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that changes in a game, and the few operations that keep the floor and the clock in step. */
final class World {
    private static final int EARSHOT = 2;

    final Setup setup;
    final Content content;
    final Journal journal = new Journal();
    final List<Item> pack = new ArrayList<>();
    final Creature hero;
    Floor floor;
    TurnClock<Creature> clock;
    /** The member of the party whose choice the clock is waiting for. */
    Creature asked;

    @Nullable
    Outcome outcome;

    long nextId;
    /** The id of the foe that the player last picked. */
    long focus;

    int experience;
    int kills;

    World(Setup setup, Floor floor, Creature hero, TurnClock<Creature> clock) {
        this.setup = setup;
        this.content = setup.content();
        this.floor = floor;
        this.hero = hero;
        this.asked = hero;
        this.clock = clock;
        listen();
    }

    /** Subscribes to the clock, which is a new one on each floor. */
    void listen() {
        clock.keepReasons(true);
        clock.on(Event.ACT, event -> note(event, Actions.label(event.action())));
        clock.on(Event.LOST_TURN, event -> {
            event.actor().stance = Creature.Stance.READY;
            note(event, "turn lost");
        });
        clock.on(Event.EXPIRY, event -> {
            String name = event.action().kind();
            // Each bite puts on a dose of its own, and the status lasts until the last has run out.
            if (event.actor().equals(hero)
                    && !name.equals(Statuses.WARY)
                    && clock.timeLeft(hero, name).isEmpty()) {
                journal.say(name.equals(Statuses.STUN) ? "you can move again." : "you are no longer " + name + ".");
            }
        });
    }

    private void note(Event<Creature> event, String action) {
        if (floor.shows(event.actor())) {
            Reason reason = event.reason().orElse(Reason.saying(""));
            journal.note(new Journal.Turn(event.time(), CreatureNames.name(floor, event.actor()), action, reason));
        }
    }

    /** Tells the player what a creature does, with the verb as for "you". */
    void tell(Creature subject, String verb, String rest) {
        journal.tell(title(subject), verb, rest);
    }

    String title(Creature creature) {
        return CreatureNames.title(floor, creature);
    }

    Traits traits(Creature creature) {
        return creature.traits(floor.isSwimming(creature, creature.cell));
    }

    /** Puts a creature on the clock, and says whether the ruleset had room for it. */
    boolean wake(Creature creature) {
        try {
            clock.addWithId(creature.id, creature, traits(creature));
            creature.awake = true;
        } catch (BadTraitsException full) {
            // Some rules seat only so many a side. A sleeper is tried again whenever the party looks.
            if (creature.side == Creature.Side.PARTY) {
                throw full;
            }
        }
        return creature.awake;
    }

    /** Brings a new creature into play near a place, if there is room. */
    Optional<Creature> summon(String species, Creature.Side side, Cell near) {
        Optional<Creature> called = floor.freeNear(near)
                .map(cell -> new Creature(nextId++, content.species(species), side, cell))
                .filter(this::wake);
        called.ifPresent(floor.creatures::add);
        return called;
    }

    void remove(Creature creature) {
        floor.creatures.remove(creature);
        clock.remove(creature);
        creature.awake = false;
    }

    void move(Creature creature, Cell to) {
        boolean swam = floor.isSwimming(creature, creature.cell);
        creature.cell = to;
        if (creature.awake && swam != floor.isSwimming(creature, to)) {
            clock.setBaseTraits(creature, traits(creature));
        }
    }

    /** Updates the party's sight, and wakes whoever comes into it, together with those who stand close by. */
    void look() {
        floor.look();
        for (Creature seen : floor.creatures) {
            if (!seen.awake && floor.shows(seen) && wake(seen)) {
                tell(seen, seen.isFoe() ? "notice" : "join", " you.");
                for (Creature near : floor.creatures) {
                    if (!near.awake && near.isFoe() && !floor.shows(near) && near.cell.distance(seen.cell) <= EARSHOT) {
                        wake(near);
                    }
                }
            }
        }
    }

    void end(boolean won, String cause) {
        if (outcome == null) {
            outcome = new Outcome(won, cause);
            clock.halt();
        }
    }

    String place() {
        return setup.trial().map(trial -> "the trial " + trial.name()).orElseGet(() -> plan().name());
    }

    /** Returns the plan of this floor, which a trial does not follow. */
    FloorPlan plan() {
        return content.floors().get(floor.depth - 1);
    }

    /** Returns who waits on this floor in place of the stairs, if anyone does. */
    Optional<Species> boss() {
        return setup.trial().isPresent() || plan().boss().isEmpty()
                ? Optional.empty()
                : Optional.of(content.species(plan().boss()));
    }
}
