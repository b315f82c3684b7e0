/**
 * Building blocks for a {@link dev.turnwheel.Scheduler}. Each is made with a name while the scheduler is, and from then
 * on the clock saves it, forks it and clears it of removed entities. The name goes into saves, so it must never change.
 */
@NullMarked
package dev.turnwheel.spi;

import org.jspecify.annotations.NullMarked;
