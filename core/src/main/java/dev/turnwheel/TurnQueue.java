package dev.turnwheel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The turns under way: the scheduler's, and the extra ones that the game has put ahead of it. Each is this state
 * machine, whose moves are the methods of the same names.
 *
 * <pre>
 * move      from                      to         when
 * offer     OVER                      ASKING     the scheduler gives a turn, or asks
 * perform   OVER                      CHOSEN     the scheduler gives an act
 * choose    ASKING                    CHOSEN     the game or a plan answers
 * herald    CHOSEN                    IMMINENT   someone listens, and may react
 * cancel    CHOSEN, IMMINENT          CANCELLED  it will be charged, and not carried out
 * begin     CHOSEN, IMMINENT          ACTING     the game is called; nothing can cut in
 * hand      ASKING to IMMINENT        HANDED     the two-call loop's ACTING; reopen undoes it
 * askAgain  CANCELLED, ACTING, HANDED ASKING     the action was free
 * complete  any                       OVER       it was charged: taken, cancelled or lost
 * end       any                       OVER       uncharged: extra, its act comes later, withdrawn or left
 * </pre>
 *
 * An entity's turn is {@link Entity#OPEN} from its start until a step completes that the scheduler does not continue.
 */
final class TurnQueue implements State<TurnQueue> {
    static final int MAX_FREE_ACT_LIMIT = 1_000_000_000;

    private final Membership members;
    private final Profiles profiles;
    private final Time time;
    private final StepNotes notes;
    private final Attention attention;

    final Turn scheduled = new Turn();
    private final ArrayDeque<Turn> ahead = new ArrayDeque<>(1);
    /** The first of those ahead, in a field since each step asks for it. */
    private @Nullable Turn first;
    /** Free and extra acts since the last turn or input. */
    private int unpaid;

    private int freeActLimit = 1000;
    /** The actor that the two-call loop handed out has left, and its spend is still to come. */
    private boolean spendOwed;
    /** When a player last gave a choice. */
    private long lastInput;

    TurnQueue(Membership members, Profiles profiles, Time time, StepNotes notes, Attention attention) {
        this.attention = attention;
        this.members = members;
        this.profiles = profiles;
        this.time = time;
        this.notes = notes;
    }

    Turn current() {
        return first == null || scheduled.hasBegun() ? scheduled : first;
    }

    boolean isActing(Entity entity) {
        Turn turn = current();
        return turn.hasBegun() && turn.index == entity.index;
    }

    /** Whether the scheduler's present step is a regular one of this entity. */
    boolean isScheduled(Entity entity) {
        return scheduled.phase != Turn.OVER && scheduled.index == entity.index && !scheduled.isExtra();
    }

    boolean isInTurn(Entity entity) {
        return entity.is(Entity.OPEN) || (isScheduled(entity) && scheduled.hasBegun());
    }

    void open(Entity entity) {
        entity.set(Entity.OPEN, true);
    }

    void close(Entity entity) {
        entity.set(Entity.OPEN | Entity.MID_TURN, false);
    }

    /** An arrival goes on with the turn that its counterpart had started. */
    void adopt(Entity arrival, Entity counterpart) {
        arrival.set(Entity.OPEN, counterpart.is(Entity.OPEN));
        arrival.set(Entity.MID_TURN, counterpart.is(Entity.MID_TURN));
    }

    /** Takes back the scheduler's step, if it is this entity's. A turn that has started does not start again. */
    void withdraw(Entity entity) {
        if (isScheduled(entity)) {
            end(scheduled);
        }
    }

    void offer(Entity entity, int mode) {
        start(scheduled, entity.index, mode, Turn.ASKING);
    }

    void perform(Entity entity, int mode, Action action) {
        start(scheduled, entity.index, mode, Turn.ASKING);
        choose(scheduled, action);
    }

    /** Queues an extra act, or with a pending action an extra turn. */
    void putAhead(Entity entity, Action action, boolean reaction) {
        Turn turn = new Turn();
        turn.reaction = reaction;
        start(turn, entity.index, action.isPending() ? Turn.EXTRA_TURN : Turn.EXTRA_ACT, Turn.ASKING);
        if (!action.isPending()) {
            choose(turn, action);
        }
        if (!reaction) {
            enqueue(turn);
            return;
        }
        // It goes first, but for an act that has begun and the earlier answers to the same act.
        ArrayDeque<Turn> before = new ArrayDeque<>();
        while (!ahead.isEmpty() && staysAheadOfAReaction(ahead.element())) {
            before.push(ahead.remove());
        }
        turn.entity = entity;
        ahead.push(turn);
        before.forEach(ahead::push);
        findFirst();
    }

