package example.portable;

import dev.turnwheel.crawl.Crawl;

/** Uses most of core, and the largest ruleset and no other, so that its size is what a game can expect at worst. */
public final class CrawlAlone {
    private CrawlAlone() {}

    public static void main(String[] saves) {
        SeededGame.playAll(Crawl.rules());
        for (String save : saves) {
            SeededGame.resume(Crawl.rules(), save);
        }
    }
}
