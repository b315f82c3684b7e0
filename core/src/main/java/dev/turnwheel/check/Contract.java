package dev.turnwheel.check;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import java.util.ArrayList;
import java.util.List;

/**
 * Call this from a test to hold a ruleset to what the engine promises.
 *
 * <pre>{@code
 * Contract.of(new Energy()).verify();
 * }</pre>
 *
 * <p>It makes small cases from the options, keys, kinds of action and adjustments in the rulebook, with the values of
 * {@link dev.turnwheel.Key#examples()}. A ruleset may refuse any of them with {@link BadTraitsException}. The first
 * case that breaks a promise is shrunk, and printed in a form that {@link #replay} reads. A contract is immutable, and
 * the same one always tries the same cases.
 */
public final class Contract {
    private static final int DEFAULT_CASES = 60;
    private static final int MAX_CASES = 10_000;

    private final Ruleset rules;
    private final Traits options;
    private final long seed;
    private final int cases;

    private Contract(Ruleset rules, Traits options, long seed, int cases) {
        this.rules = rules;
        this.options = options;
        this.seed = seed;
        this.cases = cases;
    }

    /** Makes the contract for a ruleset: 60 random cases from seed 1, with its options varied. */
    public static Contract of(Ruleset rules) {
        return new Contract(requireNonNull(rules, "rules"), Traits.NONE, 1, DEFAULT_CASES);
    }

    /** Returns this contract with these options in every case. The ruleset's other options are still varied. */
    public Contract withOptions(Traits options) {
        return new Contract(rules, requireNonNull(options, "options"), seed, cases);
    }

    /** Returns this contract with other cases. */
    public Contract withSeed(long seed) {
        return new Contract(rules, options, seed, cases);
    }

    /** Returns this contract with from 1 to 10,000 random cases. Two for each key for actors come on top. */
    public Contract withCases(int count) {
        if (count < 1 || count > MAX_CASES) {
            throw new IllegalArgumentException("A check has from 1 to " + MAX_CASES + " cases, not " + count);
        }
        return new Contract(rules, options, seed, count);
    }

    /**
     * Tries the cases, and says what was found.
     *
     * @throws BadTraitsException if the ruleset refuses the options given
     */
    public Report check() {
        CaseMaker maker = new CaseMaker(rules, options, seed);
        List<CaseChecker> checkers = new ArrayList<>();
        for (int i = 0; i < cases; i++) {
            checkers.add(new CaseChecker(rules, maker.make(i)));
        }
        maker.extremes().forEach(extreme -> checkers.add(new CaseChecker(rules, extreme)));
        return judge(checkers);
    }

    /** Does the same as {@link #check()}, and throws an {@link AssertionError} with the report unless it passed. */
    public void verify() {
        check().verify();
    }

    /**
     * Tries one case as a report printed it, with the seed and options that it names. A semicolon can stand for a line
     * break.
     *
     * @throws IllegalArgumentException if the text is not a case, or the ruleset refuses its options
     */
    public Report replay(String printedCase) {
        Case parsed = Case.parse(printedCase);
        var unused = CaseMaker.fullNames(rules, parsed.options());
        return judge(List.of(new CaseChecker(rules, parsed)));
    }

    /** Promise by promise, since a ruleset that breaks an early one would seem to break the later ones too. */
    private Report judge(List<CaseChecker> checkers) {
        String name = rules.rulebook().name();
        for (Promise promise : Promise.values()) {
            for (CaseChecker checker : checkers) {
                Breach breach = checker.breachOf(promise);
                if (breach != null) {
                    Shrinker shrinker = new Shrinker(rules, checker.played(), breach);
                    shrinker.shrink();
                    return Report.failed(name, shrinker.breach(), shrinker.smallest());
                }
            }
        }
        return Report.passed(
                name,
                checkers.size(),
                checkers.stream().mapToLong(CaseChecker::acts).sum());
    }
}
