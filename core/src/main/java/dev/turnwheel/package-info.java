/**
 * Decides who acts when. A game starts at {@link dev.turnwheel.TurnClock}; a new turn system starts at
 * {@link dev.turnwheel.Ruleset}, and finds its building blocks in {@code dev.turnwheel.spi}.
 */
@NullMarked
package dev.turnwheel;

import org.jspecify.annotations.NullMarked;
