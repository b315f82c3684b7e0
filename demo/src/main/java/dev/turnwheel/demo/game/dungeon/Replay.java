package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Plays a copy of the game in a scripted order of turns, where the clock would use the real dice. The copy's clock only
 * keeps the statuses. A forecast cannot know of a stun that a blow will bring, so this takes those turns away itself.
 */
final class Replay {
    private static final int MOST_TURNS_LOST = 2;

    final World world;

    private final ClockCallbacks callbacks;
    private final Map<Long, Order> orders;

    Replay(World world) {
        this.world = world;
        this.callbacks = new ClockCallbacks(world);
        this.orders = world.drafts;
        for (Creature creature : world.floor.creatures) {
            // The script has the turns that these stuns take.
            shakeOff(creature);
            if (orders.containsKey(creature.id)) {
                creature.stance = Creature.Stance.READY;
            }
        }
    }

    /** Plays to the party's next choice, and returns how many steps that took. */
    int follow(Script script) {
        int taken = 0;
        for (int lost = 0; ; lost++) {
            List<Script.Step> steps = script.steps(lost);
            for (; taken < steps.size() && world.outcome == null; taken++) {
                Script.Step step = steps.get(taken);
                world.log.time = step.time();
                world.log.certain = step.certain();
                if (step.kind() == Event.CHOICE) {
                    break;
                }
                take(step);
            }
            if (world.outcome != null) {
                return taken;
            }
            if (lost == MOST_TURNS_LOST || !isHeldDown()) {
                world.log.add(world, world.asked.id, Beat.Kind.CHOICE, "");
                return taken;
            }
        }
    }

    private boolean isHeldDown() {
        boolean othersChoose = world.book.defersActs() && world.floor.party().size() > 1;
        return !othersChoose && world.asked.awake && world.clock.isStunned(world.asked);
    }

    private void take(Script.Step step) {
        Creature actor = world.floor.byId(step.actor());
        if (step.kind() == Event.WORLD_TURN) {
            world.log.add(world, Beat.WORLD, Beat.Kind.WORLD_TURN, "");
        } else if (actor == null) {
            return;
        } else if (step.kind() == Event.TIMER) {
            if (Statuses.isCooldown(step.action().kind())) {
                world.clock.cancel(actor, step.action().kind());
            }
            callbacks.fire(step.action().kind());
        } else if (step.kind() == Event.EXPIRY) {
            world.clock.cancel(actor, step.action().kind());
        } else if (step.kind() == Event.LOST_TURN || shakeOff(actor)) {
            world.loseTurn(actor);
        } else {
            callbacks.carryOut(
                    actor, orderOf(actor, step.action()), step.action().kind());
        }
    }

    /** Ends a creature's stuns, and says whether it had any. */
    private boolean shakeOff(Creature creature) {
        return creature.awake && world.clock.isStunned(creature) && world.clock.unstun(creature);
    }

    private Order orderOf(Creature actor, Action action) {
        Optional<Order> given = Optional.ofNullable(orders.get(actor.id)).or(() -> Actions.order(action));
        if (given.isEmpty()) {
            actor.stance = Creature.Stance.READY;
        }
        if (actor.side != Creature.Side.PARTY) {
            return callbacks.tactics.decide(actor);
        }
        if (!world.book.defersActs()) {
            orders.remove(actor.id);
        }
        return callbacks.lookAgain(actor, given.orElseGet(() -> callbacks.tactics.suggest(actor)));
    }
}
