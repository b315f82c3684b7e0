package dev.turnwheel.check;

import dev.turnwheel.Ruleset;
import dev.turnwheel.TurnClock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds cases to each promise. */
final class Judge {
    /** How many times the steps of the plain play another may take. */
    static final int PATIENCE = 4;

    private final GuardedRuleset rules;
    private final Set<Promise> tried = EnumSet.noneOf(Promise.class);

    /** The plain play of each case so far. */
    final List<Player> plays = new ArrayList<>();

    Judge(Ruleset rules) {
        this.rules = new GuardedRuleset(rules);
    }

    /** Plays a case without the lines that would take very long, as it does to hear each world turn of a long wait. */
    static Player playPlainly(GuardedRuleset rules, Case script) {
        Player player = new Player(rules, script, Loop::byAdvance, new Observer(), true);
        return player.play(1)
                ? player
                : playPlainly(rules, script.without(player.transcript.line, player.transcript.line + 1));
    }

    Player playPlainly(Case script) {
        return playPlainly(rules, script);
    }

    /** Goes promise by promise, since a ruleset that breaks an early one would seem to break the later ones too. */
    Optional<Shrinker.Failure> firstFailure(List<Case> cases) {
        for (Promise promise : Promise.values()) {
            for (int i = 0; i < cases.size(); i++) {
                int number = i;
                Breach breach = caught(() -> {
                    if (number == plays.size()) {
                        plays.add(playPlainly(cases.get(number)));
                    }
                    hold(plays.get(number), promise);
                });
                if (breach != null) {
                    Case script = i < plays.size() ? plays.get(i).script : cases.get(i);
                    return Optional.of(Shrinker.shrink(script, breach, smaller -> breachOf(smaller, promise)));
                }
            }
        }
        return Optional.empty();
    }

    @Nullable
    Breach breachOf(Case script, Promise promise) {
        return caught(() -> {
            if (rules.accepts(() -> TurnClock.of(rules, script.options(), 0))) {
                hold(playPlainly(script), promise);
            }
        });
    }

    static @Nullable Breach caught(Runnable work) {
        try {
            work.run();
            return null;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            return Breach.of(e);
        }
    }

    private void hold(Player plain, Promise promise) {
        Twins twins = new Twins(plain);
        boolean isTried = switch (promise) {
            case TIME, NO_CRASH -> plain.acts > 0;
            case FRESH_JVM -> false;
            case REMOVED, TARGETS -> follow(plain, new ActorWatch(promise));
            case REFUSALS -> {
                RefusalWatch.checkExamples(rules.rulebook());
                yield follow(plain, new RefusalWatch());
            }
            case SAME_SEED -> all(plain, twins::again);
            case SAVES -> all(plain, twins::restored);
            case FORKS -> all(plain, twins::forked, twins::rewound);
            case WATCHING -> all(plain, twins::watched);
            case ANY_LOOP -> all(plain, twins::inOtherLoops);
            case CHOOSERS -> follow(plain, new ChoiceProbes());
            case SPEEDS -> atTheEnd(plain, SpeedProbe::probe);
            case TIMERS -> follow(plain, new TimerWatch());
            case TIME_UNTIL, MOVED_TURNS -> follow(plain, new WaitProbes(promise));
            case HELD_TURNS -> follow(plain, new HeldTurnProbe());
            case NO_FREE_MOVES -> follow(plain, new FreeMoveProbes());
            case TURN_EDGES -> follow(plain, new TurnWatch());
            case ENDS ->
                atTheEnd(plain, floor -> {
                    new Aftermath(floor).requireEveryoneActs();
                    return new Aftermath(floor).requireSpansEnd();
                });
            case FORECASTS -> follow(plain, new ForecastProbe());
        };
        if (isTried) {
            tried.add(promise);
        }
    }

    private static boolean all(Player plain, Runnable... comparisons) {
        Stream.of(comparisons).forEach(Runnable::run);
        return plain.acts > 0;
    }

    private boolean follow(Player plain, Observer observer) {
        new Player(rules, plain.script, Loop::byAdvance, observer, true).play(PATIENCE);
        return observer.tried;
    }

    private static boolean atTheEnd(Player plain, Predicate<Floor> probe) {
        return !plain.floors.stream().filter(probe).toList().isEmpty();
    }

    /** A hash of the case, and then one of what each line led to. A crash is a game of its own. */
    String fingerprint(Case script) {
        List<Player> played = new ArrayList<>();
        return caught(() -> played.add(playPlainly(script))) == null ? fingerprint(played.get(0)) : "crash";
    }

    private static String fingerprint(Player play) {
        return play.script.toString().hashCode() + " " + String.join(" ", play.transcript.hashes());
    }

    /** Returns the shortest start of a case that another JVM played differently. Only that one could shrink it further. */
    Optional<Shrinker.Failure> firstDifference(List<String> fingerprints) {
        tried.add(Promise.FRESH_JVM);
        List<Case> differing = new ArrayList<>();
        for (int i = 0; i < plays.size(); i++) {
            Case script = plays.get(i).script;
            String theirs = i < fingerprints.size() ? fingerprints.get(i) : "";
            int at = Arrays.mismatch(fingerprint(plays.get(i)).split(" ", -1), theirs.split(" ", -1));
            if (at >= 0) {
                differing.add(
                        at == 0
                                ? script
                                : script.with(script.lines()
                                        .subList(0, Math.min(at, script.lines().size()))));
            }
        }
        String found =
                "a fresh JVM made or played " + differing.size() + " of the " + plays.size() + " cases differently";
        return differing.stream()
                .min(Comparator.comparingInt(script -> script.lines().size()))
                .map(script -> new Shrinker.Failure(script, new Breach(Promise.FRESH_JVM, found)));
    }

    /** Only the command starts another JVM, so a report from a test leaves that promise out. */
    List<Finding> findings() {
        return Stream.of(Promise.values())
                .filter(promise -> promise != Promise.FRESH_JVM || tried.contains(promise))
                .map(promise -> tried.contains(promise)
                        ? Finding.kept(promise.statement)
                        : Finding.untried(promise.statement, promise.whyUntried))
                .toList();
    }
}
