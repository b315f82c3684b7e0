/** What the dungeon holds, read from the text files beside these classes: creatures, items, skills, floors, trials. */
@NullMarked
package dev.turnwheel.demo.game.content;

import org.jspecify.annotations.NullMarked;
