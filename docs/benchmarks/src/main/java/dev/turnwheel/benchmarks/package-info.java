/** Measures Turnwheel through its public API, each time beside a rival that does the same work. */
@NullMarked
package dev.turnwheel.benchmarks;

import org.jspecify.annotations.NullMarked;
