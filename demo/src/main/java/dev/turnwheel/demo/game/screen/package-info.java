/** Draws the game into frames of characters. It only reads the game, and knows no terminal. */
@NullMarked
package dev.turnwheel.demo.game.screen;

import org.jspecify.annotations.NullMarked;
