/** The ground: cells, floor layouts, sight and distances. Only this package uses SquidLib. */
@NullMarked
package dev.turnwheel.demo.game.map;

import org.jspecify.annotations.NullMarked;
