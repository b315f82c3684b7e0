package dev.turnwheel.internal.turns;

import dev.turnwheel.Stop;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stop as the clock makes it. */
public record Halt(Stop.Cause cause, @Nullable Object who, String detail, Supplier<List<Object>> whoMayChoose)
        implements Stop<Object> {
    public static final Halt READY = new Halt(Stop.READY, "the clock can go on");
    public static final Halt TIME_IS_UP = new Halt(Stop.READY, READY.detail);
    public static final Halt HALTED = new Halt(Stop.HALTED, "the game asked the clock to stop, or its player has left");

    /** One that names no actor, and at which nobody may choose. */
    public Halt(Stop.Cause cause, String detail) {
        this(cause, null, detail, List::of);
    }

    @Override
    public boolean hasActor() {
        return who != null;
    }

    @Override
    public Object actor() {
        if (who == null) {
            throw new IllegalStateException("This stop names no actor (" + this + "). Check hasActor() first.");
        }
        return who;
    }

    @Override
    public List<Object> choosers() {
        return whoMayChoose.get();
    }

    @Override
    public String toString() {
        return cause + ": " + (who == null ? "" : who + " ") + detail;
    }
}
