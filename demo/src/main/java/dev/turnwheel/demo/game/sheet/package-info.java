/** The plain text format of the dungeon's content and saved games: sections of {@code key = value} lines. */
@NullMarked
package dev.turnwheel.demo.game.sheet;

import org.jspecify.annotations.NullMarked;
