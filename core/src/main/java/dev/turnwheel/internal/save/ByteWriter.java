package dev.turnwheel.internal.save;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Reason;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.SaveWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Writes the values of a save. */
final class ByteWriter implements SaveWriter {
    /** What an action's target is: none; an actor on the clock; one that is not, by its id; one that has no id. */
    static final int NO_TARGET = 0, PRESENT = 1, ABSENT = 2, NAMELESS = 3;

    private final Engine engine;
    private final ToLongFunction<Object> idOf;
    private final Map<Traits, Integer> seen = new HashMap<>();

    /** By slot: the member's place in order of joining, by which a save refers to it. */
    private final int[] places;

    private byte[] bytes = new byte[256];
    private int size;

    ByteWriter(Engine engine, List<Member> members, ToLongFunction<Object> idOf) {
        this.engine = engine;
        this.idOf = idOf;
        this.places = new int[engine.roster.slotLimit()];
        for (int i = 0; i < members.size(); i++) {
            places[members.get(i).slot] = i;
        }
    }

    @Override
    public void writeLong(long value) {
        unsigned((value << 1) ^ (value >> 63));
    }

    private void unsigned(long value) {
        if (size + 10 > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.addExact(bytes.length, bytes.length / 2));
        }
        long rest = value;
        while ((rest & ~0x7fL) != 0) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
    }

    @Override
    public void writeText(String text) {
        writeCount(text.length());
        for (int i = 0; i < text.length(); i++) {
            unsigned(text.charAt(i));
        }
    }

    /** The world is -1. */
    @Override
    public void writeEntity(Entity entity) {
        writeLong(entity == engine.roster.world ? -1 : places[entity.index()]);
    }

    /** Traits are written out once, and referred to by number from then on. */
    @Override
    public void writeTraits(Traits traits) {
        Integer known = seen.get(traits);
        writeLong(known == null ? seen.size() : known);
        if (known == null) {
            seen.put(traits, seen.size());
            Map<String, String> texts = traits.toMap();
            writeCount(texts.size());
            texts.forEach((name, text) -> {
                writeText(name);
                writeText(text);
            });
        }
    }

    @Override
    public void writeAction(Action action) {
        writeText(action.kind());
        writeLong(action.cost());
        writeTraits(action.traits());
        writeBoolean(action.endsTurn());
        Span windUp = action.windUp().orElse(Span.ticks(0));
        writeLong(windUp.unit() == Span.Unit.TICKS ? windUp.amount() : -windUp.amount());
        Target target = engine.values.targetOf(action);
        Member present = engine.roster.lookup.resolve(target);
        long id = target == null || present != null ? -1 : idOfAbsent(target);
        writeLong(target == null ? NO_TARGET : present != null ? PRESENT : id >= 0 ? ABSENT : NAMELESS);
        if (present != null) {
            writeEntity(present);
        } else if (id >= 0) {
            writeLong(id);
            writeLong(requireNonNull(target).life());
        }
    }

    /** It may be on another floor, or dead and unknown to the game, which must not cost the game its save. */
    private long idOfAbsent(Target target) {
        try {
            return Target.NOBODY.equals(target) ? -1 : idOf.applyAsLong(target.actor());
        } catch (RuntimeException e) {
            return -1;
        }
    }

    @Override
    public void writeReason(@Nullable Reason reason) {
        writeBoolean(reason != null);
        if (reason != null) {
            writeCount(reason.terms().size());
            for (Reason.Term term : reason.terms()) {
                writeFraction(term.value());
                writeText(term.label());
            }
            writeFraction(reason.result());
            writeText(reason.note());
        }
    }

    ByteBuffer written() {
        return ByteBuffer.wrap(bytes, 0, size);
    }
}
