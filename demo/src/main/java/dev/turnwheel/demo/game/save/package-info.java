/** What a game leaves behind, as text, and the interface to wherever that is kept. */
@NullMarked
package dev.turnwheel.demo.game.save;

import org.jspecify.annotations.NullMarked;
