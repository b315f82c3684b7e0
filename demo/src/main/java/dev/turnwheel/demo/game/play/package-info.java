/** Connects a person to a game: the menu, what each key does, and saving on the way out. It needs no terminal. */
@NullMarked
package dev.turnwheel.demo.game.play;

import org.jspecify.annotations.NullMarked;
