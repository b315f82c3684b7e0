/** Storage in files: the data folder, and saves that a crash cannot cut in half. No other part of the game has files. */
@NullMarked
package dev.turnwheel.demo.game.disk;

import org.jspecify.annotations.NullMarked;
