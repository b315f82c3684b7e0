package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.Capacity;
import dev.turnwheel.internal.IndexTable;
import dev.turnwheel.internal.RulesetFault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Who is on the clock: by index, by id, by the game's object, and in order of joining. */
final class Membership implements State<Membership> {
    private static final int MAX_ENTITIES = 10_000_000;
    /** An id above this is taken to be random, and does not move the numbering on. */
    private static final long MAX_COUNTED_ID = 1L << 53;

    /** Owns the world's timers. It is no member, and is never shown to a game or a scheduler. */
    final Entity world =
            new Entity(-1, -1, "the world", new Profile(Traits.NONE, Traits.NONE, List.of(), any -> false), 0);

    private final Profiles profiles;
    private final Time time;
    /** Gives the actors of a clock that is being restored, or forked for another world. */
    private @Nullable LongFunction<?> actorById;

    private @Nullable Entity[] entities = new Entity[8];
    /** By index: the tick at which it would have joined, had it spent its whole life on this clock. */
    private long[] born = new long[8];
    /** By index, side by side: the neighbours in order of joining, or -1. */
    private int[] neighbours = new int[16];

    private int[] freeIndexes = new int[8];
    private int freeCount;
    private int size;
    private int first = -1;
    private int last = -1;
    private long nextId = 1;
    private boolean byEquals;
    private final IndexTable byId = new IndexTable();
    private IndexTable byActor = new IndexTable();
    /** Nobody reads it, but the compiler cannot know that. */
    long prefetched;

    Membership(Profiles profiles, Time time, @Nullable LongFunction<?> actorById) {
        this.profiles = profiles;
        this.time = time;
        this.actorById = actorById;
    }

    int size() {
        return size;
    }

    /** Whether so many have left that arrays by index are mostly empty. */
    boolean isSparse() {
        return freeCount > 1000 + 30L * size;
    }

    Entity at(int index) {
        Entity entity = entities[index];
        if (entity == null) {
            throw new RulesetFault(RulesetFault.Kind.USED_THE_REMOVED, "no entity has this index: " + index);
        }
        return entity;
    }

