/** The plain text format of the dungeon's content and saved games: sections of {@code key = value} lines. */
@NullMarked
package dev.turnwheel.demo.game.ini;

import org.jspecify.annotations.NullMarked;
