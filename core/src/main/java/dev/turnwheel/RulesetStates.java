package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.FormatAware;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/** The scheduler's building blocks and own states, each under its name. */
final class RulesetStates implements State<RulesetStates> {
    private final Map<String, State<?>> byName = new TreeMap<>();
    private final List<State<?>> all = new ArrayList<>();
    private final List<BooleanSupplier> checks = new ArrayList<>();
    private final Rulebook book;

    RulesetStates(Rulebook book) {
        this.book = book;
    }

    /** Says whether the name was free. */
    boolean add(String name, State<?> state) {
        return byName.putIfAbsent(name, state) == null && all.add(state);
    }

    void checkOnRestore(BooleanSupplier isSound) {
        checks.add(isSound);
    }

    @Override
    public void save(SaveWriter out) {
        out.writeCount(byName.size());
        byName.forEach((name, state) -> {
            out.writeText(name);
            state.save(out);
        });
    }

    @Override
    public void restore(SaveReader in) {
        Map<String, State<?>> unread = new HashMap<>(byName);
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readText();
            State<?> state = unread.remove(name);
            in.require(state != null, "the ruleset's part " + Words.quote(name));
            restore(requireNonNull(state), in);
        }
        in.require(unread.isEmpty() || in.version() < book.version(), "the end");
        for (BooleanSupplier isSound : checks) {
            in.require(isSound.getAsBoolean(), "the ruleset's state");
        }
    }

    @SuppressWarnings("unchecked") // Only the building blocks are aware of the format.
    private static void restore(State<?> state, SaveReader in) {
        if (state instanceof FormatAware<?> block) {
            ((FormatAware<SaveReader>) block).restore(in, in.format);
        } else {
            state.restore(in);
        }
    }

    @Override
    public void copyFrom(RulesetStates original) {
        original.byName.forEach((name, state) -> ClockParts.copy(state, requireNonNull(byName.get(name), name)));
    }

    @Override
    public void forget(Entity entity) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).forget(entity);
        }
    }
}
