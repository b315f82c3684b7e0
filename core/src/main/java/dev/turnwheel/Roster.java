package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The entities of one clock: by index, by id, by the game's object, and in order of joining. */
final class Roster {
    static final int MAX_ENTITIES = 10_000_000;
    /** An id above this is taken to be random, and does not move the numbering on. */
    private static final long MAX_COUNTED_ID = 1L << 53;

    private @Nullable Entity[] entities = new Entity[8];
    private int[] free = new int[8];
    private int freeCount;
    private int size;
    private int first = -1;
    private int last = -1;
    private final Table byId = new Table(true);
    private final Table byActor = new Table(false);
    /** Nobody reads it, but the compiler cannot know that. */
    long prefetched;

    long nextId = 1;
    /** How many can never act again unless the game steps in. */
    int frozen;

    int size() {
        return size;
    }

    Entity at(int index) {
        return requireNonNull(entities[index], "no entity has this index");
    }

    /** Java has no prefetch, so this reads both ends of each entity and the head of its actor, and keeps the sum. */
    void prefetch(int[] indexes, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            Entity entity = at(indexes[i]);
            sum += entity.index + (entity.belongings == null ? 0 : 1) + (entity.actor instanceof String ? 1 : 0);
        }
        prefetched = sum;
    }

    @Nullable
    Entity withId(long id) {
        for (int cell = byId.home(Long.hashCode(id)); byId.cells[cell] != 0; cell = byId.after(cell)) {
            Entity entity = at(byId.cells[cell] - 1);
            if (entity.id == id) {
                return entity;
            }
        }
        return null;
    }

    @Nullable
    Entity of(Object actor) {
        for (int cell = byActor.home(hash(actor)); byActor.cells[cell] != 0; cell = byActor.after(cell)) {
            Entity entity = at(byActor.cells[cell] - 1);
            if (entity.actor == actor || (isValue(actor) && actor.equals(entity.actor))) {
                return entity;
            }
        }
        return null;
    }

    /** These have no identity that a caller could rely on. Anything else may change its hash code as it lives. */
    private static boolean isValue(Object actor) {
        return actor instanceof String
                || actor instanceof Long
                || actor instanceof Integer
                || actor instanceof Short
                || actor instanceof Byte
                || actor instanceof Character
                || actor instanceof UUID;
    }

    private static int hash(Object actor) {
        return isValue(actor) ? actor.hashCode() : System.identityHashCode(actor);
    }

    long freeId() {
        long id = nextId;
        while (withId(id) != null) {
            id++;
        }
        return id;
    }

    List<Entity> inOrder() {
        List<Entity> all = new ArrayList<>(size);
        forEach(all::add);
        return all;
    }

    void forEach(Consumer<Entity> visitor) {
        for (int index = first; index >= 0; index = at(index).later) {
            visitor.accept(at(index));
        }
    }

    /** In no order that means anything. */
    List<Entity> withBelongings() {
        List<Entity> owners = new ArrayList<>();
        for (Entity entity : entities) {
            if (entity != null && entity.belongings != null) {
                owners.add(entity);
            }
        }
        return owners;
    }

    Entity add(long id, Object actor, Profile profile) {
        int index = freeCount > 0 ? free[--freeCount] : size;
        if (index == entities.length) {
            entities = Arrays.copyOf(entities, index * 2);
        }
        Entity entity = new Entity(id, index, actor, profile);
        byId.add(entity);
        byActor.add(entity);
        entities[index] = entity;
        size++;
        entity.earlier = last;
        if (last < 0) {
            first = index;
        } else {
            at(last).later = index;
        }
        last = index;
        if (id < MAX_COUNTED_ID) {
            nextId = Math.max(nextId, id + 1);
        }
        return entity;
    }

    void remove(Entity entity) {
        byId.remove(entity);
        byActor.remove(entity);
        if (entity.earlier < 0) {
            first = entity.later;
        } else {
            at(entity.earlier).later = entity.later;
        }
        if (entity.later < 0) {
            last = entity.earlier;
        } else {
            at(entity.later).earlier = entity.earlier;
        }
        if (freeCount == free.length) {
            free = Arrays.copyOf(free, freeCount * 2);
        }
        free[freeCount++] = entity.index;
        entities[entity.index] = null;
        size--;
        entity.gone = true;
        recount(entity);
    }

    /** Brings the entity's flags and {@link #frozen} up to date after a change to the entity's traits or stuns. */
    void recount(Entity entity) {
        Belongings belongings = entity.belongings;
        entity.stunned = entity.profile.still || (belongings != null && belongings.isStunned());
        boolean still = entity.profile.still && (belongings == null || !belongings.thaws());
        boolean now = !entity.gone && (still || (belongings != null && belongings.isStunnedForGood()));
        if (now != entity.frozen) {
            entity.frozen = now;
            frozen += now ? 1 : -1;
        }
    }

    /** Copies the entities under the same indexes, without their belongings. */
    void copyFrom(Roster original, @Nullable LongFunction<?> actorById) {
        entities = new Entity[original.entities.length];
        free = original.free.clone();
        freeCount = original.freeCount;
        size = original.size;
        first = original.first;
        last = original.last;
        nextId = original.nextId;
        frozen = original.frozen;
        byId.cells = original.byId.cells.clone();
        byActor.cells = actorById == null ? original.byActor.cells.clone() : new int[original.byActor.cells.length];
        for (Entity source : original.entities) {
            if (source != null) {
                Entity copy = source.copy(actorById == null ? source.actor : resolve(source.id, actorById));
                entities[copy.index] = copy;
                if (actorById != null) {
                    byActor.insert(copy);
                }
            }
        }
    }

    /** Asks the game for the object behind an id, and refuses an answer that cannot be used. */
    Object resolve(long id, LongFunction<?> actorById) {
        Object actor;
        try {
            actor = actorById.apply(id);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("the game could not resolve id " + id + ": " + e, e);
        }
        if (actor == null) {
            throw new IllegalArgumentException(
                    "the game has no actor for id " + id + "; store every actor with its id");
        }
        Entity twin = of(actor);
        if (twin != null) {
            throw new IllegalArgumentException(
                    "the game gave the same actor, " + actor + ", for ids " + twin.id + " and " + id);
        }
        return actor;
    }

    /** Open addressing over entity indexes plus one: a sixth of a HashMap's memory, and one array to copy. */
    private final class Table {
        private final boolean keyedById;
        int[] cells = new int[16];

        Table(boolean keyedById) {
            this.keyedById = keyedById;
        }

        int home(int hash) {
            return (hash * 0x9e3779b9) >>> (Integer.numberOfLeadingZeros(cells.length) + 1);
        }

        int home(Entity entity) {
            return home(keyedById ? Long.hashCode(entity.id) : hash(entity.actor));
        }

        int after(int cell) {
            return (cell + 1) & (cells.length - 1);
        }

        void add(Entity entity) {
            if (size * 2 >= cells.length) {
                cells = new int[cells.length * 2];
                for (Entity known : entities) {
                    if (known != null) {
                        insert(known);
                    }
                }
            }
            insert(entity);
        }

        void insert(Entity entity) {
            int cell = home(entity);
            while (cells[cell] != 0) {
                cell = after(cell);
            }
            cells[cell] = entity.index + 1;
        }

        void remove(Entity entity) {
            int hole = home(entity);
            while (cells[hole] != entity.index + 1) {
                hole = after(hole);
            }
            int mask = cells.length - 1;
            for (int cell = after(hole); cells[cell] != 0; cell = after(cell)) {
                // An entry may fill the hole unless that would put it before its home.
                if (((cell - home(at(cells[cell] - 1))) & mask) >= ((cell - hole) & mask)) {
                    cells[hole] = cells[cell];
                    hole = cell;
                }
            }
            cells[hole] = 0;
        }
    }
}
