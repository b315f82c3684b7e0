package dev.turnwheel.internal.save;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.BadSaveException;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Reason;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.spi.SaveReader;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ByteWriter} wrote. */
class ByteReader implements SaveReader {
    private static final Pattern FRACTION = Pattern.compile("-?\\d+(/[1-9]\\d*)?");

    /** A reason grows by copying. */
    private static final int MOST_TERMS = 10_000;

    /** Gives the game's actors. */
    final LongFunction<?> actorById;

    /** In order of joining. */
    final List<Member> members = new ArrayList<>();

    // These are set as the heading is read.
    @Nullable
    Engine engine;

    int version;

    /** A scheduler has not heard of one who never had a speed. */
    boolean isForScheduler;

    private final ByteBuffer bytes;
    private final List<Traits> seen = new ArrayList<>();

    ByteReader(ByteBuffer bytes, LongFunction<?> actorById) {
        this.bytes = bytes;
        this.actorById = actorById;
    }

    Engine engine() {
        return requireNonNull(engine);
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public void require(boolean condition, String what) {
        if (!condition) {
            throw new BadSaveException("the save is damaged: " + what + " is invalid near byte " + bytes.position());
        }
    }

    boolean isAtEnd() {
        return !bytes.hasRemaining();
    }

    @Override
    public long readLong() {
        long zigzag = unsigned();
        return (zigzag >>> 1) ^ -(zigzag & 1);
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

    @Override
    public int readCount() {
        long count = readLong();
        require(count >= 0 && count <= bytes.remaining(), "a count");
        return (int) count;
    }

    @Override
    public String readText() {
        char[] text = new char[readCount()];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) unsigned();
        }
        return new String(text);
    }

    /** Not by {@link Fraction#parse}, which limits a text's length: exact time can outgrow that in a long battle. */
    @Override
    public Fraction readFraction() {
        String text = readText();
        require(FRACTION.matcher(text).matches(), "a fraction");
        String[] parts = text.split("/", 2);
        return Fraction.of(new BigInteger(parts[0]), parts.length == 1 ? BigInteger.ONE : new BigInteger(parts[1]));
    }

    @Override
    public Member readEntity() {
        Member member = readMember();
        require(!isForScheduler || !member.is(Member.UNJOINED), "an actor");
        return member;
    }

    private Member readMember() {
        Member member = readOwner();
        require(member.slot >= 0, "an actor");
        return member;
    }

    /** Reads a member, or the world. */
    Member readOwner() {
        int place = (int) readLong(-1, members.size() - 1L);
        return place < 0 ? engine().roster.world : members.get(place);
    }

    @Override
    public Traits readTraits() {
        int number = (int) readLong(0, seen.size());
        if (number == seen.size()) {
            Map<String, String> texts = new LinkedHashMap<>();
            for (int left = readCount(); left > 0; left--) {
                texts.put(readText(), readText());
            }
            seen.add(Traits.of(texts));
        }
        return seen.get(number);
    }

    Traits readOptions(String ruleset) {
        return readTraits();
    }

    @Override
    public Action readAction() {
        Action action = readUncheckedAction();
        checkDetails(action);
        return action;
    }

    void checkDetails(Action action) {
        for (Key<?> key : engine().book.actionKeys()) {
            try {
                var unused = action.traits().find(key);
            } catch (BadTraitsException e) {
                require(false, "an action's " + key);
            }
        }
    }

    /** A timer's action is the game's own business, and an effect's holds traits. */
    Action readUncheckedAction() {
        String kind = readText();
        int cost = (int) readLong(0, Integer.MAX_VALUE);
        Traits traits = readTraits();
        boolean endsTurn = readBoolean();
        long windUp = readLong(-Time.LONGEST_SPAN, Time.LONGEST_SPAN);
        Target target = switch ((int) readLong(ByteWriter.NO_TARGET, ByteWriter.NAMELESS)) {
            case ByteWriter.PRESENT -> engine().roster.lookup.targetFor(readMember());
            case ByteWriter.ABSENT -> absent(readLong(), readLong());
            case ByteWriter.NAMELESS -> Target.NOBODY;
            default -> null;
        };
        if (kind.equals(Action.PENDING.kind()) || kind.equals(Action.LOST.kind())) {
            return kind.equals(Action.LOST.kind()) ? Action.LOST : Action.PENDING;
        }
        Action action = Action.of(kind)
                .withCost(cost)
                .with(traits)
                .withWindUp(windUp < 0 ? Span.turns(-windUp) : Span.ticks(windUp));
        action = endsTurn ? action.endingTurn() : action;
        return target == null ? action : engine().values.aim(action, target);
    }

    /** A target that is not on this clock. The game may no longer know it. */
    Target absent(long id, long life) {
        try {
            Object actor = actorById.apply(id);
            return actor == null ? Target.NOBODY : new Target(actor, life);
        } catch (RuntimeException e) {
            return Target.NOBODY;
        }
    }

    @Override
    public @Nullable Reason readReason() {
        if (!readBoolean()) {
            return null;
        }
        Reason reason = null;
        int terms = readCount();
        require(terms <= MOST_TERMS, "a reason");
        for (int left = terms; left > 0; left--) {
            reason = reason == null ? Reason.of(readFraction(), readText()) : reason.plus(readFraction(), readText());
        }
        return (reason == null ? Reason.saying("") : reason).giving(readFraction(), readText());
    }
}
