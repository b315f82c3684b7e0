/** A typed, synchronous event bus. It knows nothing of clocks, and a game can use it for events of its own. */
@NullMarked
package dev.turnwheel.event;

import org.jspecify.annotations.NullMarked;
