package dev.turnwheel.demo.web.teavm;

import java.time.Instant;

/** Stands in for {@link java.time.InstantSource}, which TeaVM lacks. */
public interface InstantSource {
    Instant instant();

    default long millis() {
        return instant().toEpochMilli();
    }
}
