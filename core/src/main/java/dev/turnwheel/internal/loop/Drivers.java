package dev.turnwheel.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Action;
import dev.turnwheel.Game;
import dev.turnwheel.Step;
import dev.turnwheel.Stop;
import dev.turnwheel.internal.actors.Member;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.timers.Timer;
import dev.turnwheel.internal.turns.Engine;
import dev.turnwheel.internal.turns.Halt;
import dev.turnwheel.internal.turns.Turn;
import org.jspecify.annotations.Nullable;

/** The ways to drive a clock. Each is built on {@link TurnLoop#advance}, and only one is under way at a time. */
public final class Drivers {
    /** So many acts in one tick, and a thousand more for each actor, are taken to be endless. */
    private static final int ACTS_A_TICK = 1_000_000;

    private Drivers() {}

    public static void checkNotDriving(Engine engine, String call) {
        if (engine.attention.driving) {
            throw new IllegalStateException(
                    "Cannot call " + call + " from inside a callback or listener of the same clock. "
                            + (call.equals("rewind")
                                    ? "Call halt(), and rewind when the run has returned."
                                    : "Return first; to have someone act at once, call actNext."));
        }
    }

    public static void checkBetweenSteps(Engine engine, String call) {
        if (engine.midStep) {
            throw new IllegalStateException("Cannot " + call + " inside an act or a timer: that step is half done, and"
                    + " the copy would repeat or lose it. Call halt(), and " + call + " when the run has returned.");
        }
    }

    private static void enter(Engine engine, String call, long limit) {
        checkNotDriving(engine, call);
        if (limit != Long.MAX_VALUE) {
            RealTime.checkTimeLimit(engine);
        }
        engine.attention.driving = true;
        engine.attention.set(Attention.LIMITED, limit != Long.MAX_VALUE);
        engine.time.limit = limit;
    }

    private static void exit(Engine engine) {
        engine.attention.driving = false;
        engine.midStep = false;
        engine.attention.set(Attention.LIMITED, false);
        engine.time.limit = Long.MAX_VALUE;
    }

    /** Puts back whoever a loop of {@code next()} or a run in real time has left waiting, so that it is asked again. */
    private static void recallWaiting(Engine engine) {
        Answers.takeBackUnnamedAct(engine, engine.turns.current());
        RealTime.recallThinkers(engine, true);
    }

    public static Step<Object> advance(Engine engine, long limit) {
        enter(engine, "advance", limit);
        try {
            recallWaiting(engine);
            int kind = TurnLoop.advance(engine, true);
            if (kind == TurnLoop.CHOOSE && limit != Long.MAX_VALUE) {
                engine.turns.current().member.set(Member.ASKED, true);
            }
            return CurrentStep.of(engine).show(kind);
        } finally {
            exit(engine);
        }
    }

    /** Runs until the budget is used up, or with a time limit until that has come. */
    public static Stop<Object> run(Engine engine, Game<Object> game, int budget, long limit) {
        enter(engine, limit == Long.MAX_VALUE ? "run" : "runUntil", limit);
        try {
            engine.attention.set(Attention.HALTED, false);
            if (limit == Long.MAX_VALUE) {
                recallWaiting(engine);
                return play(engine, game, budget);
            }
            // A game is asked again on each run.
            engine.turns.scheduled.member.set(Member.ASKED, false);
            RealTime.recallThinkers(engine, false);
            recallWaiting(engine);
            return playWhileTimeMoves(engine, game);
        } finally {
            engine.attention.set(Attention.HALTED, false);
            exit(engine);
        }
    }

    @SuppressWarnings("ReferenceEquality") // TIME_IS_UP has the same words as READY.
    private static Halt playWhileTimeMoves(Engine engine, Game<Object> game) {
        int budget = (int) Math.min(Integer.MAX_VALUE, ACTS_A_TICK + 1000L * engine.roster.size());
        for (long before = -1; engine.time.now > before; ) {
            before = engine.time.now;
            Halt stop = play(engine, game, budget);
            if (stop != Halt.READY) {
                return stop;
            }
        }
        return new Halt(Stop.STALLED, "time has stood still for " + budget + " acts");
    }

