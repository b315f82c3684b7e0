module example.portable {
    requires dev.turnwheel.achra;
    requires dev.turnwheel.crawl;
    requires dev.turnwheel.etrian;
}
