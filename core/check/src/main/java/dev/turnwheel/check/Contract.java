package dev.turnwheel.check;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Call this from a test to hold a ruleset to the laws of the clock.
 *
 * <pre>{@code
 * Contract.of(new Energy()).verify();
 * }</pre>
 *
 * <p>It makes small cases from the options, keys, kinds of action and adjustments in the rulebook, with the values of
 * {@link Key#examples()}. A ruleset may refuse any of them with {@link BadTraitsException}. The first case that breaks
 * a promise is shrunk, and printed in a form that {@link #replay} reads. A contract is immutable, and the same one
 * always tries the same cases.
 *
 * <p>It plays each case by each driver, with a restored or forked copy before each step, and with and without listeners,
 * readings and reasons. It compares the saved bytes after a refusal, uses names again, gives boosts in two orders, and
 * repeats sleep and stairs in and after each act.
 *
 * <p>What a ruleset may mean, such as ignoring haste, is one of the {@link Report#warnings()} and no failure.
 */
public final class Contract {
    static final int DEFAULT_CASES = 30;
    private static final int MAX_CASES = 10_000;

    private final Ruleset rules;
    private final Traits options;
    private final long seed;
    private final int count;
    private final @Nullable Case only;

    private Contract(Ruleset rules, Traits options, long seed, int count, @Nullable Case only) {
        this.rules = rules;
        this.options = options;
        this.seed = seed;
        this.count = count;
        this.only = only;
    }

    /** Makes the contract for a ruleset: 30 random cases from seed 1, with its options varied. */
    public static Contract of(Ruleset rules) {
        return new Contract(requireNonNull(rules, "rules"), Traits.NONE, 1, DEFAULT_CASES, null);
    }

    /** Returns this contract with these options in every case. The ruleset's other options are still varied. */
    public Contract withOptions(Traits options) {
        return new Contract(rules, requireNonNull(options, "options"), seed, count, only);
    }

    /** Returns this contract with other cases. */
    public Contract withSeed(long seed) {
        return new Contract(rules, options, seed, count, only);
    }

    /** Returns this contract with from 1 to 10,000 random cases. On top come two short ones for each key for actors. */
    public Contract withCases(int count) {
        if (count < 1 || count > MAX_CASES) {
            throw new IllegalArgumentException("A check has from 1 to " + MAX_CASES + " cases, not " + count);
        }
        return new Contract(rules, options, seed, count, only);
    }

    /**
     * Returns this contract with only one case as a report printed it, with the seed and options that it names. A
     * semicolon can stand for a line break.
     *
     * @throws IllegalArgumentException if the text is not a case, or the ruleset refuses its options
     */
    public Contract withCase(String printedCase) {
        Case parsed = Case.parse(printedCase);
        return new Contract(rules, CaseMaker.fullNames(rules, parsed.options()), seed, count, parsed);
    }

    /** Checks only this case: short for {@code withCase(printedCase).check()}. */
    public Report replay(String printedCase) {
        return withCase(printedCase).check();
    }

    /** Does the same as {@link #check()}, and throws an {@link AssertionError} with the report unless it passed. */
    public void verify() {
        check().verify();
    }

    /**
     * Tries the cases, and says what was found.
     *
     * @throws BadTraitsException if the ruleset refuses the options given
     */
    public Report check() {
        return check(Optional::empty);
    }

    /**
     * Does the same, and if all is well compares the games with those of another JVM. That shows an order which comes
     * from {@code Set.of}, since each JVM has its own.
     *
     * @param inAnotherJvm gives the {@link #fingerprints()} of this same contract there, or nothing if it cannot
     */
    public Report check(Supplier<Optional<List<String>>> inAnotherJvm) {
        String name = rules.rulebook().name();
        List<Case> cases = cases();
        Judge judge = new Judge(rules);
        Optional<Shrinker.Failure> failure = judge.firstFailure(cases);
        Optional<List<String>> theirs = failure.isEmpty() ? inAnotherJvm.get() : Optional.empty();
        failure = failure.or(() -> theirs.flatMap(prints -> judge.firstDifference(prints)));
        if (failure.isPresent()) {
            return Report.failed(name, failure.get().breach(), failure.get().script());
        }
        List<Finding> findings = new ArrayList<>(judge.findings());
        Conventions conventions = new Conventions(rules, CaseMaker.fullNames(rules, options), seed);
        for (Convention convention : only == null ? List.of(Convention.values()) : List.<Convention>of()) {
            Breach crash = Judge.caught(() -> findings.add(conventions.findingOf(convention)));
            if (crash != null) {
                return Report.failedInTrial(name, crash, convention);
            }
        }
        return Report.passed(
                name,
                findings,
                cases.size(),
                judge.plays.stream().mapToLong(play -> play.acts).sum(),
                judge.plays.stream().mapToLong(play -> play.calls).sum());
    }

    /** Plays each case once, and returns a line of text for each that changes if its game does. */
    public List<String> fingerprints() {
        Judge judge = new Judge(rules);
        return cases().stream().map(judge::fingerprint).toList();
    }

    private List<Case> cases() {
        if (only != null) {
            return List.of(only);
        }
        CaseMaker maker = new CaseMaker(rules, options, seed);
        List<Case> cases = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            cases.add(maker.make(i));
        }
        cases.addAll(maker.extremes());
        return cases;
    }
}
