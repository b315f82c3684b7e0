/** What the lab's script asks for: forms from rulebooks, turns, tables and exports. */
@NullMarked
package dev.turnwheel.demo.web.lab;

import org.jspecify.annotations.NullMarked;
