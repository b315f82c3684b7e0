package dev.turnwheel.demo.tools.scenario;

/** How much a scenario may hold. docs/commands.md states the same figures. */
final class SizeLimits {
    static final int FILE_MB = 8;
    static final int NESTING = 20;

    /** Keys, values, lists and maps, with each alias counted as all that it stands for. */
    static final int VALUES = 500_000;

    /** The characters of all keys and values, with aliases counted in the same way. */
    static final int CHARACTERS = 16_000_000;

    static final int KEYS_IN_A_MAP = 1000;
    static final int VALUE_LENGTH = 1000;
    static final int NAME_LENGTH = 100;
    static final int ACTORS = 1_000_000;

    /** A table is held whole, with several rows for each actor. */
    static final int ACTORS_ANALYZED = 10_000;

    /** Each actor counts with every entry of its {@code does}. */
    static final int ACTIONS_ANALYZED = 50_000;

    static final long TIME = 1_000_000_000_000_000L;
    static final int FAULTS_SHOWN = 50;

    private SizeLimits() {}
}
