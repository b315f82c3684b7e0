package dev.turnwheel.spi;

/**
 * When an entity is due on one {@link Timeline}. An entity is its own appointment on the first timeline that it joins,
 * so that a turn reads one object from memory and not two. Its due, key and rank stay readable once it is out.
 */
abstract class Appointment {
    /** It belongs to no timeline yet; it is out of its queue; it is in. A {@link Calendar} also has higher values. */
    static final int UNUSED = 0, OUT = 1, IN = 2;

    long due;
    long key;
    int rank;
    int state;

    abstract Entity entity();

    /** An entity's appointment on a further timeline. */
    static final class Separate extends Appointment {
        private final Entity entity;

        Separate(Entity entity) {
            this.entity = entity;
        }

        @Override
        Entity entity() {
            return entity;
        }
    }

    /** Written so that its branches can be predicted, whether all keys are alike or all differ. */
    final boolean isAfter(Appointment other) {
        return due > other.due
                || (((key ^ other.key) | (rank ^ other.rank)) != 0 && due == other.due && isRankedAfter(other));
    }

    final boolean isRankedAfter(Appointment other) {
        return key != other.key ? key > other.key : rank > other.rank;
    }
}
