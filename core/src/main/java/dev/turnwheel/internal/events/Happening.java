package dev.turnwheel.internal.events;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Reason;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An event as the clock makes it. */
record Happening(
        Event.Kind kind,
        long time,
        @Nullable Object who,
        Action action,
        boolean isExtra,
        boolean isCertain,
        Figures values,
        long firstFigure,
        @Nullable Reason why)
        implements Event<Object> {
    /** By kind, the action of an event that is about none. */
    static final List<Action> LABELS = Arrays.stream(Event.Kind.values())
            .map(kind -> Action.of(kind.toString().replace(' ', '-')))
            .collect(toUnmodifiableList());

    @SuppressWarnings("EnumOrdinal") // It is not stored.
    static int indexOf(Event.Kind kind) {
        return kind.ordinal();
    }

    @Override
    public boolean hasActor() {
        return who != null;
    }

    @Override
    public Object actor() {
        if (who == null) {
            throw new IllegalStateException("This " + kind + " has no actor. Check hasActor() first.");
        }
        return who;
    }

    @Override
    public Map<String, String> figures() {
        return values.toMap(firstFigure);
    }

    @Override
    public Optional<Reason> reason() {
        return Optional.ofNullable(why);
    }

    @Override
    public String toString() {
        return time + " " + (who == null ? "" : who + " ") + kind
                + (action.equals(LABELS.get(indexOf(kind))) ? "" : " " + action) + (isCertain ? "" : "?");
    }
}
