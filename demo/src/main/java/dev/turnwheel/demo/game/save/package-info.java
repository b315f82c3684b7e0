/** The files that a game leaves behind: saved games and morgue files, and the folder that holds them. */
@NullMarked
package dev.turnwheel.demo.game.save;

import org.jspecify.annotations.NullMarked;
