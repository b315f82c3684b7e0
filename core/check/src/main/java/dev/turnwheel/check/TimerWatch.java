package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Span;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.internal.commands.Command;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.TurnQueue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Follows the timers that fire once. One in ticks must fire at its tick, and one in turns with the last. */
final class TimerWatch extends Observer {
    private static final class Followed {
        final Span span;

        /** Whose turns it counts. */
        final String whose;

        /** In ticks, the owner's age at which it is due. */
        final long mark;

        /** How many turns have ended since it was set; and of those that had started since, how many count. */
        long ended, counted;

        /** How many turns are under way. A granted turn inside another counts when that is over too. */
        long open, inside;

        boolean isLosingTurn;

        Followed(Span span, String whose, long mark, int underWay) {
            this.span = span;
            this.whose = whose;
            this.mark = mark;
            this.open = underWay;
            this.inside = -open; // Their ends are not among those counted.
        }

        void count(Event.Kind kind) {
            if (kind == Event.TURN_START && span.unit() != Span.Unit.TICKS) {
                open++;
                counted += span.unit() == Span.Unit.TURN_STARTS ? 1 : 0;
            } else if (kind == Event.TURN_END) {
                boolean counts = switch (span.unit()) {
                    case TURNS -> !isLosingTurn;
                    case TURNS_TAKEN_OR_LOST, TURN_ENDS -> true;
                    default -> false;
                };
                ended++;
                inside += counts && open > 0 ? 1 : 0;
                open = Math.max(0, open - 1);
                if (open == 0) {
                    counted += Math.max(0, inside);
                    inside = 0;
                }
            }
            isLosingTurn = kind == Event.LOST_TURN || (isLosingTurn && kind != Event.TURN_END);
        }

        boolean isEarly() {
            return (span.unit() == Span.Unit.TURNS || span.unit() == Span.Unit.TURNS_TAKEN_OR_LOST)
                    && ended < span.amount();
        }
    }

    /** The owner is an actor's name, or the floor for a timer of the world's. */
    private record Name(Object owner, String kind) {
        @Override
        public String toString() {
            return "the timer " + kind + " of " + (owner instanceof Floor ? "the world" : owner);
        }
    }

    private final Map<Name, Followed> timers = new LinkedHashMap<>();

    /** Events are queued while a listener runs, so those heard after one of its calls may have come before it. */
    @Override
    boolean around(Floor floor, Command command, BooleanSupplier call) {
        List<Object> arguments = new ArrayList<>(command.arguments());
        if (command.verb() == Verb.WORLD_TIMER || command.verb() == Verb.CANCEL_WORLD_TIMER) {
            arguments.add(0, floor);
        }
        if (command.verb() == Verb.CANCEL
                || command.verb() == Verb.EXTEND
                || command.verb() == Verb.CANCEL_WORLD_TIMER) {
            timers.remove(new Name(arguments.get(0), (String) arguments.get(1)));
        } else if (command.verb() == Verb.REMOVE || command.verb() == Verb.LEAVE) {
            Object actor = arguments.get(0);
            timers.entrySet()
                    .removeIf(timer -> command.verb() == Verb.REMOVE
                            ? timer.getKey().owner.equals(actor)
                                    || timer.getValue().whose.equals(actor)
                            : timer.getKey().owner.equals(actor)
                                    != timer.getValue().whose.equals(actor));
        } else if (command.verb() == Verb.TIMER || command.verb() == Verb.WORLD_TIMER) {
            Name name = new Name(arguments.get(0), ((Action) arguments.get(2)).kind());
            boolean isFirst = !has(floor, name)
                    && !floor.player.isInListener()
                    && arguments.get(3).equals(1L);
            timers.remove(name);
            boolean accepted = call.getAsBoolean();
            if (accepted && isFirst) {
                follow(floor, name, (Span) arguments.get(1));
            }
            return accepted;
        }
        return call.getAsBoolean();
    }

