package dev.turnwheel.demo.tools.scenario;

/** How much a scenario may hold. docs/commands.md states the same figures. */
public final class SizeLimits {
    public static final int FILE_MB = 8;
    public static final int NESTING = 20;

    /** Keys, values, lists and maps, with each alias counted as all that it stands for. */
    public static final int VALUES = 500_000;

    /** The characters of all keys and values, with aliases counted in the same way. */
    public static final int CHARACTERS = 16_000_000;

    public static final int KEYS_IN_A_MAP = 1000;
    public static final int VALUE_LENGTH = 1000;
    public static final int NAME_LENGTH = 100;
    public static final int ACTORS = 1_000_000;

    /** A table is held whole, with several rows for each actor. */
    public static final int ACTORS_ANALYZED = 10_000;

    /** Each actor counts with every entry of its {@code does}. */
    public static final int ACTIONS_ANALYZED = 50_000;

    /** Entries of actors on the command line, each of which may have a count. */
    public static final int TYPED_ACTORS = 100;

    public static final int TYPED_WORDS = 2000;

    public static final long TIME = 1_000_000_000_000_000L;
    public static final int FAULTS_SHOWN = 50;

    private SizeLimits() {}
}
