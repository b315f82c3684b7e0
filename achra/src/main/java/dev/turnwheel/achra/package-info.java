/**
 * The timing rules of Path of Achra: counters that fill and are spent, one check at a time. Start at
 * {@link dev.turnwheel.achra.Achra}.
 */
@NullMarked
package dev.turnwheel.achra;

import org.jspecify.annotations.NullMarked;
