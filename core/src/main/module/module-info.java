/** Decides who acts when in a turn-based game. It runs on {@code java.base} alone. */
@SuppressWarnings("module") // The check is compiled after this.
module dev.turnwheel {
    requires static com.google.guice;
    requires static org.jspecify;
    requires static org.slf4j;

    exports dev.turnwheel;
    exports dev.turnwheel.analysis;
    exports dev.turnwheel.event;
    exports dev.turnwheel.guice;
    exports dev.turnwheel.log;
    exports dev.turnwheel.spi;
    exports dev.turnwheel.standard;
    exports dev.turnwheel.internal.actors to
            dev.turnwheel.check;
    exports dev.turnwheel.internal.commands to
            dev.turnwheel.check;
    exports dev.turnwheel.internal.turns to
            dev.turnwheel.check;
    exports dev.turnwheel.internal.state to
            dev.turnwheel.check;

    opens dev.turnwheel.guice to
            com.google.guice;
}
