package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.ArgumentMatchers.isNull;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;

import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Rulebook;
import dev.turnwheel.spi.Scheduler;
import dev.turnwheel.spi.Timeline;
import dev.turnwheel.standard.Standard;
import dev.turnwheel.testkit.Play;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

/** What a scheduler is told, and what it may say. */
class ContextTest {
    private final List<Context> contexts = new ArrayList<>();
    private final List<Scheduler> schedulers = new ArrayList<>();
    private final Play play = Toy.cast(
            new Play(
                    new Toy(Toy.BOOK, made -> {
                        contexts.add(made);
                        schedulers.add(spy(new Toy.Turns(made)));
                        return schedulers.get(schedulers.size() - 1);
                    }),
                    "fancy=on"),
            "P: role=player",
            "M: pace=0; game.hp=1");
    private final Context context = contexts.get(0);
    private final Scheduler scheduler = schedulers.get(0);
    private final Entity player = context.entities().get(0);
    private final Entity monster = context.entities().get(1);

    private static Play deciding(Rulebook book, Function<Context, Next> decision) {
        return Toy.cast(
                new Play(new Toy(book, context -> new Toy.Turns(context) {
                    @Override
                    public Next next() {
                        return decision.apply(context);
                    }
                })),
                "A");
    }

    @Test
    void aSchedulerHearsOfEachChangeOnce() {
        Action aimed = Play.WAIT.at("M");
        Play below = new Play(play.clock.rules());
        doReturn(Traits.of(Toy.WAIT, 7)).when(scheduler).luggage(player);
        play.clock.change("P", Traits.of(Role.PLAYER));
        play.clock.change("P", Traits.of(Traits.PACE, 50));
        play.does("P", aimed).run(2);
        play.clock.remove("M");
        play.clock.moveTo("P", below.clock);

        InOrder calls = inOrder(scheduler);
        calls.verify(scheduler).checkTraits(isNull(), eq(Play.traits("game.hp=1")));
        calls.verify(scheduler).join(monster);
        calls.verify(scheduler).changed(player, Traits.of(Role.PLAYER));
        calls.verify(scheduler).checkAction(player, aimed);
        calls.verify(scheduler).acted(player, aimed);
        calls.verify(scheduler).acted(monster, Action.LOST);
        calls.verify(scheduler).leave(monster);
        calls.verify(scheduler).leave(player);
        verify(schedulers.get(1)).arrive(contexts.get(1).entityAt(0), Traits.of(Toy.WAIT, 7));
        assertThat(below.timed(1)).isEqualTo("0:P");
        assertThat(contexts.get(1).ticksSinceInput()).isZero();
    }

    @Test
    void aRefusalOrAFailedJoinLeavesNoTrace() {
        doThrow(new BadTraitsException(Toy.SPEED, "is taken"))
                .when(scheduler)
                .checkTraits(any(), eq(Traits.of(Toy.SPEED, 5)));
        assertThatThrownBy(() -> play.add("N", "toy.speed=5")).hasMessage("Cannot add N: toy.speed is taken");
        assertThatThrownBy(() -> play.clock.setBaseTraits("P", Traits.of(Toy.SPEED, 5)))
                .hasMessage("Cannot change P: toy.speed is taken");
        doThrow(new ArithmeticException()).when(scheduler).join(any());
        assertThatThrownBy(() -> play.add("N", "")).isInstanceOf(ArithmeticException.class);
        assertThat(play.clock.actors()).containsExactly("P", "M");
    }

    @Test
    void theTimeSinceInputStartsAgainAtAPlayersSpendOrArrival() {
        play.run(1);
        play.clock.next();
        assertThat(context.ticksSinceInput()).isEqualTo(10);
        play.clock.spend(Play.WAIT);
        assertThat(context.ticksSinceInput()).isZero();

        play.clock.next();
        Play above = Toy.play("N", "Q: role=player");
        above.clock.moveTo("N", play.clock);
        assertThat(context.ticksSinceInput()).isEqualTo(10);
        above.clock.moveTo("Q", play.clock);
        assertThat(context.ticksSinceInput()).isZero();
    }