    private static boolean staysAheadOfAReaction(Turn turn) {
        return turn.hasBegun() || (turn.reaction && turn.phase <= Turn.CHOSEN) || hasLeft(turn);
    }

    private static void start(Turn turn, int index, int mode, int phase) {
        turn.index = index;
        turn.mode = mode;
        turn.phase = phase;
    }

    private void enqueue(Turn turn) {
        turn.entity = members.at(turn.index);
        ahead.add(turn);
        findFirst();
    }

    private static boolean hasLeft(Turn turn) {
        return requireNonNull(turn.entity).is(Entity.GONE);
    }

    /** The turns of those who have left are dropped as they come up, so that a removal need not look for them. */
    private void findFirst() {
        while (!ahead.isEmpty() && hasLeft(ahead.element())) {
            ahead.remove();
        }
        first = ahead.peek();
        attention.set(Attention.TURN_AHEAD, first != null);
    }

    private List<Turn> stillAhead() {
        return ahead.stream().filter(turn -> !hasLeft(turn)).collect(toUnmodifiableList());
    }

    @SuppressWarnings("ReferenceEquality") // Only to skip a store.
    void choose(Turn turn, Action action) {
        if (turn.action != action) {
            turn.action = action;
        }
        turn.phase = Turn.CHOSEN;
    }

    void herald(Turn turn) {
        turn.phase = Turn.IMMINENT;
    }

    /** Cancels the entity's act that became imminent last, or else the one that it has chosen for a turn. */
    boolean cancel(Entity entity) {
        Turn turn = findAhead(entity, other -> other.phase == Turn.IMMINENT);
        boolean waiting = scheduled.phase == Turn.CHOSEN || scheduled.phase == Turn.IMMINENT;
        if (turn == null && waiting && scheduled.index == entity.index && !scheduled.action.isLost()) {
            turn = scheduled;
        } else if (turn == null) {
            turn = findAhead(entity, other -> other.phase == Turn.CHOSEN && other.mode == Turn.EXTRA_TURN);
        }
        if (turn != null) {
            turn.phase = Turn.CANCELLED;
        }
        return turn != null;
    }

    private @Nullable Turn findAhead(Entity entity, Predicate<Turn> wanted) {
        return ahead.stream()
                .filter(turn -> turn.entity == entity && wanted.test(turn))
                .findFirst()
                .orElse(null);
    }

    void continueTurn() {
        scheduled.continues = true;
    }

    void begin(Turn turn) {
        turn.phase = Turn.ACTING;
    }

    void hand(Turn turn) {
        if (turn.phase == Turn.ASKING) {
            choose(turn, Action.PENDING);
        }
        turn.phase = Turn.HANDED;
    }

    /** A run takes over from the two-call loop. */
    void reopen() {
        Turn turn = current();
        if (turn.phase == Turn.HANDED) {
            turn.phase = turn.action.isPending() ? Turn.ASKING : Turn.IMMINENT;
            forgetChange(turn);
        }
        spendOwed = false;
    }

    void askAgain(Turn turn) {
        turn.phase = Turn.ASKING;
        forgetChange(turn);
    }

    /** Ends a step that was charged, and says whether that ends the entity's turn. One that is lost always does. */
    boolean complete(Turn turn, Entity entity, boolean lost) {
        boolean over = lost || !turn.continues;
        if (over) {
            entity.turns++;
            close(entity);
        } else {
            entity.set(Entity.OPEN | Entity.MID_TURN, true);
        }
        turn.continues = false;
        unpaid = 0;
        end(turn);
        return over;
    }

    void end(Turn turn) {
        turn.phase = Turn.OVER;
        forgetChange(turn);
        if (turn != scheduled) {
            ahead.remove(turn);
            findFirst();
        }
    }

    /** Remembers the traits that an act began with, by which a ruleset may charge it. */
    void noteChange(Entity entity, Profile before) {
        if (scheduled.hasBegun() && scheduled.index == entity.index && scheduled.began == null) {
            setBegan(before);
        }
    }

    private void forgetChange(Turn turn) {
        if (turn.began != null) {
            setBegan(null);
        }
    }

    private void setBegan(@Nullable Profile profile) {
        scheduled.began = profile;
        attention.set(Attention.CHANGED_IN_ACT, profile != null);
    }

    int unpaid() {
        return unpaid;
    }

