package dev.turnwheel.internal.turns;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import dev.turnwheel.internal.actors.Extra;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import org.jspecify.annotations.Nullable;

/**
 * Acts that come some time after their choice. A wind-up in turns spends that many turns as waits. One in ticks moves
 * the turn, which stays under way. Either way the action is the answer when the actor would next be asked, so it waits
 * with an actor that is stunned, asleep or on the stairs.
 */
public final class WindUps {
    /** In place of the turns left: the action has been given to the scheduler, and waits for its place in a round. */
    public static final long ORDERED = -1;

    /** An action, and how many more turns pass before the one that holds it. */
    public record WindUp(Action action, long turnsLeft) {}

    public static final Extra<WindUp> WIND_UP = new Extra<>(Member.WINDING_UP, WindUps::write, WindUps::read);

    private WindUps() {}

    private static void write(SaveWriter out, WindUp windUp) {
        out.writeAction(windUp.action);
        out.writeLong(windUp.turnsLeft);
    }

    private static WindUp read(SaveReader in) {
        WindUp windUp = new WindUp(in.readAction(), in.readLong(ORDERED, Time.LONGEST_SPAN));
        in.require(windUp.action.windUp().isPresent(), "a wind-up");
        return windUp;
    }

    public static @Nullable Action of(Member member) {
        WindUp windUp = WIND_UP.find(member);
        return windUp == null ? null : windUp.action;
    }

    public static boolean isInTicks(@Nullable Action action) {
        Span span = action == null ? null : action.windUp().orElse(null);
        return span != null && span.unit() == Span.Unit.TICKS;
    }

    public static boolean isOrdered(Member member) {
        return member.is(Member.ORDERED) && WIND_UP.get(member).turnsLeft == ORDERED;
    }

    /** Whether the turn's action is a wind-up that has been dropped. */
    public static boolean wasInterrupted(Turn turn) {
        return turn.action.windUp().isPresent() && !isReleasedBy(turn);
    }

    public static boolean isReleasedBy(Turn turn) {
        return !turn.isExtra()
                && turn.hasAction()
                && !turn.member.is(Member.GONE)
                && turn.action.equals(of(turn.member));
    }

    /** Hears that an act of a member that may be winding up is over. */
    public static void noteAct(Turn turn) {
        if (isReleasedBy(turn)) {
            WIND_UP.set(turn.member, null);
        }
    }
}
