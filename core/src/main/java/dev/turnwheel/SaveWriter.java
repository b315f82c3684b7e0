package dev.turnwheel;

import dev.turnwheel.internal.RulesetFault;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link State} writes itself with this, and reads the same values in the same order from a {@link SaveReader}. */
public final class SaveWriter {
    private byte[] bytes = new byte[256];
    private int size;
    private final Map<Traits, Integer> seen = new HashMap<>();

    SaveWriter() {}

    /** Writes a number. Small ones take one byte. */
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

    /** Writes how many items follow, for {@link SaveReader#readCount()}. */
    public void writeCount(int count) {
        writeLong(count);
    }

    /** Writes true or false. */
    public void writeBoolean(boolean value) {
        writeLong(value ? 1 : 0);
    }

    /** Writes any text. */
    public void writeText(String text) {
        writeCount(text.length());
        for (int i = 0; i < text.length(); i++) {
            unsigned(text.charAt(i));
        }
    }

    /** Writes an exact number. */
    public void writeFraction(Fraction value) {
        writeText(value.toString());
    }

    /** Writes an entity that is on the clock. */
    public void writeEntity(Entity entity) {
        if (entity.is(Entity.GONE)) {
            throw new RulesetFault(
                    RulesetFault.Kind.USED_THE_REMOVED,
                    "Cannot save " + entity + ", which was removed: drop it in leave() or State.forget()");
        }
        writeLong(entity.id);
    }

    /** Writes an action. */
    public void writeAction(Action action) {
        writeText(action.kind());
        writeLong(action.cost());
        writeLong(action.targetId());
        writeTraits(action.traits());
    }

    /** Writes a reason, or that there is none. */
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

    /** Traits are written out once, and referred to by number from then on. */
    void writeTraits(Traits traits) {
        Integer known = seen.get(traits);
        writeLong(known == null ? seen.size() : known);
        if (known == null) {
            seen.put(traits, seen.size());
            writeTexts(traits.toMap());
        }
    }

    void writeTexts(Map<String, String> texts) {
        writeCount(texts.size());
        texts.forEach((name, text) -> {
            writeText(name);
            writeText(text);
        });
    }

    ByteBuffer written() {
        return ByteBuffer.wrap(bytes, 0, size);
    }
}
