package dev.turnwheel.check;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Key;
import dev.turnwheel.Rulebook;
import dev.turnwheel.Ruleset;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds one case to each promise. It is played plainly once, and most promises play it again with a probe. */
final class CaseChecker {
    private final Ruleset rules;
    private final Case script;
    private @Nullable Playthrough plain;
    private @Nullable Breach plainBreach;

    CaseChecker(Ruleset rules, Case script) {
        this.rules = rules;
        this.script = script;
        try {
            requireKeysReadOrRefuse();
            plain = new Playthrough(rules, script, true, (play, floor) -> {}).play(script.lines());
        } catch (BadTraitsException e) {
            // Shrinking can leave options that are refused together, and such a case shows nothing.
            plainBreach = acceptsOptions() ? Breach.of(Promise.REFUSALS, e) : null;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            plainBreach = Breach.ofPlainPlay(e);
        }
    }

    private boolean acceptsOptions() {
        try {
            var unused = CaseMaker.fullNames(rules, script.options());
            return true;
        } catch (BadTraitsException e) {
            return false;
        }
    }

    private void requireKeysReadOrRefuse() {
        Rulebook book = rules.rulebook();
        // A case holds only options that were accepted, so a bad example would never show in one.
        book.options().forEach(key -> key.examples().forEach(text -> requireReadsOrRefuses(key, text)));
        List<Key<?>> keys = Stream.of(book.actorKeys(), book.actionKeys(), book.adjustments())
                .flatMap(List::stream)
                .toList();
        for (CaseLine line : script.lines()) {
            keys.stream()
                    .filter(line.traits()::has)
                    .forEach(key -> requireReadsOrRefuses(
                            key, requireNonNull(line.traits().toMap().get(key.name()))));
        }
    }

    private static void requireReadsOrRefuses(Key<?> key, String text) {
        try {
            var unused = key.parse(text);
        } catch (BadTraitsException e) {
            if (key.examples().contains(text)) {
                throw new Breach(Promise.REFUSALS, "a key refuses its own example: " + e.getMessage());
            }
        } catch (RuntimeException e) {
            throw Breach.of(Promise.REFUSALS, e);
        }
    }

    Case played() {
        return script;
    }

    long acts() {
        return plain == null ? 0 : plain.acts;
    }

    @Nullable
    Breach breachOf(Promise promise) {
        if (plain == null) {
            return plainBreach != null && plainBreach.promise == promise ? plainBreach : null;
        }
        try {
            switch (promise) {
                case SAME_SEED -> compare(plain, "played again", (play, floor) -> {});
                case TIMERS -> playOn(Starvation::requireTimePasses);
                case NO_STARVING -> playOn(Starvation::requireEveryoneActs);
                case SAVES -> compare(plain, "restored before each step", Probes::restore);
                case FORKS -> compare(plain, "forked before each step", Probes::fork);
                case LOOKING -> compare(plain, "looked at before each step", Probes::look);
                case REASONS -> compare(plain, "with reasons kept", Probes::keepReasons);
                case FORECASTS -> new Playthrough(rules, script, false, Probes::forecast).play(script.lines());
                case TIME, REMOVED, REFUSALS, NO_CRASH -> {
                    // The plain play has shown these.
                }
            }
            return null;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            return Breach.of(promise, e);
        }
    }

    /** Under some rulesets a wait does not end a turn, so a breach stands only if ending turns does not help. */
    private void playOn(BiConsumer<Starvation, List<TranscribedClock>> requirement) {
        try {
            requirement.accept(new Starvation(script, HabitGame.WAIT), playAgain());
        } catch (Breach whileWaiting) {
            requirement.accept(new Starvation(script, Action.END_TURN), playAgain());
        }
    }

    /** Not a fork of the plain play, since forks have yet to be checked. */
    private List<TranscribedClock> playAgain() {
        return new Playthrough(rules, script, false, (play, floor) -> {}).play(script.lines()).floors;
    }

    private void compare(Playthrough expected, String how, BiConsumer<Playthrough, TranscribedClock> probe) {
        List<String> first = expected.transcript;
        List<String> second = new Playthrough(rules, script, false, probe).play(script.lines()).transcript;
        for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
            if (!entry(first, i).equals(entry(second, i))) {
                throw new Breach(
                        Promise.SAME_SEED,
                        "the game went " + entry(first, i) + ", but " + how + " it went " + entry(second, i));
            }
        }
    }

    static String entry(List<String> transcript, int index) {
        return index < transcript.size() ? "[" + transcript.get(index) + "]" : "no further";
    }
}
