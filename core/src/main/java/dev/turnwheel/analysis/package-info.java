/** What a ruleset implements to answer {@code turnwheel analyze} with exact tables and charts. */
@NullMarked
package dev.turnwheel.analysis;

import org.jspecify.annotations.NullMarked;
