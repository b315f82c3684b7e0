package dev.turnwheel.demo.game.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an order leads to, from now until the one who is asked chooses again.
 *
 * <p>Its ranges span the forecast's guesses and also what will really happen, which is played unseen on a fork. So a
 * rare roll that no guess met still lies within them, and nothing says which of the outcomes is the real one.
 */
public final class Prospect {
    /** The least and the most. */
    public record Range(long least, long most) {}

    private final World world;
    private final List<Playout> guesses;
    private final Supplier<Playout> truth;
    private @Nullable List<Playout> all;

    /** @param guesses none if no dice have a say, or if a forecast cannot follow the order */
    Prospect(World world, List<Playout> guesses, Supplier<Playout> truth) {
        this.world = world;
        this.guesses = guesses.isEmpty() ? List.of(truth.get()) : guesses;
        this.truth = truth;
        this.all = guesses.isEmpty() ? this.guesses : null;
    }

    /** Returns the ways that it could go, each with its weight. */
    public List<Playout> guesses() {
        return guesses;
    }

    private List<Playout> all() {
        if (all == null) {
            all = new ArrayList<>(guesses);
            all.add(truth.get());
        }
        return all;
    }

    public Range range(ToLongFunction<Playout> measure) {
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        for (Playout playout : all()) {
            long value = measure.applyAsLong(playout);
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        return new Range(least, most);
    }

    /** Returns the damage that the whole party takes. */
    public Range harm() {
        return range(this::harm);
    }

    private int harm(Playout playout) {
        int sum = 0;
        for (Creature member : world.floor.party()) {
            sum += playout.damageTo(member);
        }
        return sum;
    }

    /** Returns 1 to 1 if a creature is sure to die, 0 to 1 if it may, and 0 to 0 if it will not. */
    public Range deaths(Creature creature) {
        return range(playout -> playout.health(creature) == 0 ? 1 : 0);
    }

    /** Returns whether the game is lost, in the terms of {@link #deaths}. */
    public Range losses() {
        return range(playout -> playout.isLost() ? 1 : 0);
    }

    /** Returns the damage that the one who is asked does to others, by its own act or by a riposte. */
    public Range dealt() {
        return range(playout -> ownHits(playout).mapToInt(Beat.Hit::damage).sum());
    }

    /** Returns whether the one who is asked kills a creature, in the terms of {@link #deaths}. */
    public Range slays(Creature creature) {
        return range(playout -> ownHits(playout)
                .filter(hit -> hit.kills() && hit.victim() == creature.id)
                .count());
    }

    private Stream<Beat.Hit> ownHits(Playout playout) {
        // In a turn of several actions, those after the first are other orders.
        Optional<Beat> ordered = playout.beats().stream()
                .filter(beat -> beat.actor() == world.asked.id)
                .findFirst();
        List<Beat> counted = new ArrayList<>(playout.beats());
        counted.removeIf(beat -> world.hasLongTurns() && beat.actor() == world.asked.id);
        ordered.filter(beat -> world.hasLongTurns()).ifPresent(counted::add);
        return counted.stream()
                .flatMap(beat -> beat.hits().stream())
                .filter(hit -> hit.dealer() == world.asked.id && hit.damage() > 0);
    }

    /** Returns the ticks until the next choice. */
    public Range ticks() {
        return range(playout -> playout.beats().stream()
                .mapToLong(beat -> beat.time() - world.clock.now())
                .max()
                .orElse(0));
    }

    /** Returns the place of the ordered act among those in sight, from 1. */
    public Range place() {
        return range(playout -> {
            int place = 1;
            for (Beat beat : playout.beats()) {
                if (beat.actor() == world.asked.id) {
                    break;
                }
                place += beat.isTurn() ? 1 : 0;
            }
            return place;
        });
    }

    /** Returns the way of going that hurts most, which is the one that the lanes draw. */
    public Playout worst() {
        Playout worst = guesses.get(0);
        for (Playout playout : all()) {
            if (playout.isLost() != worst.isLost() ? playout.isLost() : harm(playout) > harm(worst)) {
                worst = playout;
            }
        }
        return worst;
    }

    /** Returns the steps of the {@link #worst}, in which a blow is uncertain if it lands in only some of the others. */
    public List<Beat> beats() {
        List<Beat> beats = new ArrayList<>();
        Map<Long, Integer> landed = new TreeMap<>();
        for (Beat beat : worst().beats()) {
            boolean certain = !hurts(beat)
                    || landed.merge(beat.actor(), 1, Integer::sum)
                            <= range(playout -> playout.beats().stream()
                                            .filter(other -> other.actor() == beat.actor() && hurts(other))
                                            .count())
                                    .least();
            beats.add(new Beat(beat.time(), beat.actor(), beat.kind(), beat.label(), beat.hits(), certain));
        }
        return beats;
    }

    private static boolean hurts(Beat beat) {
        return beat.hits().stream().anyMatch(hit -> hit.victim() != beat.actor() && hit.damage() > 0);
    }
}