    private void follow(Floor floor, Name name, Span span) {
        Target other = Engine.behind(floor.clock).values.actorOf(span);
        String whose = String.valueOf(other == null ? name.owner : other.actor());
        timers.put(
                name,
                new Followed(
                        span,
                        whose,
                        span.unit() == Span.Unit.TICKS ? age(floor, name) + span.amount() : 0,
                        turnsUnderWay(floor, whose)));
    }

    /** There are two in a granted turn that has cut into the actor's own. */
    private static int turnsUnderWay(Floor floor, String actor) {
        if (!floor.clock.contains(actor) || !WaitProbes.isInTurn(floor.clock, actor)) {
            return 0;
        }
        TurnQueue turns = Engine.behind(floor.clock).turns;
        Turn turn = turns.scheduled;
        boolean isGranted = turn.phase != Turn.OVER && turn.mode == Turn.GRANTED && turn.member.actor.equals(actor);
        return isGranted && turns.regularTurnFlags != 0 ? 2 : 1;
    }

    private static boolean isHere(Floor floor, Name name) {
        return name.owner instanceof String actor ? floor.clock.contains(actor) : name.owner.equals(floor);
    }

    private static boolean has(Floor floor, Name name) {
        return isHere(floor, name)
                && (name.owner instanceof String actor ? floor.clock.timers(actor) : floor.clock.worldTimers())
                        .containsKey(name.kind);
    }

    private static long age(Floor floor, Name name) {
        return name.owner instanceof String actor ? floor.clock.age(actor).amount() : floor.clock.now();
    }

    @Override
    void heard(Floor floor, Event<String> event) {
        Object actor = event.hasActor() ? event.actor() : floor;
        if (event.kind() == Event.TIMER) {
            timers.remove(new Name(actor, event.action().kind()));
        } else if (event.kind() == Event.REMOVAL) {
            timers.keySet().removeIf(name -> name.owner.equals(actor));
        }
        timers.values().stream().filter(timer -> timer.whose.equals(actor)).forEach(timer -> timer.count(event.kind()));
    }

    @Override
    void asked(Floor floor, Step.Kind kind, @Nullable String actor, Action action) {
        Name fired = new Name(actor == null ? floor : actor, kind == Step.Kind.TIMER ? action.kind() : "");
        timers.forEach((name, timer) -> {
            long late = timer.span.unit() == Span.Unit.TICKS && isHere(floor, name) ? age(floor, name) - timer.mark : 0;
            tried |= name.equals(fired);
            if (late > 0 || (late < 0 && name.equals(fired))) {
                throw new Breach(
                        Promise.TIMERS,
                        name + " was due at tick " + (floor.clock.now() - late) + ", and "
                                + (late < 0 ? "fired at" : "had not fired before") + " tick " + floor.clock.now());
            }
            if (name.equals(fired) && timer.isEarly()) {
                throw new Breach(
                        Promise.TIMERS, name + " was set for " + timer.span + ", and fired after " + timer.ended);
            }
            if (timer.counted >= Math.max(1, timer.span.amount()) && kind == Step.Kind.CHOOSE && isHere(floor, name)) {
                throw new Breach(
                        Promise.TIMERS, name + " was set for " + timer.span + ", and has not fired after that");
            }
        });
        timers.remove(fired); // Its event comes only when that clock goes on, which may be after its owner's next turn.
    }

    /** A ruleset may need a player. */
    @Override
    void stopped(Floor floor, Stop<String> stop) {
        timers.forEach((name, timer) -> {
            if (stop.cause() == Stop.IDLE
                    && timer.span.unit() == Span.Unit.TICKS
                    && isHere(floor, name)
                    && Aftermath.hasPlayer(floor.clock)) {
                throw new Breach(Promise.TIMERS, name + " was waiting, and the clock said " + stop);
            }
        });
    }
}
