package dev.turnwheel.event;

/** Close it to stop listening: {@code try (Subscription s = bus.subscribe(Hit.class, log::add)) { ... }}. */
public interface Subscription extends AutoCloseable {
    /** Ends the subscription at once, even in mid-delivery. Closing again does nothing. */
    @Override
    void close();
}
