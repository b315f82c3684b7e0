/** The command line: one class for each command, which reads its arguments and calls the other packages. */
@NullMarked
package dev.turnwheel.demo.cli;

import org.jspecify.annotations.NullMarked;
