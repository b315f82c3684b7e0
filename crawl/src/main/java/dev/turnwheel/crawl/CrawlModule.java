package dev.turnwheel.crawl;

import dev.turnwheel.guice.RulesetModule;

/**
 * Install this in a Guice injector to add {@link Crawl#rules()} to its {@code Map<String, Ruleset>}, as {@code crawl}.
 */
public final class CrawlModule extends RulesetModule {
    /** Makes the module. */
    public CrawlModule() {
        super(Crawl.rules());
    }
}
