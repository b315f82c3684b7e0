/** Writes rows as a table, CSV or JSON, and draws charts. Users' text stays text in each. */
@NullMarked
package dev.turnwheel.demo.tools.report;

import org.jspecify.annotations.NullMarked;