    @Test
    void aCancelledTimerIsNoLongerTheNextAlarm() {
        play.clock.after("P", Span.worldTurns(1), Action.of("dawn"));
        play.clock.after("P", Span.ticks(3), Play.WAIT);
        assertThat(context.nextAlarm()).isEqualTo(3);
        play.clock.cancel("P", "wait");
        assertThat(context.nextAlarm()).isEqualTo(10);
    }

    @Test
    void oneWhoIsAskedWhileStunnedAnswersLost() {
        Play asked = new Play(new Toy(Toy.BOOK.withDeferredActs(), made -> {
            schedulers.add(mock(Scheduler.class, delegatesTo(Toy.rounds().newScheduler(made))));
            contexts.add(made);
            return schedulers.get(1);
        }));
        Toy.cast(asked, "A: pace=0", "B").run(1);
        verify(schedulers.get(1)).chosen(contexts.get(1).entityAt(0), Action.LOST);
    }

    @Test
    void itReadsEntitiesTimeAndStuns() {
        play.run(2);
        play.clock.plan("P", Play.WAIT, 2);
        play.run(2);
        play.clock.stun("P", Span.ticks(7));
        play.clock.stun("P", Span.ticks(3));
        play.clock.after("P", Span.ticks(50), Play.WAIT);
        assertThat(List.of(
                        context.now(),
                        context.ticksSinceInput(),
                        context.age(player),
                        context.turns(player),
                        context.stunTicksLeft(player),
                        context.stunTicksLeft(monster),
                        context.nextAlarm()))
                .containsExactly(30L, 10L, 30L, 4L, 7L, Long.MAX_VALUE, 33L);
        assertThat(Arrays.asList(
                        context.target(Play.WAIT.at("M")),
                        context.target(Play.WAIT.at("stranger")),
                        context.target(Play.WAIT)))
                .containsExactly(monster, null, null);
        assertThat(List.of(monster, monster.traits(), monster.role(), context.options()))
                .hasToString("[M, {game.hp=1}, enemy, {toy.fancy=on}]");
        play.clock.stun("P", Span.turns(1));
        assertThat(context.stunTicksLeft(player)).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void gaugesAndPreviewsComeFromTheScheduler() {
        Play gauged = Toy.cast(
                new Play(new Toy(Toy.BOOK, made -> new Toy.Turns(made) {
                    @Override
                    public void gauges(Map<String, String> gauges) {
                        gauges.put("Time", "0");
                    }

                    @Override
                    public void gauges(Entity entity, Map<String, String> gauges) {
                        gauges.put("Name", entity.toString());
                    }

                    @Override
                    public void preview(Entity entity, Action action, Map<String, String> gauges) {
                        gauges.put("Cost", "" + action.cost());
                    }
                })),
                "A");
        TurnClock<String> clock = gauged.clock;
        assertThat(List.of(
                        clock.gauges(),
                        clock.gauges("A"),
                        clock.preview("A", Play.WAIT),
                        clock.preview("A", Play.WAIT.withCost(0))))
                .hasToString("[{Time=0}, {Name=A}, {Cost=100}, {Cost=free}]");
        assertThatThrownBy(() -> clock.preview("A", Action.PENDING)).hasMessageContaining("real action");
    }

    @Test
    void misuseOfTheContextNamesTheRulesetAndTheFix() {
        Stream.<Runnable>of(
                        () -> context.derive(traits -> 1),
                        () -> LongCell.in(context, "late", 0),
                        () -> context.declareFigures("late"),
                        () -> context.worldTurnEvery(1))
                .forEach(call -> assertThatThrownBy(call::run).hasMessageContainingAll("Ruleset 'toy'", "too late"));
        Stream.<Runnable>of(() -> context.turn(player), () -> context.idle(""), context::worldTurn)
                .forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("outside next()"));
        assertThatThrownBy(() -> context.advanceTo(-1)).hasMessageContaining("only runs forward");
        assertThatThrownBy(() -> context.advanceTo((1L << 62) + 1)).hasMessageContaining("up to 2^62");
        assertThatThrownBy(() -> context.report("speed", 1)).hasMessageContaining("'speed' was not declared");
        assertThatThrownBy(() -> deciding(Toy.BOOK, made -> null).run(1)).hasMessageContaining("without a step");
        assertThatThrownBy(() ->
                        deciding(Toy.BOOK, made -> made.ask(made.entityAt(0))).run(1))
                .hasMessageContaining("withDeferredActs");
        play.clock.remove("M");
        assertThatThrownBy(() -> deciding(Toy.BOOK, made -> made.turn(monster)).run(1))
                .hasMessageContaining("M, which was removed");
        assertThatThrownBy(() -> new Play(new Toy(Toy.BOOK, made -> {
                    Timeline.in(made, "queue");
                    return new Toy.Turns(made);
                })))
                .hasMessageContaining("two states under one name");
        assertThatThrownBy(() -> new Play(new Toy(Toy.BOOK, made -> {
                    made.declareFigures(new String[17]);
                    return new Toy.Turns(made);
                })))
                .hasMessageContaining("more than 16");
    }

