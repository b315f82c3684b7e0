/**
 * A player that knows only what the screen shows. With and without the forecast, it measures how much timing matters.
 */
@NullMarked
package dev.turnwheel.demo.game.bot;

import org.jspecify.annotations.NullMarked;
