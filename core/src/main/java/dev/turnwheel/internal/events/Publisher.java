package dev.turnwheel.internal.events;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Reason;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.internal.timers.Timers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns what the clock does into events, if anyone listens. In a forecast it also tells which steps are certain. */
public final class Publisher {
    public final StepNotes notes = new StepNotes();

    /** Whether steps carry reasons. Set it by {@link #explain}. */
    public boolean explains;

    private final Object owner;
    private final Time time;
    private final Timers timers;
    private final Attention attention;
    private @Nullable Listeners listeners;
    private @Nullable Tap tap;

    /** A bit for each kind that someone listens to. */
    private int heard;

    /** In a forecast: the dice as they stood when all draws so far had been accounted for. */
    private long @Nullable [] diceSeen;

    /** Steps from this tick on depend on dice that a forecast has rolled. */
    private long certainUntil = Long.MAX_VALUE;

    public Publisher(Object owner, Time time, Timers timers, Attention attention) {
        this.owner = owner;
        this.time = time;
        this.timers = timers;
        this.attention = attention;
    }

    public Listeners listeners() {
        if (listeners == null) {
            listeners = new Listeners(owner, attention, this::noteListeners);
        }
        return listeners;
    }

    private void noteListeners() {
        heard = listeners().heardKinds();
        attention.set(
                Attention.WATCHED, isHeard(Event.TURN_START) || isHeard(Event.CHOICE) || isHeard(Event.ACT_START));
        explain(explains);
        timers.worldTurnsHeard = isHeard(Event.WORLD_TURN);
        timers.findNextAlarm();
        tap(tap);
    }

    public void explain(boolean keepsReasons) {
        explains = keepsReasons;
        attention.set(Attention.ACTS_HEARD, explains || isHeard(Event.ACT) || isHeard(Event.TURN_END));
    }

    public boolean isHeard(Event.Kind kind) {
        return heard != 0 && (heard >> Happening.indexOf(kind) & 1) != 0;
    }

    public boolean handlesTimers() {
        return listeners != null && listeners.handles(Event.TIMER);
    }

    public @Nullable Tap tap() {
        return tap;
    }

    public void tap(@Nullable Tap given) {
        tap = given;
        if (given != null) {
            given.listenersChanged(
                    Arrays.stream(Event.Kind.values()).filter(this::isHeard).collect(toUnmodifiableList()),
                    handlesTimers());
        }
    }

    /** Runs what the other clock does in a move between floors. */
    public void onOtherFloor(Runnable work) {
        if (tap == null) {
            work.run();
        } else {
            tap.onOtherFloor(work);
        }
    }

    public void startForecast() {
        diceSeen = time.dice.state();
    }

    public boolean isForecast() {
        return diceSeen != null;
    }

    /** The draws since the last step cannot affect any step before this tick. */
    public void doubtFrom(long tick) {
        if (diceSeen != null) {
            diceSeen = time.dice.state();
            certainUntil = Math.min(certainUntil, tick);
        }
    }

    /** Whether the present step comes whatever the dice do. Ask before charging it: that draw only affects later ones. */
    public boolean isCertain() {
        if (diceSeen == null) {
            return true;
        }
        if (!Arrays.equals(diceSeen, time.dice.state())) {
            certainUntil = Long.MIN_VALUE;
        }
        return !notes.isDoubted() && time.now < certainUntil;
    }

    /** Publishes an event that is about no action. */
    public void publish(Event.Kind kind, Member member) {
        if (isHeard(kind)) {
            publish(kind, member, labelOf(kind), null);
        }
    }

    public void publish(Event.Kind kind, Member member, Action action, @Nullable Reason reason) {
        if (isHeard(kind)) {
            post(new Happening(kind, time.now, actorOf(member), action, false, isCertain(), Figures.NONE, 0, reason));
        }
    }

    /** Publishes a step, with the scheduler's figures if it was the scheduler's. Ask {@link #isHeard} first. */
    public void publishStep(
            Event.Kind kind,
            Member member,
            Action action,
            boolean extra,
            boolean certain,
            boolean withFigures,
            @Nullable Reason reason) {
        Figures figures = withFigures ? notes.figures() : Figures.NONE;
        post(new Happening(kind, time.now, actorOf(member), action, extra, certain, figures, notes.first(), reason));
    }

    public static Action labelOf(Event.Kind kind) {
        return Happening.LABELS.get(Happening.indexOf(kind));
    }

    /** The last entry of a forecast up to someone's turn. */
    @SuppressWarnings("unchecked") // Only a T is ever added to the clock.
    public <T> Event<T> comingChoice(Member member) {
        return (Event<T>) new Happening(
                Event.CHOICE, time.now, member.actor, labelOf(Event.CHOICE), false, isCertain(), Figures.NONE, 0, null);
    }

    private static @Nullable Object actorOf(Member member) {
        return member.slot < 0 ? null : member.actor;
    }

    private void post(Happening event) {
        if (tap == null) {
            listeners().post(event);
        } else {
            tap.deliver(event.kind(), () -> listeners().post(event));
        }
    }
}
