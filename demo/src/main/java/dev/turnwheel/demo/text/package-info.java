/** Keeps users' text from being obeyed by a terminal. The game, the tools and the command line all use it. */
@NullMarked
package dev.turnwheel.demo.text;

import org.jspecify.annotations.NullMarked;
