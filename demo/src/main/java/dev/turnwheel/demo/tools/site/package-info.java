/** Serves or copies the pages that demo/web has built. */
@NullMarked
package dev.turnwheel.demo.tools.site;

import org.jspecify.annotations.NullMarked;
