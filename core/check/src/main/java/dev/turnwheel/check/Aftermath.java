package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Event;
import dev.turnwheel.Role;
import dev.turnwheel.Span;
import dev.turnwheel.Stop;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.spi.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * A fork on which play goes on after a case, to see that every span ends and every actor gets its turns.
 *
 * <p>A ruleset may give good reasons for a wait: a speed of 0, no player, a very slow action, an order to stand by. So
 * after a case of ordinary paces and costs all must come soon. After one with extreme values or the ruleset's keys for
 * actors any wait is allowed, but the clock must not have lost the actor. After one with the ruleset's own actions or
 * adjustments, which can park an actor for good, nothing is asked.
 */
final class Aftermath {
    static final List<String> ORDINARY_KINDS = List.of("wait", "move", "attack");

    /** Acts for each actor. Stacked effects and costs can make an ordinary wait 64 times that of the fastest. */
    private static final int PATIENCE = 600;

    private static final int STEPS_EACH = 200;
    private static final Action TICK = Action.of("1 tick"), WORLD_TURN = Action.of("1 world turn");

    final TurnClock<String> clock;
    final boolean isOrdinary;

    private final GuardedRuleset rules;
    private final boolean mayPark;

    Aftermath(Floor floor) {
        Case script = floor.player.script;
        clock = floor.clock.fork();
        rules = floor.player.rules;
        mayPark = script.lines().stream().anyMatch(Aftermath::isOwnMove);
        isOrdinary = !mayPark
                && script.lines().stream().flatMap(Line::values).allMatch(Aftermath::isOrdinary)
                && script.options().toMap().values().stream().noneMatch(text -> text.matches("[-\\d./]+"));
    }

    private static boolean isOwnMove(Line line) {
        return switch (line.verb()) {
            case ADJUST, ADJUST_CLOCK ->
                line.values().anyMatch(value -> value instanceof Traits traits && !traits.isEmpty());
            case EFFECT, TIMER, WORLD_TIMER -> false;
            default ->
                line.values()
                        .anyMatch(value -> value instanceof Action action && !action.isPending() && !isPlain(action));
        };
    }

    /** Says whether it is none of the ruleset's own actions, which may do anything to a turn. */
    static boolean isPlain(Action action) {
        return action.traits().isEmpty()
                && (ORDINARY_KINDS.contains(action.kind()) || action.kind().equals(Action.END_TURN.kind()));
    }

    private static boolean isOrdinary(Object value) {
        if (value instanceof Action action) {
            return isOrdinary(action.traits())
                    && isOrdinaryPercent("" + action.cost())
                    && action.windUp().map(Aftermath::isOrdinary).orElse(true);
        }
        if (value instanceof Traits traits) {
            return traits.without(Traits.ROLE).without(Traits.PACE).isEmpty()
                    && isOrdinaryPercent(traits.toMap().getOrDefault(Traits.PACE.name(), "100"));
        }
        if (value instanceof Span span) {
            return span.amount() <= (span.unit() == Span.Unit.TICKS ? 100 : 3);
        }
        return !(value instanceof Long number) || Math.abs(number) <= 100;
    }

    private static boolean isOrdinaryPercent(String percent) {
        return percent.matches("0|[5-9]\\d|1\\d\\d|200");
    }

    static boolean hasPlayer(TurnClock<String> clock) {
        return clock.actors().stream()
                .anyMatch(actor -> clock.traits(actor).get(Traits.ROLE, Role.ENEMY) == Role.PLAYER);
    }

    /** Says whether it could be judged. Stuns and a pace of 0 stay, since spans must end in spite of them. */
    boolean requireSpansEnd() {
        if (!isOrdinary || !wakeAll()) {
            return false;
        }
        clock.after(Span.ticks(1), TICK);
        clock.after(Span.worldTurns(1), WORLD_TURN);
        clock.on(Event.TIMER, event -> {
            var unused = event.hasActor()
                    ? clock.contains(event.actor())
                            && clock.cancel(event.actor(), event.action().kind())
                    : clock.cancelWorldTimer(event.action().kind());
        });
        playUntil(() -> spanLeft().isEmpty()).ifPresent(how -> {
            throw new Breach(Promise.ENDS, spanLeft().orElseThrow() + " did not end " + how);
        });
        return true;
    }

