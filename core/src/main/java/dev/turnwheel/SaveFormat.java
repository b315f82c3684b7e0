package dev.turnwheel;

import dev.turnwheel.event.EventBus;
import java.util.function.LongFunction;

/** A save is a heading and then each part of the clock. docs/saves.md describes the result, and must stay true. */
final class SaveFormat {
    private SaveFormat() {}

    static byte[] write(ClockParts parts) {
        SaveWriter out = new SaveWriter();
        out.writeText(parts.book.name());
        out.writeLong(parts.book.version());
        out.writeTraits(parts.options);
        parts.states.forEach(state -> state.save(out));
        return SaveEnvelope.seal(SaveEnvelope.FORMAT, out.written());
    }

    static ClockParts read(Ruleset rules, byte[] saved, EventBus bus, LongFunction<?> actorById) {
        SaveReader in = new SaveReader(SaveEnvelope.open(saved), SaveEnvelope.format(saved));
        readHeading(rules.rulebook(), in);
        try {
            ClockParts parts = new ClockParts(rules, in.readTraits(), 0, bus, actorById);
            in.members = parts.members;
            in.actionKeys = parts.book.actionKeys();
            if (in.format == 1) {
                in.afterEntity = entity -> parts.plans.restore(entity, in);
            }
            parts.states.forEach(state -> state.restore(in));
            in.require(in.isAtEnd(), "the end");
            return parts;
        } catch (BadSaveException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new BadSaveException("the save is damaged, or does not fit this ruleset: " + e.getMessage(), e);
        }
    }

    private static void readHeading(Rulebook book, SaveReader in) {
        String name = in.readText();
        if (!name.equals(book.name())) {
            throw new BadSaveException(
                    "the save is from ruleset " + Words.quote(name) + ", not '" + book + "'; pass that ruleset");
        }
        in.version = (int) in.readLong(1, Integer.MAX_VALUE);
        if (in.version > book.version()) {
            throw new BadSaveException("the save is from a newer version of " + book + " (" + in.version
                    + ", and this is " + book.version() + "); upgrade the ruleset");
        }
    }
}
