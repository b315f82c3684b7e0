/** Five plain turn systems that belong to no game. They use public API alone, so they are also examples of it. */
@NullMarked
package dev.turnwheel.standard;

import org.jspecify.annotations.NullMarked;