    @Test
    void aSchedulerCanIdleExplainAndPerformALostTurnQuietly() {
        assertThat(deciding(Toy.BOOK, made -> made.idle("it is night")).run(1)).hasToString("idle: it is night");
        assertThat(deciding(Toy.BOOK, made -> {
                            made.explain(Reason.saying("because"));
                            made.explain(null);
                            return made.turn(made.entityAt(0));
                        })
                        .why())
                .isEqualTo("because, its first turn");
        Play lost = deciding(Toy.BOOK, made -> made.perform(made.entityAt(0), Action.LOST));
        assertThat(List.of(lost.run(1).cause(), lost.log, lost.clock.turns("A")))
                .containsExactly(Stop.STALLED, List.of(), 0L);
    }

    @Test
    void aSchedulerCannotPerformAPendingAction() {
        assertThatThrownBy(() -> deciding(Toy.BOOK, made -> made.perform(made.entityAt(0), Action.PENDING))
                        .run(1))
                .hasMessageContaining("perform Action.PENDING");
    }

    @Test
    void aRestoredStateThatFailsTheSchedulersOwnCheckIsRefused() {
        Toy fussy = new Toy(Toy.BOOK, made -> {
            made.checkOnRestore(() -> made.entities().size() < 2);
            return new Toy.Turns(made);
        });
        Play one = Toy.cast(new Play(fussy), "A");
        assertThat(one.restored().actors()).containsExactly("A");
        assertThatThrownBy(one.add("B", "")::restored)
                .isInstanceOf(BadSaveException.class)
                .hasMessageContaining("the ruleset's state");
    }

    @Test
    void theLaterCallsThatSetASchedulerUpAreRefusedAfterwardsToo() {
        assertThatThrownBy(() -> context.checkOnRestore(() -> true)).hasMessageContaining("checkOnRestore too late");
        assertThatThrownBy(() -> context.stopWhen(traits -> true)).hasMessageContaining("stopWhen too late");
        assertThatThrownBy(context::stopsAtTimeLimit).hasMessageContaining("stopsAtTimeLimit too late");
    }

    @Test
    void sixteenFiguresAndTheLastTickAreAllowed() {
        Play most = new Play(new Toy(Toy.BOOK, made -> {
            made.declareFigures(IntStream.range(0, 14).mapToObj(i -> "f" + i).toArray(String[]::new));
            return new Toy.Turns(made);
        }));
        assertThat(most.clock.figureNames()).hasSize(16);

        context.advanceTo(1L << 62);
        assertThat(play.clock.now()).isEqualTo(1L << 62);
    }

    @Test
    void onlyTimersThatWaitOnTimeCountAsAReasonToLetItPass() {
        play.clock.after("P", Span.turns(1), Play.WAIT);
        assertThat(context.hasTimers()).isFalse();
        play.clock.after("P", Span.ticks(1), Play.WAIT);
        assertThat(context.hasTimers()).isTrue();
    }

