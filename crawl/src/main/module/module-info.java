/** The timing rules of Dungeon Crawl Stone Soup. */
module dev.turnwheel.crawl {
    requires transitive dev.turnwheel;
    requires static com.google.guice;
    requires static org.jspecify;

    exports dev.turnwheel.crawl;

    provides dev.turnwheel.guice.RulesetModule with
            dev.turnwheel.crawl.CrawlModule;
}
