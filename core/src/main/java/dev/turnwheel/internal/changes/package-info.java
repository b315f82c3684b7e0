/**
 * What the calls of a game change between steps: who is on the clock, their traits, their timers and their waits.
 */
@NullMarked
package dev.turnwheel.internal.changes;

import org.jspecify.annotations.NullMarked;
