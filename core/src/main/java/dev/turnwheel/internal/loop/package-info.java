/**
 * The state machine that moves turns on. To follow one action, read {@code Drivers}, {@code TurnLoop}, {@code Answers}
 * and {@code TurnOutcomes}, in that order.
 */
@NullMarked
package dev.turnwheel.internal.loop;

import org.jspecify.annotations.NullMarked;
