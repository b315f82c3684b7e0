/**
 * All that one clock holds, in {@code Engine}: the turns under way, plans, wind-ups and kept waits. This package keeps
 * and reads that state, and the packages after it are functions that change it.
 */
@NullMarked
package dev.turnwheel.internal.turns;

import org.jspecify.annotations.NullMarked;
