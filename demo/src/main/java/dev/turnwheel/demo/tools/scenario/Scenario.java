package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.Action;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.analysis.Analyst;
import dev.turnwheel.analysis.Member;
import dev.turnwheel.analysis.Table;
import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.input.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario that its ruleset has accepted. Actors have the ids 1, 2, 3 and so on, in the order of the file, with those
 * that the script adds last.
 *
 * @param source the name of its file, or where else it came from, for messages
 * @param options the ruleset's options, under their full names
 * @param until the last tick that is played, if the file or the arguments give one
 * @param actors those who are there from the start
 * @param expect the rows that a run must begin with
 * @param warnings what looks like a slip but may be meant
 */
public record Scenario(
        String source,
        Ruleset rules,
        Traits options,
        long seed,
        OptionalLong until,
        List<ActorEntry> actors,
        List<ScriptStep> script,
        List<ExpectedRow> expect,
        List<String> warnings) {

    /** One entry of {@code actors}: a single actor, or with {@code count} a run of numbered ones that are alike. */
    public record ActorEntry(long firstId, String name, int count, boolean numbered, Traits traits, List<Action> does) {
        /** Returns the name of the member at this index, counted from 0. */
        public String nameOf(int index) {
            return numbered ? name + "-" + (index + 1) : name;
        }
    }

    /**
     * One entry of {@code script}, which happens in the first paid action of an actor's nth turn. Its parts apply in the order given here.
     *
     * @param target the id of whom {@code set} and {@code adjust} apply to
     * @param remove the ids of those who leave
     */
    public record ScriptStep(
            int line,
            long after,
            long turn,
            long target,
            Traits set,
            Traits adjust,
            List<Long> remove,
            List<ActorEntry> add) {}

    /** One entry of {@code expect}: as it was written, its time if it has one, and the id of its actor. */
    public record ExpectedRow(int line, String text, OptionalLong time, long actor) {
        /** Stands in for an id on the row of a world turn. */
        public static final long WORLD = -1;
    }

    /** What the arguments give in place of the file's own values. Each option is a name and its text. */
    public record Overrides(
            @Nullable String ruleset,
            @Nullable String seed,
            @Nullable String until,
            Traits options) {
        /** Leaves the file as it is. */
        public static final Overrides NONE = new Overrides(null, null, null, Traits.NONE);
    }

    /** Returns this scenario with the last tick that is played. */
    public Scenario endingAt(long tick) {
        return new Scenario(source, rules, options, seed, OptionalLong.of(tick), actors, script, expect, warnings);
    }

    /** Returns the name of an actor who is there from the start, or whom the script adds. */
    public String nameOf(long id) {
        return Stream.concat(actors.stream(), script.stream().flatMap(step -> step.add.stream()))
                .filter(entry -> id >= entry.firstId && id - entry.firstId < entry.count)
                .map(entry -> entry.nameOf((int) (id - entry.firstId)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns this scenario with other dice. */
    public Scenario withSeed(long other) {
        return new Scenario(source, rules, options, other, until, actors, script, expect, warnings);
    }

    /** Has the ruleset work out one of its tables, by default the first. Its refusal of this cast is bad input. */
    public Table analyze(@Nullable String wanted) {
        String name = rules.rulebook().name();
        if (!(rules instanceof Analyst analyst) || analyst.tables().isEmpty()) {
            throw new BadInputException(
                    source + ": " + name + " has no tables to analyze; 'sim --format summary' counts a run's actions");
        }
        Set<String> tables = analyst.tables().keySet();
        String table =
                wanted == null ? tables.iterator().next() : Spelling.choose(name + " has no table", wanted, tables);
        int count = actors.stream().mapToInt(ActorEntry::count).sum();
        if (count > SizeLimits.ACTORS_ANALYZED) {
            throw new BadInputException(source + ": a table covers at most " + SizeLimits.ACTORS_ANALYZED
                    + " actors, not " + count + "; lower a count");
        }
        long actions = actors.stream()
                .mapToLong(group -> (long) group.count * group.does.size())
                .sum();
        if (actions > SizeLimits.ACTIONS_ANALYZED) {
            throw new BadInputException(source + ": a table covers at most " + SizeLimits.ACTIONS_ANALYZED
                    + " actions, over all actors, not " + actions + "; lower a count, or shorten 'does'");
        }
        try {
            return analyst.analyze(table, options, members());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(source + ": " + e.getMessage());
        }
    }

    /** Returns those who are there from the start, one by one, as an analyst takes them. */
    public List<Member> members() {
        List<Member> members = new ArrayList<>();
        for (ActorEntry group : actors) {
            for (int i = 0; i < group.count; i++) {
                members.add(Member.of(group.firstId + i, group.nameOf(i), group.traits, group.does));
            }
        }
        return members;
    }
}
