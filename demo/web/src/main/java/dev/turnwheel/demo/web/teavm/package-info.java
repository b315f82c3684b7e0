/** Tells TeaVM, while it compiles, what the game needs beyond its class library. */
@NullMarked
package dev.turnwheel.demo.web.teavm;

import org.jspecify.annotations.NullMarked;