    /** Answers each step with a call to the game. */
    private static Halt play(Engine engine, Game<Object> game, int budget) {
        Halt stop = null;
        for (int left = budget; left > 0 && stop == null; ) {
            int kind = TurnLoop.advance(engine, true);
            Turn turn = engine.turns.current();
            Member member = turn.member;
            if (kind == TurnLoop.CHOOSE) {
                Action chosen = requireNonNull(game.choose(member.actor), "Game.choose returned null");
                if (!PlainTurn.chooses(engine, turn, chosen)) {
                    stop = afterGameChose(engine, turn, member, chosen);
                    continue;
                }
            }
            if (kind <= TurnLoop.ACT) {
                engine.midStep = true;
                Action done = requireNonNull(game.act(member.actor, turn.action), "Game.act returned null");
                engine.midStep = false;
                if (!PlainTurn.spends(engine, turn, done)) {
                    stop = afterGameActed(engine, turn, done);
                }
                left--;
            } else if (kind == TurnLoop.TIMER) {
                fire(engine, game, requireNonNull(engine.turns.handedTimer));
            } else {
                stop = engine.stop;
            }
        }
        return engine.attention.has(Attention.HALTED) ? Halt.HALTED : stop == null ? Halt.READY : stop;
    }

    private static @Nullable Halt afterGameChose(Engine engine, Turn turn, Member member, Action chosen) {
        if (turn.phase != Turn.ASKING || turn.member != member || member.is(Member.GONE)) {
            return null; // While it chose, it left, or its turn was moved or answered.
        }
        if (!chosen.isPending()) {
            Answers.chosen(engine, Choosers.turnFor(engine, member), chosen);
        } else if (engine.turns.current() == turn && Choosers.mayChoose(engine, member)) {
            engine.turns.unpaid = 0;
            if (!RealTime.letsOthersGo(engine, turn)) {
                return Choosers.awaiting(engine, Stop.INPUT, member);
            }
            member.set(Member.ASKED, true);
        }
        return null;
    }

    private static @Nullable Halt afterGameActed(Engine engine, Turn turn, Action done) {
        if (done.isPending()) {
            return turn.member.is(Member.GONE) ? null : Choosers.awaiting(engine, Stop.ACTING, turn.member);
        }
        Answers.done(engine, turn, done);
        return null;
    }

    private static void fire(Engine engine, Game<Object> game, Timer timer) {
        engine.turns.handTimer(null);
        engine.midStep = true;
        if (timer.owner == engine.roster.world) {
            game.worldTimer(timer.action);
        } else {
            game.timer(timer.owner.actor, timer.action);
        }
        TurnLoop.publishTimer(engine, timer);
    }

    public static @Nullable Object next(Engine engine) {
        checkNotDriving(engine, "next");
        if (engine.book.defersActs()) {
            throw new IllegalStateException("Under " + engine.book + " others act between a choice and its act, which"
                    + " next() and spend() cannot express. Call advance(), or run(game, budget).");
        }
        engine.attention.driving = true;
        try {
            engine.attention.set(Attention.HALTED, false);
            RealTime.recallThinkers(engine, true);
            int kind = TurnLoop.advance(engine, false);
            if (kind == TurnLoop.STOP) {
                return nobody(engine);
            }
            Turn turn = engine.turns.current();
            turn.phase = kind == TurnLoop.CHOOSE ? Turn.UNNAMED : Turn.ACTING;
            return turn.member.actor;
        } finally {
            engine.attention.driving = false;
            engine.midStep = false;
        }
    }

    /** Null ends the game's loop, which is right only if nobody will act again unaided. */
    private static @Nullable Object nobody(Engine engine) {
        Halt stop = engine.stop;
        if (stop.cause() == Stop.STALLED && (stop.hasActor() || !engine.attention.has(Attention.NOBODY_ABLE))) {
            throw new IllegalStateException(stop.toString());
        }
        return null;
    }

    public static void spend(Engine engine, Action done) {
        checkNotDriving(engine, "spend");
        engine.attention.driving = true;
        try {
            Turn turn = engine.turns.current();
            if (!turn.hasBegun()) {
                endArrival(engine, done);
            } else if (!PlainTurn.spends(engine, turn, done)) {
                Answers.done(engine, turn, done);
            }
        } finally {
            engine.attention.driving = false;
        }
    }

    /** No act is under way, unless it began on another floor. */
    private static void endArrival(Engine engine, Action done) {
        if (Stairs.finishLastArrival(engine, done)) {
            return;
        }
        Halt status = Choosers.status(engine);
        throw new IllegalStateException(
                status.needsInput()
                        ? "The clock is waiting for " + status.actor()
                                + " to choose. Give its action to choose(actor, action); spend ends an act."
                        : "Nobody has an act to end. Call spend once for each actor that next() gives, or each ACT step of advance().");
    }
}
