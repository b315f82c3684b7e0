/**
 * The game itself, with no terminal and no knowledge of which ruleset is loaded. {@link
 * dev.turnwheel.demo.game.dungeon.Dungeon} is the way in, and {@code ClockCallbacks} is where the clock calls back.
 */
@NullMarked
package dev.turnwheel.demo.game.dungeon;

import org.jspecify.annotations.NullMarked;
