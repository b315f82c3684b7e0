package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Trial;
import java.util.Optional;

/** Starts a game, and takes the party from floor to floor. Each floor has a clock of its own. */
final class Descent {
    static final String PULSE = "pulse";
    static final String HUNT = "hunt";
    static final String COLLAPSE = "collapse";

    private final World world;

    Descent(World world) {
        this.world = world;
    }

    static World begin(Setup setup) {
        Optional<Trial> trial = setup.trial();
        Floor floor = trial.isPresent() ? FloorBuilder.arrange(setup, trial.get()) : FloorBuilder.generate(setup, 1);
        if (trial.isEmpty()) {
            floor.creatures.add(
                    0, FloorBuilder.create(setup.content(), 1, "hero", Creature.Side.PARTY, floor.entrance));
        }
        World world = new World(setup, floor, floor.creatures.get(0), setup.clockFor(1));
        for (Creature creature : floor.creatures) {
            if (trial.isPresent() || creature.side == Creature.Side.PARTY) {
                world.wake(creature);
            }
        }
        if (trial.isPresent()) {
            trial.get().pack().forEach(name -> world.pack.add(setup.content().item(name)));
            if (trial.get().collapses()) {
                world.clock.after(world.hero, Span.worldTurns(1), Action.of(COLLAPSE));
            }
            world.journal.say(trial.get().summary());
        } else {
            world.clock.every(world.hero, Span.worldTurns(1), Action.of(PULSE));
            world.journal.say("five floors down, the Timekeeper is winding the world's last hour. Stop him."
                    + " Press o to explore, and ? for help.");
        }
        new Descent(world).settle();
        return world;
    }

    void descend() {
        if (world.setup.trial().isPresent()) {
            leaveTrial(world.setup.trial().get());
            return;
        }
        Floor below = FloorBuilder.generate(world.setup, world.floor.depth + 1);
        TurnClock<Creature> clock = world.setup.clockFor(below.depth);
        world.clock.cancel(world.hero, HUNT);
        int arrived = 0;
        for (Creature friend : world.floor.creatures) {
            if (!friend.isFoe() && friend.awake) {
                friend.cell = below.freeNear(below.entrance).orElseThrow();
                friend.health = friend.maxHealth();
                friend.battering = 0;
                below.creatures.add(arrived++, friend);
                world.clock.moveTo(friend, clock);
            }
        }
        world.floor = below;
        world.clock = clock;
        world.listen();
        world.journal.say("you go down to " + world.place() + ", and your wounds close.");
        world.boss().ifPresent(boss -> world.journal.say(boss.title() + " is somewhere on this floor."));
        settle();
    }

    /** A world turn that falls on the same tick as the stairs are taken still counts. */
    private void leaveTrial(Trial trial) {
        if (trial.collapses() && new Outlook(world).isWorldTurnDue()) {
            collapse();
        } else {
            world.journal.say("you reach the stairs.");
            world.end(true, "passed " + world.place());
        }
    }

    private void settle() {
        world.nextId = world.floor.depth * FloorBuilder.IDS_PER_FLOOR + world.floor.creatures.size();
        if (world.setup.trial().isEmpty()) {
            world.clock.every(world.hero, Span.worldTurns(world.plan().patience()), Action.of(HUNT));
        } else {
            world.floor.grid.openCells().forEach(cell -> cell.neighbours().forEach(world.floor.known::add));
        }
        world.look();
    }

    void sendHunter() {
        world.summon(world.plan().hunter(), Creature.Side.FOE, world.floor.entrance)
                .ifPresent(hunter -> world.journal.say("a bell tolls. You have lingered, and something is coming."));
    }

    void collapse() {
        world.journal.say("the world takes its turn, and the roof comes down.");
        world.end(false, "buried by the world's turn in " + world.place());
    }
}
