package dev.turnwheel.internal;

/** A state of core's own, whose layout goes by the version of the clock's format and not by the ruleset's. */
public interface FormatAware<R> {
    void restore(R in, int clockFormat);
}