    boolean isStalled() {
        return unpaid > freeActLimit && unpaid - freeActLimit > members.size();
    }

    void setFreeActLimit(int acts) {
        freeActLimit = acts;
    }

    void countUnpaid() {
        unpaid++;
    }

    void resetUnpaid() {
        unpaid = 0;
    }

    /** The entity is leaving. If the two-call loop has been handed it, a spend is still to come. */
    void oweSpend(Entity entity) {
        spendOwed |= isActing(entity) && current().phase == Turn.HANDED;
    }

    /** Says whether a spend was owed for an actor that has left, which it is no longer. */
    boolean settleSpend() {
        boolean owed = spendOwed;
        spendOwed = false;
        return owed;
    }

    void noteInput() {
        lastInput = time.now();
    }

    long ticksSinceInput() {
        return time.now() - lastInput;
    }

    @Override
    public void forget(Entity entity) {
        oweSpend(entity);
        if (scheduled.index == entity.index) {
            end(scheduled);
        }
        findFirst();
    }

    @Override
    public void save(SaveWriter out) {
        out.writeLong(lastInput);
        out.writeLong(unpaid);
        out.writeBoolean(spendOwed);
        out.writeBoolean(scheduled.phase != Turn.OVER);
        if (scheduled.phase != Turn.OVER) {
            save(scheduled, out);
            out.writeBoolean(scheduled.began != null);
            if (scheduled.began != null) {
                out.writeTraits(scheduled.began.traits);
            }
            notes.save(out);
        }
        out.writeCount(stillAhead().size());
        stillAhead().forEach(turn -> save(turn, out));
        out.writeLong(freeActLimit);
        List<Entity> open = members.allThatAre(Entity.OPEN | Entity.MID_TURN);
        out.writeCount(open.size());
        for (Entity entity : open) {
            out.writeEntity(entity);
            out.writeBoolean(entity.is(Entity.MID_TURN));
        }
    }

    private void save(Turn turn, SaveWriter out) {
        out.writeEntity(members.at(turn.index));
        out.writeText(Turn.MODES.get(turn.mode));
        out.writeText(Turn.PHASES.get(turn.phase));
        out.writeAction(turn.phase == Turn.ASKING ? Action.PENDING : turn.action);
        out.writeBoolean(turn.reaction);
    }

    @Override
    public void restore(SaveReader in) {
        lastInput = in.readLong(0, time.now());
        unpaid = (int) in.readLong(0, Integer.MAX_VALUE - 1);
        spendOwed = in.readBoolean();
        if (in.readBoolean()) {
            restore(scheduled, in);
            setBegan(in.readBoolean() ? profiles.of(in.readTraits()) : null);
            notes.restore(in);
        }
        for (int left = in.readCount(); left > 0; left--) {
            Turn turn = new Turn();
            restore(turn, in);
            in.require(turn.isExtra(), "an extra action");
            enqueue(turn);
        }
        if (in.format == 1) {
            if (scheduled.phase != Turn.OVER && scheduled.mode <= Turn.CHOICE) {
                open(members.at(scheduled.index));
            }
            return;
        }
        freeActLimit = (int) in.readLong(0, MAX_FREE_ACT_LIMIT);
        for (int left = in.readCount(); left > 0; left--) {
            Entity entity = in.readEntity();
            entity.set(Entity.OPEN | (in.readBoolean() ? Entity.MID_TURN : 0), true);
        }
    }

    private static void restore(Turn turn, SaveReader in) {
        start(turn, in.readEntity().index, in.readName(Turn.MODES), in.readName(Turn.PHASES));
        turn.action = in.readAction();
        turn.reaction = in.format > 1 && in.readBoolean();
        boolean undecided = turn.phase == Turn.ASKING || turn.phase == Turn.HANDED;
        in.require(turn.phase != Turn.OVER && (undecided || !turn.action.isPending()), "a turn");
    }

    @Override
    public void copyFrom(TurnQueue original) {
        copy(original.scheduled, scheduled);
        setBegan(original.scheduled.began);
        original.stillAhead().forEach(turn -> enqueue(copy(turn, new Turn())));
        unpaid = original.unpaid;
        freeActLimit = original.freeActLimit;
        spendOwed = original.spendOwed;
        lastInput = original.lastInput;
    }

    private static Turn copy(Turn original, Turn copy) {
        start(copy, original.index, original.mode, original.phase);
        copy.action = original.action;
        copy.reaction = original.reaction;

        return copy;
    }
}
