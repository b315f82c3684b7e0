/** Decides who acts when in a turn-based game. It runs on {@code java.base} alone. */
module dev.turnwheel {
    requires static com.google.guice;
    requires static org.jspecify;
    requires static org.slf4j;

    exports dev.turnwheel;
    exports dev.turnwheel.analysis;
    exports dev.turnwheel.check;
    exports dev.turnwheel.event;
    exports dev.turnwheel.guice;
    exports dev.turnwheel.log;
    exports dev.turnwheel.spi;
    exports dev.turnwheel.standard;

    opens dev.turnwheel.guice to
            com.google.guice;
}
