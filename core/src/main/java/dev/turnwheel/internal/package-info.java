/** Structures that need no type of the API. They are public only for core's other packages, and may change. */
@NullMarked
package dev.turnwheel.internal;

import org.jspecify.annotations.NullMarked;