    @Test
    void anAnnouncementMustBeARealActionAndThoseWhoActTogetherMustBeThere() {
        assertThatThrownBy(() -> deciding(Toy.BOOK, made -> made.announce(Action.PENDING))
                        .run(1))
                .hasMessageContaining("An announcement");
        play.clock.remove("M");
        assertThatThrownBy(() -> context.actTogether(List.of(player, monster))).hasMessageContaining("removed");
    }

    @Test
    void aFigureIsKeptUnderItsOwnNameAndOnlyForItsStep() {
        int[] steps = {0};
        Play reporting = deciding(Toy.BOOK, made -> {
            if (steps[0]++ == 0) {
                made.report("mood", 7);
            } else if (steps[0] == 2) {
                made.report("mood", "grim");
            } else {
                made.report("delay", "long");
            }
            return made.turn(made.entities().get(0));
        });
        assertThat(reporting.clock.figureNames()).containsExactly("delay", "mood");
        assertThat(reporting.show(3, act -> act.figures().get("mood"))).isEqualTo("7 grim null");
    }

    @Test
    void aTieOutlivesAForkInMidTurn() {
        Play tied = new Play(Standard.queue()).add("A", "role=player").add("B", "role=player");
        tied.clock.keepReasons(true);
        tied.does("A", Action.PENDING).run(1);
        assertThat(tied.use(tied.clock.fork()).does("A", Play.WAIT).why()).contains("due with B");
    }

    @Test
    void whatNeedsWaitsIsRefusedWithWhatToImplementUnderARulesetThatHasNone() {
        Toy plain = new Toy(Toy.BOOK, made -> {
            var unused = Timeline.in(made, "second");
            return new Toy.Turns(made);
        });
        Play above = Toy.cast(new Play(plain), "A");
        TurnClock<String> below = TurnClock.of(plain, 1);
        byte[] before = Play.saved(above.clock);
        Stream.<ThrowingCallable>of(
                        () -> above.clock.timeUntil("A"),
                        () -> above.clock.delay("A", 1),
                        () -> above.clock.reschedule("A", 0),
                        () -> above.clock.suspend("A"),
                        () -> above.clock.plan("A", Play.WAIT.withWindUp(Span.ticks(5)), 1),
                        () -> above.clock.moveTo("A", below, Arrival.KEEPS_WAIT))
                .forEach(call -> assertThatThrownBy(call).hasMessageContainingAll("getWait", "setWait"));
        assertThat(Play.saved(above.clock)).isEqualTo(before);
        assertThat(above.does("A", Play.WAIT.withWindUp(Span.turns(2))).timed(1))
                .isEqualTo("20:A");
        above.clock.moveTo("A", below);
        assertThat(below.actors()).containsExactly("A");
    }

    @Test
    void aSchedulerCanTakeATurnAwayAndTheGameHearsOfIt() {
        Play panicked = Toy.cast(
                new Play(new Toy(Toy.BOOK, made -> new Toy.Turns(made) {
                    @Override
                    public Next next() {
                        Entity due = timeline.take();
                        return due == null
                                ? timeline.alarmOrIdle()
                                : made.now() == 10 ? made.loseTurn(due) : made.turn(due);
                    }
                })),
                "A");
        assertThat(panicked.clock.forecast().steps(3))
                .hasToString("[0 A act wait, 10 world turn, 10 A lost turn (lost)]");
        assertThat(panicked.timed(2)).isEqualTo("0:A 20:A");
    }

    @Test
    void aSchedulerThatRollsAsItIsMadeLeavesAForksDiceAlone() {
        Play rolling = new Play(new Toy(Toy.BOOK, context -> {
            LongCell.in(context, "luck", context.dice().nextLong());
            return new Toy.Turns(context);
        }));
        assertThat(Play.saved(rolling.clock.fork())).isEqualTo(Play.saved(rolling.clock));
    }
}
