/**
 * Simulation testing. {@link dev.turnwheel.simulation.OpMaker} makes seeded cases of every public operation, which are
 * played on real clocks and on a naive model; after each operation the two must have seen the same. The model follows
 * the Javadoc and the games' rules, with plain lists and no care for speed.
 */
@NullMarked
package dev.turnwheel.simulation;

import org.jspecify.annotations.NullMarked;
