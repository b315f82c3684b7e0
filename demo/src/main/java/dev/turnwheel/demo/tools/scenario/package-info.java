/** Reads a scenario file as people save it, and reports all of its faults together, each with its line. */
@NullMarked
package dev.turnwheel.demo.tools.scenario;

import org.jspecify.annotations.NullMarked;
