/** The timing rules of Path of Achra. */
module dev.turnwheel.achra {
    requires transitive dev.turnwheel;
    requires static com.google.guice;
    requires static org.jspecify;

    exports dev.turnwheel.achra;

    provides dev.turnwheel.guice.RulesetModule with
            dev.turnwheel.achra.AchraModule;
}
