package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@link State} restores itself from this. Each method reads what its namesake in {@link SaveWriter} wrote, and
 * throws {@link BadSaveException} if the bytes hold no such thing.
 */
public final class SaveReader {
    private static final Pattern FRACTION = Pattern.compile("-?\\d+(/[1-9]\\d*)?");

    private final ByteBuffer bytes;
    private final List<Traits> seen = new ArrayList<>();
    /** The version of the clock's own format. */
    final int format;
    // SaveFormat sets these as it reads the heading.
    @Nullable
    Membership members;

    List<Key<?>> actionKeys = List.of();
    int version;
    /** Format 1 has each entity's plan right after it. */
    Consumer<Entity> afterEntity = entity -> {};

    SaveReader(ByteBuffer bytes, int format) {
        this.bytes = bytes;
        this.format = format;
    }

    /**
     * Returns the {@linkplain Rulebook#version() ruleset's version} that wrote the save, so that old ones can be read.
     */
    public int version() {
        return version;
    }

    /** Refuses the save as damaged unless the condition holds. {@code what} names the bad value: "a counter". */
    public void require(boolean condition, String what) {
        if (!condition) {
            throw new BadSaveException("the save is damaged: " + what + " is invalid near byte " + bytes.position());
        }
    }

    /** Reads a number. */
    public long readLong() {
        long zigzag = unsigned();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    /** Reads a number that must lie from {@code min} to {@code max}. */
    public long readLong(long min, long max) {
        long value = readLong();
        require(value >= min && value <= max, "a number");
        return value;
    }

    private long unsigned() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            require(shift < 64 && bytes.hasRemaining(), "a number");
            byte next = bytes.get();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    /** Reads how many items follow. It is never more than the bytes that are left, so it is safe to allocate. */
    public int readCount() {
        long count = readLong();
        require(count >= 0 && count <= bytes.remaining(), "a count");
        return (int) count;
    }

    /** Reads true or false. */
    public boolean readBoolean() {
        return readLong(0, 1) == 1;
    }

    /** Reads a text. */
    public String readText() {
        char[] text = new char[readCount()];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) unsigned();
        }
        return new String(text);
    }

    /** Reads an exact number. */
    public Fraction readFraction() {
        // Not by Fraction.parse, which limits a text's length: exact time can outgrow that in a long battle.
        String text = readText();
        require(FRACTION.matcher(text).matches(), "a fraction");
        String[] parts = text.split("/", 2);
        return Fraction.reduced(
                new BigInteger(parts[0]), parts.length == 1 ? BigInteger.ONE : new BigInteger(parts[1]));
    }

    /** Reads an entity. */
    public Entity readEntity() {
        Entity entity = readOwner();
        require(entity.index >= 0, "an entity's id");
        return entity;
    }

    /** Reads an entity, or the world. */
    Entity readOwner() {
        long id = readLong();
        Entity entity = id == -1 && format > 1
                ? requireNonNull(members).world
                : requireNonNull(members).withId(id);
        require(entity != null, "an entity's id");
        return requireNonNull(entity);
    }

    /** Reads an action. Those of its details that the rulebook declares have passed their keys' checks. */
    public Action readAction() {
        Action action = readUncheckedAction();
        for (Key<?> key : actionKeys) {
            try {
                var unused = action.traits().find(key);
            } catch (BadTraitsException e) {
                require(false, "an action's " + key);
            }
        }
        return action;
    }

    /** A timer's action is the game's own business, and an effect's holds traits. */
    Action readRealAction() {
        Action action = readUncheckedAction();
        require(!action.isPending() && !action.isLost(), "an action");
        return action;
    }

    private Action readUncheckedAction() {
        String kind = readText();
        int cost = (int) readLong(0, Integer.MAX_VALUE);
        long target = readLong(-1, Long.MAX_VALUE);
        Traits traits = readTraits();
        if (kind.equals(Action.PENDING.kind()) || kind.equals(Action.LOST.kind())) {
            return kind.equals(Action.LOST.kind()) ? Action.LOST : Action.PENDING;
        }
        Action action = Action.of(kind).withCost(cost).with(traits);
        return target < 0 ? action : action.at(target);
    }

    /** Reads a reason, or null if none was written. */
    public @Nullable Reason readReason() {
        if (!readBoolean()) {
            return null;
        }
        List<Reason.Term> terms = new ArrayList<>();
        for (int left = readCount(); left > 0; left--) {
            terms.add(new Reason.Term(readFraction(), readText()));
        }
        return new Reason(terms, readFraction(), readText());
    }

    Traits readTraits() {
        int number = (int) readLong(0, seen.size());
        if (number == seen.size()) {
            seen.add(Traits.of(readTexts()));
        }
        return seen.get(number);
    }

    Map<String, String> readTexts() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (int left = readCount(); left > 0; left--) {
            texts.put(readText(), readText());
        }
        return texts;
    }

    /** Reads a name, and returns its place in the list. */
    int readName(List<String> names) {
        int at = names.indexOf(readText());
        require(at >= 0, "a name");
        return at;
    }

    <V extends @Nullable Object> V readOneOf(List<V> values, Function<V, String> nameOf) {
        return values.get(readName(values.stream().map(nameOf).collect(toUnmodifiableList())));
    }

    boolean isAtEnd() {
        return !bytes.hasRemaining();
    }
}
