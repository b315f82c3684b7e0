/** Runs the terminal game's scenes for a page, and keeps its games in the browser's storage. */
@NullMarked
package dev.turnwheel.demo.web.dungeon;

import org.jspecify.annotations.NullMarked;
