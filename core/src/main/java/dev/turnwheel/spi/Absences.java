package dev.turnwheel.spi;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.SaveReader;
import dev.turnwheel.SaveWriter;
import dev.turnwheel.internal.Capacity;
import java.util.Arrays;
import java.util.List;

/** Who sits rounds out, for the two blocks in which a round is a tick: the suspended, and those whose turn was moved. */
final class Absences {
    private final Context context;
    /** By entity index, the round from which it takes part. */
    private long[] returns = new long[0];

    Absences(Context context) {
        this.context = context;
    }

    /** The first round, from this one on, that the entity takes part in unless it is suspended. */
    long firstRound(Entity entity, long from) {
        return entity.index() < returns.length ? Math.max(from, returns[entity.index()]) : from;
    }

    boolean sitsOut(Entity entity, long round) {
        return entity.isSuspended() || firstRound(entity, round) > round;
    }

    void returnIn(Entity entity, long round) {
        if (entity.index() >= returns.length) {
            returns = Arrays.copyOf(returns, Capacity.toHold(entity.index()));
        }
        returns[entity.index()] = round;
    }

    void forget(Entity entity) {
        if (entity.index() < returns.length) {
            returns[entity.index()] = 0;
        }
    }

    private List<Entity> away() {
        return returns.length == 0
                ? List.of()
                : context.entities().stream()
                        .filter(entity -> firstRound(entity, 0) > context.now())
                        .collect(toUnmodifiableList());
    }

    void save(SaveWriter out) {
        List<Entity> away = away();
        out.writeCount(away.size());
        for (Entity entity : away) {
            out.writeEntity(entity);
            out.writeLong(firstRound(entity, 0));
        }
    }

    void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            returnIn(in.readEntity(), in.readLong(context.now(), Long.MAX_VALUE));
        }
    }

    void copyFrom(Absences original) {
        original.away().forEach(entity -> returnIn(entity, original.firstRound(entity, 0)));
    }
}
