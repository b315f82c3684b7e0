/** The files that a game leaves behind: saved games and morgue files, and the folder that holds them. */
@NullMarked
package dev.turnwheel.demo.save;

import org.jspecify.annotations.NullMarked;
