/** Connects a person to a game: the terminal, the keys, the menu, and saving on the way out. */
@NullMarked
package dev.turnwheel.demo.game.play;

import org.jspecify.annotations.NullMarked;
