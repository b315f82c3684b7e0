/** Finds the rulesets, built in or in a jar or source that the user names, and wires them with Guice. */
@NullMarked
package dev.turnwheel.demo.tools.plugin;

import org.jspecify.annotations.NullMarked;
