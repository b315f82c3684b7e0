package dev.turnwheel.internal.commands;

import dev.turnwheel.Action;
import dev.turnwheel.Game;
import dev.turnwheel.TurnClock;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of a clock, as data. {@link CommandText} writes and reads it. */
public record Command(Verb verb, List<Object> arguments) {
    public static Command of(Verb verb, Object... arguments) {
        return new Command(verb, List.of(arguments));
    }

    /**
     * Makes the call, and returns what that did, or null.
     *
     * @param game for the calls that run the clock
     * @param otherFloor gives the clock that {@link Verb#LEAVE} moves an actor to
     */
    public <T> @Nullable Object applyTo(TurnClock<T> clock, Game<T> game, Supplier<TurnClock<T>> otherFloor) {
        return switch (verb) {
            case ADVANCE -> clock.advance();
            case ADVANCE_UNTIL -> clock.advanceUntil(number(0));
            case RUN -> clock.run(game, count(0));
            case RUN_UNTIL -> clock.runUntil(game, number(0));
            case NEXT -> clock.next();
            case REMOVE -> clock.remove(at(0));
            case CANCEL -> clock.cancel(at(0), at(1));
            case CANCEL_WORLD_TIMER -> clock.cancelWorldTimer(at(0));
            case EXTEND -> clock.extend(at(0), at(1), at(2));
            case UNSTUN -> clock.unstun(at(0));
            case INTERRUPT -> clock.interrupt(at(0));
            case CANCEL_ACT -> clock.cancelAct(at(0));
            default -> {
                applyWithNoResult(clock, otherFloor);
                yield null;
            }
        };
    }

    private <T> void applyWithNoResult(TurnClock<T> clock, Supplier<TurnClock<T>> otherFloor) {
        switch (verb) {
            case ADD -> clock.add(at(0), at(1));
            case LEAVE -> clock.moveTo(at(0), otherFloor.get(), at(1));
            case CHANGE -> clock.change(at(0), at(1));
            case TRAITS -> clock.setBaseTraits(at(0), at(1));
            case ADJUST -> clock.adjust(at(0), at(1));
            case ADJUST_CLOCK -> clock.adjust(at(0));
            case COMPARE_BY_EQUALS -> clock.compareByEquals();
            case CHOOSE -> clock.choose(at(0), at(1));
            case SPEND -> clock.spend(action(0));
            case HALT -> clock.halt();
            case TIMER -> {
                if (count(3) == 0) {
                    clock.every(at(0), at(1), at(2));
                } else {
                    clock.every(at(0), at(1), at(2), count(3));
                }
            }
            case WORLD_TIMER -> {
                if (count(2) == 0) {
                    clock.every(at(0), at(1));
                } else {
                    clock.after(at(0), at(1));
                }
            }
            case EFFECT -> clock.effect(at(0), action(1).kind(), action(1).traits(), at(2));
            case STUN -> clock.stun(at(0), at(1));
            case DELAY -> clock.delay(at(0), number(1));
            case RESCHEDULE -> clock.reschedule(at(0), number(1));
            case HOLD_TURN -> clock.holdTurn(at(0));
            case GRANT_TURN -> clock.grantTurn(at(0));
            case SUSPEND -> clock.suspend(at(0));
            case RESUME -> clock.resume(at(0));
            case PLAN -> clock.plan(at(0), at(1));
            case REPEAT -> clock.plan(at(0), at(1), count(2));
            case ACT_NEXT -> {
                if (action(1).isPending()) {
                    clock.actNext(at(0));
                } else {
                    clock.actNext(at(0), at(1));
                }
            }
            case REACT -> {
                if (action(1).isPending()) {
                    clock.react(at(0));
                } else {
                    clock.react(at(0), at(1));
                }
            }
            case FREE_ACT_LIMIT -> clock.setFreeActLimit(count(0));
            case KEEP_REASONS -> clock.keepReasons((Boolean) arguments.get(0));
            case RESEED -> clock.reseed(number(0));
            default -> throw new AssertionError(verb);
        }
    }

    /** The signature says what each argument is. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private <V> V at(int index) {
        return (V) arguments.get(index);
    }

    private Action action(int index) {
        return at(index);
    }

    private long number(int index) {
        return ((Number) arguments.get(index)).longValue();
    }

    private int count(int index) {
        return Math.toIntExact(number(index));
    }
}
