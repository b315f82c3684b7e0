package dev.turnwheel.internal.state;

import dev.turnwheel.Action;
import dev.turnwheel.Dice;
import dev.turnwheel.Key;
import dev.turnwheel.Refusal;
import dev.turnwheel.Span;
import org.jspecify.annotations.Nullable;

/** What the values of {@code dev.turnwheel} keep from a game and show to the engine. */
public abstract class Values {
    /** Whether it is a real action that has a cost and nothing else, and so nothing to check. */
    public abstract boolean isPlain(Action action);

    public abstract @Nullable Target targetOf(Action action);

    public abstract Action aim(Action action, Target target);

    public abstract @Nullable Target actorOf(Span span);

    /** Makes any span, such as one that has 0 turns left. */
    public abstract Span span(long amount, Span.Unit unit, @Nullable Target actor);

    public abstract Refusal refusal(Refusal.Kind kind, String message);

    public abstract boolean isList(Key<?> key);

    public abstract void copyDice(Dice from, Dice to);
}
