package dev.turnwheel.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Recording;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.TurnClock;
import dev.turnwheel.internal.commands.Command;
import dev.turnwheel.internal.commands.Verb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Follows what the engine alone sees to, which no ruleset can break and so is no promise of the check. */
final class EngineWatch extends Observer {
    private final Map<Floor, Recording> recordings = new LinkedHashMap<>();
    private final Map<String, Long> turnEnds = new HashMap<>();
    private final Set<String> windingUp = new HashSet<>();

    /** Who has been granted a turn or an extra action and at which tick, if no call has come since. */
    private final Map<Floor, Owed> owed = new HashMap<>();

    private final Set<Floor> calledInAnAct = new HashSet<>();

    private record Owed(String actor, Verb verb, long tick) {
        boolean isMetBy(Event<String> event) {
            boolean isExtra =
                    event.isExtra() || event.kind() == Event.WIND_UP || event.kind() == Event.ACT_CANCELLATION;
            return event.hasActor()
                    && event.actor().equals(actor)
                    && (verb == Verb.GRANT_TURN ? event.kind() == Event.TURN_START : isExtra);
        }
    }

    static void follow(Ruleset rules, Case script) {
        GuardedRuleset guarded = new GuardedRuleset(rules);
        new Player(guarded, Judge.playPlainly(guarded, script).script, Loop::byAdvance, new EngineWatch(), true)
                .play(Judge.PATIENCE);
    }

    @Override
    boolean around(Floor floor, Command command, BooleanSupplier call) {
        if (floor.clock.status().cause() == Stop.ACTING) {
            calledInAnAct.add(floor);
        }
        owed.clear();
        long before = floor.player.calls;
        boolean accepted = call.getAsBoolean();
        if (accepted
                && floor.player.calls == before
                && !floor.player.isInListener()
                && List.of(Verb.GRANT_TURN, Verb.ACT_NEXT).contains(command.verb())) {
            String actor = (String) command.arguments().get(0);
            if (command.verb() == Verb.GRANT_TURN
                    || !(floor.clock.isStunned(actor)
                            || floor.clock.isSuspended(actor)
                            || floor.clock.speed(actor).signum() == 0)) {
                owed.put(floor, new Owed(actor, command.verb(), floor.clock.now()));
            }
        }
        return accepted;
    }

    @Override
    void heard(Floor floor, Event<String> event) {
        String actor = event.hasActor() ? event.actor() : "";
        Owed due = owed.get(floor);
        if (event.kind() == Event.TRAITS_CHANGE
                || event.kind() == Event.REMOVAL
                || (due != null && due.isMetBy(event))) {
            owed.remove(floor);
        }
        switch (event.kind()) {
            case WIND_UP -> windingUp.add(actor);
            case ACT, ACT_CANCELLATION, DEPARTURE -> windingUp.remove(actor);
            case TURN_END -> turnEnds.merge(actor, 1L, Long::sum);
            case REMOVAL -> {
                turnEnds.remove(actor);
                windingUp.remove(actor);
            }
            default -> {}
        }
    }

    @Override
    void asked(Floor floor, Step.Kind kind, String actor, Action action) {
        TurnClock<String> clock = floor.clock;
        Owed due = owed.get(floor);
        assertThat(due == null || due.tick == clock.now())
                .as("time stands still until %s has come", due)
                .isTrue();
        if (kind == Step.Kind.ACT) {
            assertThat(!calledInAnAct.remove(floor) && (clock.isStunned(actor) || clock.isSuspended(actor)))
                    .as("%s acts though stunned or asleep", actor)
                    .isFalse();
        }
    }

    @Override
    void betweenSteps(Floor floor) {
        TurnClock<String> clock = floor.clock;
        recordings.computeIfAbsent(floor, first -> clock.record());
        for (String actor : clock.actors()) {
            assertThat(clock.turns(actor))
                    .as("turns of %s, against its TURN_END events", actor)
                    .isEqualTo(turnEnds.getOrDefault(actor, 0L));
            assertThat(windingUp.contains(actor) && clock.windingUp(actor).isEmpty())
                    .as("the wind-up of %s went in silence", actor)
                    .isFalse();
            if (clock.timers(actor).isEmpty()) {
                assertThat(clock.traits(actor))
                        .as("traits of %s with no effect", actor)
                        .isEqualTo(clock.baseTraits(actor));
            }
        }
    }

    /** A replay is held to the checksum that ends the text. */
    @Override
    void ended(Floor floor) {
        TurnClock<String> replayed = Recording.replay(
                        floor.player.rules, recordings.get(floor).text())
                .clock();
        assertThat(replayed.now()).isEqualTo(floor.clock.now());
        requireALongWaitPassesAtOnce(floor);
    }

    /** Only what is announced on the way, such as a phase that always comes, may take steps. */
    private static void requireALongWaitPassesAtOnce(Floor floor) {
        Aftermath after = new Aftermath(floor);
        TurnClock<String> clock = after.clock;
        GuardedRuleset rules = floor.player.rules;
        if (!after.release()
                || !rules.accepts(() -> clock.actors().forEach(actor -> clock.reschedule(actor, 1_000_000)))) {
            return;
        }
        long limit = clock.now() + 999_999;
        List<Event<String>> happened = new ArrayList<>();
        List.of(Event.ANNOUNCEMENT, Event.ACT).forEach(kind -> clock.on(kind, happened::add));

        boolean ended = rules.within(100, () -> clock.runUntil(PlainGame.answering(actor -> Action.END_TURN), limit));

        assertThat(ended || happened.size() > 10)
                .as("a million ticks in which nothing happens pass in 100 steps")
                .isTrue();
    }
}
