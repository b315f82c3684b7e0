package dev.turnwheel.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.Span;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Waits;
import java.util.Map;
import java.util.zip.CRC32;

/** Sums up a clock by what a game can read of it, so that neither the actors' names nor the save format play a part. */
final class Checksum {
    private Checksum() {}

    static <T> long of(TurnClock<T> clock) {
        Engine engine = Engine.behind(clock);
        CRC32 sum = new CRC32();
        for (long word : engine.time.dice.state()) {
            add(sum, word);
        }
        add(sum, clock.now(), clock.worldTurns(), clock.status().cause());
        addEntries(sum, clock.worldTimers());
        boolean hasWaits = Waits.areKnown(engine);
        for (T actor : clock.actors()) {
            addEntries(sum, clock.baseTraits(actor).toMap());
            add(sum, clock.speed(actor), clock.turns(actor), clock.planLeft(actor), clock.isSuspended(actor));
            add(sum, hasWaits ? clock.timeUntil(actor).orElse(-1) : -1);
            addEntries(sum, clock.timers(actor));
        }
        return sum.getValue();
    }

    private static void addEntries(CRC32 sum, Map<String, ?> map) {
        for (Map.Entry<String, ?> entry : map.entrySet()) {
            if (entry.getValue() instanceof Span span) {
                add(sum, entry.getKey(), span.amount(), span.unit());
            } else {
                add(sum, entry.getKey(), entry.getValue());
            }
        }
    }

    private static void add(CRC32 sum, Object... values) {
        for (Object value : values) {
            byte[] bytes = (value + "\n").getBytes(UTF_8);
            sum.update(bytes, 0, bytes.length);
        }
    }
}
