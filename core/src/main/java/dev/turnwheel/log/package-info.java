/** Traces a clock through SLF4J. Nothing else in the library needs SLF4J, so a game can leave it off its class path. */
@NullMarked
package dev.turnwheel.log;

import org.jspecify.annotations.NullMarked;
