/**
 * The timing rules of Etrian Odyssey III: all choose, and then all act by speed. Start at
 * {@link dev.turnwheel.etrian.Etrian}.
 */
@NullMarked
package dev.turnwheel.etrian;

import org.jspecify.annotations.NullMarked;
