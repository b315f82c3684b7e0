/**
 * The timing rules of Dungeon Crawl Stone Soup: each action takes some auts. Start at
 * {@link dev.turnwheel.crawl.Crawl}.
 */
@NullMarked
package dev.turnwheel.crawl;

import org.jspecify.annotations.NullMarked;