    private Optional<String> spanLeft() {
        return Stream.concat(
                        spans("the world", clock.worldTimers()),
                        clock.actors().stream().flatMap(actor -> spans(actor, clock.timers(actor))))
                .findFirst();
    }

    private static Stream<String> spans(String owner, Map<String, Span> timers) {
        return timers.entrySet().stream()
                .filter(timer -> timer.getValue().unit() != Span.Unit.FOREVER)
                .map(timer -> "the span " + Words.quote(timer.getKey()) + " of " + owner + ", with " + timer.getValue()
                        + " left,");
    }

    void requireEveryoneActs() {
        if (mayPark || !release()) {
            return;
        }
        // Each is listed twice, since a turn that was already queued says nothing of the next.
        List<String> waiting = new ArrayList<>(clock.actors());
        waiting.addAll(clock.actors());
        clock.on(Event.REMOVAL, event -> waiting.removeIf(event.actor()::equals));
        clock.on(Event.ACT, event -> {
            if (!event.isExtra()) {
                waiting.remove(event.actor());
            }
        });
        TurnClock<String> before = clock.fork();
        playUntil(waiting::isEmpty)
                .filter(how -> isOrdinary || isLost(before, waiting.get(0)))
                .ifPresent(how -> {
                    throw new Breach(
                            Promise.ENDS,
                            "with nothing left to hold it back after the case, " + waiting.get(0)
                                    + " did not act twice " + how);
                });
    }

    /** Returns how the play ended without that, in words. A pause that no known command ends proves nothing. */
    Optional<String> playUntil(BooleanSupplier isDone) {
        int acts = (isOrdinary ? PATIENCE : 5) * Math.max(1, clock.actors().size());
        PlainGame game = new PlainGame(clock);
        boolean ended = rules.within((long) acts * (isOrdinary ? STEPS_EACH : 10), () -> game.play(acts, isDone));
        if (isDone.getAsBoolean() || game.stop == Stop.PAUSED) {
            return Optional.empty();
        }
        return Optional.of(
                !ended
                        ? "while time went on"
                        : game.stop == Stop.READY ? "in " + acts + " acts" : "before the clock was " + game.stop);
    }

    /** Left alone, and as the player, even the slowest actor gives the clock something to wait for. */
    private boolean isLost(TurnClock<String> alone, String actor) {
        alone.actors().stream().filter(other -> !other.equals(actor)).forEach(alone::remove);
        PlainGame game = new PlainGame(alone);
        return rules.accepts(() -> alone.change(actor, Traits.of(Role.PLAYER)))
                && rules.within(STEPS_EACH, () -> game.play(2))
                && game.stop == Stop.IDLE
                && alone.contains(actor);
    }

    /** Frees everyone to act, and says whether the ruleset allowed all that this takes. */
    boolean release() {
        clock.worldTimers().keySet().forEach(clock::cancelWorldTimer);
        return rules.accepts(() -> {
                    for (String actor : clock.actors()) {
                        clock.timers(actor).keySet().forEach(name -> clock.cancel(actor, name));
                        clock.interrupt(actor);
                        Traits traits = clock.traits(actor);
                        if (!isOrdinary || traits.get(Traits.PACE, 100) == 0) {
                            clock.setBaseTraits(actor, Traits.of(traits.get(Traits.ROLE, Role.ENEMY)));
                        }
                    }
                })
                && wakeAll();
    }

    private boolean wakeAll() {
        clock.actors().forEach(clock::resume);
        try {
            if (!hasPlayer(clock)) {
                clock.add("the player", Traits.of(Role.PLAYER));
            }
            return true;
        } catch (BadTraitsException e) {
            // Options may name the sides or seats that there are.
            if (clock.actors().isEmpty() && clock.options().isEmpty()) {
                throw new Breach(Promise.ENDS, "an empty clock refuses a plain player: " + e.getMessage());
            }
            return false;
        }
    }
}
