package dev.turnwheel.etrian;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The entries that earlier casts have promised to later rounds: Cloudbuster's attack, and seeds yet to sprout. */
final class FollowUps implements State<FollowUps> {
    record Promise(int entityIndex, long round, Action action) {}

    private final Context context;
    private final List<Promise> promises = new ArrayList<>();

    FollowUps(Context context) {
        this.context = context;
    }

    void add(Entity entity, long round, Action action) {
        promises.add(new Promise(entity.index(), round, action));
    }

    /** Takes out those for this round. */
    List<Promise> takeDue() {
        if (promises.isEmpty()) {
            return List.of();
        }
        Predicate<Promise> isDue = promise -> promise.round <= context.now();
        List<Promise> due = promises.stream().filter(isDue).collect(toUnmodifiableList());
        promises.removeIf(isDue);
        return due;
    }

    @Override
    public void save(SaveWriter out) {
        out.writeCount(promises.size());
        for (Promise promise : promises) {
            out.writeEntity(context.entityAt(promise.entityIndex));
            out.writeLong(promise.round);
            out.writeAction(promise.action);
        }
    }

    @Override
    public void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            Promise promise = new Promise(in.readEntity().index(), in.readLong(), in.readAction());
            in.require(!promise.action.isPending(), "a follow-up");
            promises.add(promise);
        }
    }

    @Override
    public void copyFrom(FollowUps original) {
        promises.addAll(original.promises);
    }

    @Override
    public void forget(Entity entity) {
        promises.removeIf(promise -> promise.entityIndex == entity.index());
    }
}
