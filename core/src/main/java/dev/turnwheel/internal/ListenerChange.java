package dev.turnwheel.internal;

/**
 * Subscribing to this class on a bus makes one the watcher that is told, at once, whenever its listeners change. So the
 * clock can test a bit on each turn, and need not ask the bus.
 */
public enum ListenerChange {
    HAPPENED
}
