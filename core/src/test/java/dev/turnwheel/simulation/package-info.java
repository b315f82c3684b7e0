/**
 * Simulation testing. {@link dev.turnwheel.simulation.OpMaker} makes seeded cases of every public operation, which are
 * played on real clocks and on a naive model; after each operation the two must have seen the same. The model follows
 * the Javadoc and the games' rules, with plain lists and no care for speed.
 *
 * <p>A ruleset's module adds to this package a {@code ModelRules}, the {@code Samples} of its keys, and a
 * {@code SimulationSuite} that names them. A new call of the clock is a case in {@code OpMaker} and a method of
 * {@code ModelClock}. The same cases are also played on {@code Twins}, which need no model.
 */
@NullMarked
package dev.turnwheel.simulation;

import org.jspecify.annotations.NullMarked;
