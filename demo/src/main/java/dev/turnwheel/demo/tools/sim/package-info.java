/** Plays a scenario on a clock, and turns what happens into rows. */
@NullMarked
package dev.turnwheel.demo.tools.sim;

import org.jspecify.annotations.NullMarked;
