package dev.turnwheel.standard;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Key;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Scheduler;
import dev.turnwheel.Traits;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the five have in common as rulesets. */
final class StandardRuleset implements Ruleset {
    private final Rulebook book;
    private final Function<Context, Scheduler> schedulers;
    /** The key that overrides the pace, or null if speed plays no part. */
    private final @Nullable Key<?> speed;
    /** Says of an actor whether the cost of its actions tells. */
    private final Predicate<Traits> charges;

    StandardRuleset(
            Rulebook book, Function<Context, Scheduler> schedulers, @Nullable Key<?> speed, Predicate<Traits> charges) {
        this.book = book;
        this.schedulers = schedulers;
        this.speed = speed;
        this.charges = charges;
    }

    @Override
    public Rulebook rulebook() {
        return book;
    }

    @Override
    public Scheduler newScheduler(Context context) {
        return schedulers.apply(context);
    }

    @Override
    public Map<String, String> unusedKeys(Traits options, Traits actor) {
        Map<String, String> unused = new LinkedHashMap<>();
        String why = speed == null ? "under " + book + " no actor is faster than another" : speed + " overrides it";
        if (actor.has(Traits.PACE) && actor.get(Traits.PACE, 100) != 0 && (speed == null || actor.has(speed))) {
            unused.put(Traits.PACE.name(), why);
        }
        if (actor.has(Traits.BOOST) && speed == null) {
            unused.put(Traits.BOOST.name(), why);
        }
        return unused;
    }

    @Override
    public Map<String, String> unusedKeys(Traits options, Traits actor, Action action) {
        boolean unused = action.cost() != 0 && action.cost() != 100 && !charges.test(actor);
        return unused ? Map.of("cost", "one action is this actor's whole turn, whatever it costs") : Map.of();
    }

    @Override
    public String toString() {
        return book.name();
    }
}
