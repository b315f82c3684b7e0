package dev.turnwheel;

import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.state.Values;
import org.jspecify.annotations.Nullable;

/** Hands the engine what the values of this package keep from a game. */
final class PrivateParts extends Values {
    static final Values INSTANCE = new PrivateParts();

    private PrivateParts() {}

    @Override
    public boolean isPlain(Action action) {
        return action.plain;
    }

    @Override
    public @Nullable Target targetOf(Action action) {
        return action.target;
    }

    @Override
    public Action aim(Action action, Target target) {
        return action.aimedAt(target);
    }

    @Override
    public @Nullable Target actorOf(Span span) {
        return span.actor;
    }

    @Override
    public Span span(long amount, Span.Unit unit, @Nullable Target actor) {
        return new Span(amount, unit, actor);
    }

    @Override
    public Refusal refusal(Refusal.Kind kind, String message) {
        return new Refusal(kind, message);
    }

    @Override
    public boolean isList(Key<?> key) {
        return key.isList;
    }

    @Override
    public void copyDice(Dice from, Dice to) {
        to.copyFrom(from);
    }
}
