package dev.turnwheel.standard;

import dev.turnwheel.Context;
import dev.turnwheel.Entity;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.LongColumn;
import java.util.Comparator;

/** Numbers the entities as they join. An id would not do, since a game may give its own. */
final class JoinOrder implements Comparator<Entity> {
    private final LongColumn numbers;
    private final LongCell count;

    JoinOrder(Context context) {
        this.numbers = LongColumn.in(context, "joined");
        this.count = LongCell.in(context, "joins", 0);
    }

    void add(Entity entity) {
        count.set(count.get() + 1);
        numbers.set(entity, count.get());
    }

    /** Its number as a rank on a timeline. The order wraps around after 2^32 joins. */
    int rank(Entity entity) {
        return (int) (numbers.get(entity) + Integer.MIN_VALUE);
    }

    @Override
    public int compare(Entity one, Entity other) {
        return Long.compare(numbers.get(one), numbers.get(other));
    }
}
