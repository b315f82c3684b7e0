package dev.turnwheel;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.event.EventBus;
import dev.turnwheel.event.Subscription;
import dev.turnwheel.internal.ListenerChange;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns what the clock does into events, with their figures and reasons, if anyone listens. */
final class EventPublisher implements State<EventPublisher> {
    /** Comes between the clock and its listeners, to record what they do or to stand in for them. */
    interface Tap {
        void deliver(Runnable toListeners);

        default void listenersChanged(List<Event.Kind> heard) {}
    }

    final EventBus bus;
    final StepNotes notes = new StepNotes();
    private final Time time;
    private final Membership members;

    private final Attention attention;
    private final Subscription listenerChanges;
    /** A bit for each kind that someone listens to. */
    private int heard;

    private @Nullable Tap tap;

    private boolean explaining;
    /** Takes the events in place of the bus, if this is the copy on which a forecast is played. */
    private @Nullable Consumer<Event<?>> forecast;

    private boolean hidingRolls;
    /** Steps from this tick on depend on dice that a forecast has rolled. */
    private long doubtsFrom = Long.MAX_VALUE;

    EventPublisher(EventBus bus, Time time, Membership members, Attention attention) {
        this.members = members;
        this.bus = bus;
        this.time = time;
        this.attention = attention;
        this.listenerChanges = bus.subscribe(ListenerChange.class, change -> findHeard());
        findHeard();
    }

    /** Lets go of the bus, which would otherwise keep a whole clock alive after each rewind. */
    void close() {
        listenerChanges.close();
    }

    private void findHeard() {
        int before = heard;
        heard = 0;
        for (Event.Kind kind : Event.KINDS) {
            heard |= bus.isHeard(kind.type) ? kind.bit : 0;
        }
        attention.set(
                Attention.WATCHED, isHeard(Event.CHOICE) || isHeard(Event.TURN_START) || isHeard(Event.ACT_START));
        if (heard != before) {
            tap(tap);
        }
    }

    @Nullable
    Tap tap() {
        return tap;
    }

    void tap(@Nullable Tap given) {
        tap = given;
        if (given != null) {
            given.listenersChanged(Event.KINDS.stream().filter(this::isHeard).collect(toUnmodifiableList()));
        }
    }

    boolean explains() {
        return explaining;
    }

    void keepReasons(boolean keep) {
        explaining = keep;
    }

    /** Subscribing to the bus instead would be a quarter of a short forecast. The kinds must not be those that come before an act. */
    void startForecast(boolean onOtherDice, List<Event.Kind> kinds, Consumer<Event<?>> collector) {
        forecast = collector;
        kinds.forEach(kind -> heard |= kind.bit);
        hidingRolls = onOtherDice;
        time.dice.drawn = false;
    }

    boolean isForecast() {
        return forecast != null;
    }

    boolean hidesRolls() {
        return hidingRolls;
    }

    /** The draws since the last step cannot affect any step before this tick. */
    void doubtFrom(long tick) {
        time.dice.drawn = false;
        doubtsFrom = Math.min(doubtsFrom, tick);
    }

    /** Whether the present step comes whatever the dice do. Ask before charging it: that draw tells only later. */
    boolean isCertain() {
        if (forecast == null) {
            return true;
        }
        if (time.dice.drawn) {
            doubtsFrom = Long.MIN_VALUE;
        }
        return !notes.isDoubted() && time.now() < doubtsFrom;
    }

    boolean isHeard(Event.Kind kind) {
        return (heard & kind.bit) != 0;
    }

    /** Publishes an event that is not a step, and so has no reason. */
    void publish(Event.Kind kind, Entity entity, Action action) {
        if (isHeard(kind)) {
            post(kind, entity, action, false, isCertain(), Figures.NONE, null);
        }
    }

    /** Publishes a step that the scheduler decided, with its figures and reason. */
    void publishScheduled(Event.Kind kind, @Nullable Entity entity, Action action, boolean extra, boolean certain) {
        if (isHeard(kind)) {
            Reason reason = notes.reason();
            String tie = notes.tie(members);
            if (tie != null) {
                reason = reason == null ? Reason.saying(tie) : reason.noting(tie);
            } else if (reason == null && explaining && kind != Event.ANNOUNCEMENT) {
                reason = Reason.saying(
                        entity == null
                                ? "world turn " + time.worldTurns()
                                : "its place in the order at tick " + time.now());
            }
            post(kind, entity, action, extra, certain, notes.figures(), reason);
        }
    }

    /** Publishes an act that the scheduler had no part in. */
    void publishUnscheduled(Event.Kind kind, Entity entity, Action action, boolean certain) {
        if (isHeard(kind)) {
            String why = action.cost() == 0 ? "a free action" : "put ahead by the game, and not charged";
            post(kind, entity, action, true, certain, Figures.NONE, explaining ? Reason.saying(why) : null);
        }
    }

    void publishEnd(Timer timer) {
        Event.Kind kind = timer.purpose == Timer.Purpose.CALL ? Event.TIMER : Event.EXPIRY;
        if (isHeard(kind)) {
            Reason reason = explaining ? Reason.saying("its span in " + timer.unit + " ran out") : null;
            post(kind, timer.owner, timer.action, false, isCertain(), Figures.NONE, reason);
        }
    }

    /** Makes an event for the two-call loop or a forecast, which is given it whether or not anyone listens. */
    Event<Object> make(Event.Kind kind, Entity entity, Action action) {
        return make(kind, entity, action, false, isCertain(), Figures.NONE, null);
    }

    private void post(
            Event.Kind kind,
            @Nullable Entity entity,
            Action action,
            boolean extra,
            boolean certain,
            Figures figures,
            @Nullable Reason reason) {
        Event<Object> event = make(kind, entity, action, extra, certain, figures, reason);
        if (forecast != null) {
            forecast.accept(event);
        } else if (tap == null) {
            bus.post(event);
        } else {
            tap.deliver(() -> bus.post(event));
        }
    }

    private Event<Object> make(
            Event.Kind kind,
            @Nullable Entity entity,
            Action action,
            boolean extra,
            boolean certain,
            Figures figures,
            @Nullable Reason reason) {
        Object actor = entity == null || entity == members.world ? null : entity.actor;
        long id = entity == null ? -1 : entity.id;
        return kind.make(new Event.Facts(kind, time.now(), actor, id, action, extra, certain, figures, reason));
    }

    @Override
    public void save(SaveWriter out) {
        out.writeBoolean(explaining);
    }

    @Override
    public void restore(SaveReader in) {
        explaining = in.readBoolean();
    }

    @Override
    public void copyFrom(EventPublisher original) {
        explaining = original.explaining;
        notes.copyFrom(original.notes);
    }

    @Override
    public void forget(Entity entity) {}
}
