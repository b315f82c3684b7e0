/** Finds the rulesets, built in or in a jar that the user names, and wires them with Guice. */
@NullMarked
package dev.turnwheel.demo.tools.plugin;

import org.jspecify.annotations.NullMarked;
