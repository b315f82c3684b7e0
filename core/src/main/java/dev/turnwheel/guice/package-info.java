/** Wires clocks and rulesets with Guice. Nothing else needs Guice, so a game can leave it off its class path. */
@NullMarked
package dev.turnwheel.guice;

import org.jspecify.annotations.NullMarked;
