/** Wires rulesets with Guice. Nothing else in the library needs Guice, so a game can leave it off its class path. */
@NullMarked
package dev.turnwheel.guice;

import org.jspecify.annotations.NullMarked;
