/** The timing rules of Etrian Odyssey III. */
module dev.turnwheel.etrian {
    requires transitive dev.turnwheel;
    requires static com.google.guice;
    requires static org.jspecify;

    exports dev.turnwheel.etrian;

    provides dev.turnwheel.guice.RulesetModule with
            dev.turnwheel.etrian.EtrianModule;
}