    /** Java has no prefetch, so this reads both ends of each entity and the head of its actor, and keeps the sum. */
    void prefetch(int[] indexes, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            Entity entity = at(indexes[i]);
            sum += entity.index + (entity.profile.still ? 1 : 0);
        }
        for (int i = 0; i < count; i++) {
            sum += at(indexes[i]).actor instanceof String ? 1 : 0;
        }
        prefetched = sum;
    }

    @Nullable
    Entity withId(long id) {
        int index = byId.find(Long.hashCode(id), found -> at(found).id == id);
        return index < 0 ? null : at(index);
    }

    @Nullable
    Entity find(Object actor) {
        int index = byActor.find(
                hash(requireNonNull(actor, "actor")),
                found -> at(found).actor == actor || (isValue(actor) && actor.equals(at(found).actor)));
        return index < 0 ? null : at(index);
    }

    long age(Entity entity) {
        return time.now() - born[entity.index];
    }

    Entity of(Object actor) {
        Entity entity = find(actor);
        if (entity == null) {
            throw new IllegalArgumentException(
                    actor + " is not on this clock: it was never added, or has been removed or moved"
                            + (isValue(actor)
                                    ? ""
                                    : ". A copy of an actor is another actor, unless you call compareByEquals()"));
        }
        return entity;
    }

    /** These have no identity that a caller could rely on. Anything else may change its hash code as it lives. */
    private boolean isValue(Object actor) {
        return byEquals
                || actor instanceof String
                || actor instanceof Long
                || actor instanceof Integer
                || actor instanceof Short
                || actor instanceof Byte
                || actor instanceof Character
                || actor instanceof UUID;
    }

    private int hash(Object actor) {
        return isValue(actor) ? actor.hashCode() : System.identityHashCode(actor);
    }

    void compareByEquals() {
        Map<Object, Entity> distinct = new HashMap<>();
        forEach(entity -> {
            Entity twin = distinct.put(entity.actor, entity);
            if (twin != null) {
                throw new IllegalStateException(
                        "Cannot compare actors by equals: " + twin + " and " + entity + " are equal; remove one");
            }
        });
        byEquals = true;
        byActor = new IndexTable();
        forEach(entity -> byActor.add(hash(entity.actor), entity.index));
    }

    /** The entity of this clock that stands for one of the clock that it was forked from. */
    Entity counterpart(Entity original) {
        return original.index < 0 ? world : at(original.index);
    }

    List<Entity> allThatAre(int anyOfTheFlags) {
        List<Entity> all = inOrder();
        all.removeIf(entity -> !entity.is(anyOfTheFlags));
        return all;
    }

    long freeId() {
        long id = nextId;
        while (id >= MAX_COUNTED_ID && withId(id) != null) {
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
        for (int index = first; index >= 0; index = neighbours[2 * index + 1]) {
            visitor.accept(at(index));
        }
    }

    void checkRoomFor(long id, Object actor) {
        Entity twin = find(actor);
        if (twin != null) {
            throw new IllegalArgumentException("Cannot add " + actor + ": it is already on this clock, with id "
                    + twin.id + ". To alter its traits, call change.");
        }
        Entity holder = withId(id);
        if (id < 0 || holder != null) {
            throw new IllegalArgumentException("Cannot add " + actor + " with id " + id + ": "
                    + (holder == null ? "an id is 0 or more" : holder.actor + " has that id"));
        }
        if (size == MAX_ENTITIES) {
            throw new IllegalStateException(
                    "Cannot add " + actor + ": a clock holds at most " + MAX_ENTITIES + " entities");
        }
    }

    Entity add(long id, Object actor, Profile base, long age, long turns) {
        int index = freeCount > 0 ? freeIndexes[--freeCount] : size;
        if (index == entities.length) {
            entities = Arrays.copyOf(entities, Capacity.toHold(index));
            born = Arrays.copyOf(born, entities.length);
            neighbours = Arrays.copyOf(neighbours, 2 * entities.length);
        }
        Entity entity = new Entity(id, index, actor, base, turns);
        born[index] = time.now() - age;
        entities[index] = entity;
        byId.add(Long.hashCode(id), index);
        byActor.add(hash(actor), index);
        size++;
        link(last, index);
        link(index, -1);
        if (id < MAX_COUNTED_ID) {
            nextId = Math.max(nextId, id + 1);
        }
        return entity;
    }

    private void link(int earlier, int later) {
        if (earlier < 0) {
            first = later;
        } else {
            neighbours[2 * earlier + 1] = later;
        }
        if (later < 0) {
            last = earlier;
        } else {
            neighbours[2 * later] = earlier;
        }
    }

    @Override
    public void forget(Entity entity) {
        byId.remove(Long.hashCode(entity.id), entity.index);
        byActor.remove(hash(entity.actor), entity.index);
        link(neighbours[2 * entity.index], neighbours[2 * entity.index + 1]);
        if (freeCount == freeIndexes.length) {
            freeIndexes = Arrays.copyOf(freeIndexes, freeCount * 2);
        }
        freeIndexes[freeCount++] = entity.index;
        entities[entity.index] = null;
        size--;
        entity.set(Entity.GONE, true);
    }

    @Override
    public void save(SaveWriter out) {
        out.writeBoolean(byEquals);
        out.writeLong(nextId);
        out.writeCount(size);
        forEach(entity -> {
            out.writeLong(entity.id);
            out.writeTraits(entity.base.traits);
            out.writeLong(entity.turns);
            out.writeLong(age(entity));
        });
    }

    @Override
    public void restore(SaveReader in) {
        byEquals = in.format > 1 && in.readBoolean();
        nextId = in.readLong(1, Time.END);
        int count = in.readCount();
        in.require(count <= MAX_ENTITIES, "the number of entities");
        for (int i = 0; i < count; i++) {
            long id = in.readLong(0, Long.MAX_VALUE);
            in.require(withId(id) == null, "an entity's id");
            Profile base = profiles.of(in.readTraits());
            long turns = in.readLong(0, Time.END);
            Object actor;
            try {
                actor = resolve(id);
            } catch (IllegalArgumentException e) {
                throw new BadSaveException(String.valueOf(e.getMessage()), e.getCause());
            }
            in.afterEntity.accept(add(id, actor, base, in.readLong(0, Time.END), turns));
        }
        actorById = null;
    }

    @Override
    public void copyFrom(Membership original) {
        entities = new Entity[original.entities.length];
        born = original.born.clone();
        neighbours = original.neighbours.clone();
        freeIndexes = original.freeIndexes.clone();
        freeCount = original.freeCount;
        size = original.size;
        first = original.first;
        last = original.last;
        nextId = original.nextId;
        byEquals = original.byEquals;
        byId.copyFrom(original.byId);
        if (actorById == null) {
            byActor.copyFrom(original.byActor);
        }
        for (Entity source : original.entities) {
            if (source != null && actorById == null) {
                entities[source.index] = source.copy(source.actor);
            } else if (source != null) {
                entities[source.index] = source.copy(resolve(source.id));
                byActor.add(hash(at(source.index).actor), source.index);
            }
        }
        actorById = null;
    }

    /** Asks the game for the object behind an id, and refuses an answer that cannot be used. */
    private Object resolve(long id) {
        Object actor;
        try {
            actor = requireNonNull(actorById).apply(id);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("the game could not resolve id " + id + ": " + e, e);
        }
        if (actor == null) {
            throw new IllegalArgumentException(
                    "the game has no actor for id " + id + "; store every actor with its id");
        }
        Entity twin = find(actor);
        if (twin != null) {
            throw new IllegalArgumentException(
                    "the game gave the same actor, " + actor + ", for ids " + twin.id + " and " + id);
        }
        return actor;
    }
}
