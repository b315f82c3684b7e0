/** What every reader of users' input shares: how a word is matched, and how input is refused. */
@NullMarked
package dev.turnwheel.demo.tools.input;

import org.jspecify.annotations.NullMarked;
