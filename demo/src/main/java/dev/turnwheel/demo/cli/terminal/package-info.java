/** Shows the game's scenes on a terminal or a pair of streams, and turns what is typed into keys. */
@NullMarked
package dev.turnwheel.demo.cli.terminal;

import org.jspecify.annotations.NullMarked;
