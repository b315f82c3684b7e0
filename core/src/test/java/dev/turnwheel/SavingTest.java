package dev.turnwheel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnwheel.spi.Cell;
import dev.turnwheel.spi.LongCell;
import dev.turnwheel.testkit.Play;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class SavingTest {
    private final Play play = busy();
    private final byte[] saved = play.clock.save();

    /** In mid-act, with something in every part of a save. */
    private static Play busy() {
        Play play = Toy.cast(
                new Play(Toy.rounds(), "fancy=on"),
                "P: role=player; game.name=Zoë" + (char) 0xd800,
                "M: pace=300",
                "N");
        play.clock.keepReasons(true);
        play.clock.every("M", Span.ticks(2), Action.of("ring").at(1));
        play.clock.stun("N");
        play.clock.plan("P", Action.of("dig").with(Toy.POWER, 2), 4);
        play.reports("M", 2, chosen -> {
            play.clock.effect("M", "slow", Traits.of(Traits.PACE, 50), Span.turns(2));
            play.clock.actNext("P");
            return Action.PENDING;
        });
        play.run(99);
        return play;
    }

    private TurnClock<String> restore(byte[] bytes) {
        return TurnClock.restore(Toy.rounds(), bytes, id -> "actor" + id);
    }

    private static byte[] resealed(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - 4);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - 4, (int) crc.getValue())
                .array();
    }

    @Test
    void aRestoredClockAndAForkGoOnAsTheOriginalWithFiguresAndReasons() {
        Function<TurnClock<String>, String> future = clock -> new Play(Toy.rounds())
                .use(clock)
                .show(
                        20,
                        act -> act + "" + act.figures() + act.reason() + clock.timers("M") + clock.traits("P")
                                + clock.options());
        assertThat(future.apply(play.restored()))
                .startsWith("2 M act wait{speed=31, side=enemy}Optional[speed 30 + 1 luck = 31]")
                .isEqualTo(future.apply(play.clock.fork()))
                .isEqualTo(future.apply(play.clock));
    }

    @Test
    void anActThatWasSavedHalfDoneIsChargedByTheTraitsItBeganWith() {
        Play other = Toy.play("A");
        other.reports("A", 1, chosen -> {
                    other.clock.change("A", Traits.of(Traits.PACE, 500));
                    other.clock.change("A", Traits.of(Traits.PACE, 200));
                    return Action.PENDING;
                })
                .run(1);
        assertThat(other.use(other.restored().fork()).timed(3)).isEqualTo("0:A 10:A 15:A");
    }

    @Test
    void aForkIsIndependentAndCanTakeOtherActors() {
        TurnClock<String> fork = play.clock.fork(id -> "copy" + id);
        assertThat(new Play(Toy.rounds()).use(fork).order(2)).isEqualTo("copy2 copy1");
        fork.remove("copy2");
        assertThat(play.clock.save()).isEqualTo(saved);
        assertThatThrownBy(() -> play.clock.fork(id -> "same")).hasMessageContaining("the same actor");
    }

    @Test
    void savingIsRefusedInsideAnActOrATimerAndAllowedInAListener() {
        Play other = Toy.play("A");
        Runnable refused = () -> Stream.<Runnable>of(
                        other.clock::save, other.clock::fork, () -> other.clock.fork(id -> "B"))
                .forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("inside an act or a timer"));
        other.clock.after("A", Span.ticks(1), Play.WAIT);
        other.clock.on(Event.TIMER, timer -> refused.run());
        other.clock.on(
                Event.ACT, act -> other.log.add("saved at " + other.restored().now()));
        assertThat(other.during("A", 1, refused).order(2)).isEqualTo("A saved at 0 A!wait A saved at 10");
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() {
        for (int at = 0; at < saved.length; at++) {
            byte[] cut = Arrays.copyOf(saved, at);
            byte[] changed = saved.clone();
            changed[at] ^= 1;
            assertThatThrownBy(() -> restore(cut))
                    .isInstanceOf(BadSaveException.class)
                    .hasMessageContaining("cut off");
            assertThatThrownBy(() -> restore(changed))
                    .isInstanceOf(BadSaveException.class)
                    .hasMessageContaining(
                            at < 4 ? "not a clock save" : at >= 8 && at < 12 ? "should have" : "checksum");
        }
        assertThatThrownBy(() -> restore(Arrays.copyOf(saved, saved.length + 1)))
                .hasMessageContaining("damaged");
    }

    @Test
    void changedBytesUnderAFreshChecksumGiveARefusalOrAClockThatRuns() {
        int refused = 0;
        for (int at = 12; at < saved.length - 4; at++) {
            for (int value : new int[] {0, 1, 2, 0x7e, 0xff}) {
                byte[] changed = saved.clone();
                changed[at] = (byte) value;
                try {
                    assertThat(restore(resealed(changed)).forecast().acts(3)).hasSizeLessThanOrEqualTo(3);
                } catch (BadSaveException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(saved.length);
    }

    @Test
    void anotherRulesetOrANewerVersionIsRefusedWithTheCause() {
        byte[] newer = saved.clone();
        newer[7] = 3;
        assertThatThrownBy(() -> restore(resealed(newer))).hasMessageContaining("newer version (format 3");
        assertThatThrownBy(() -> TurnClock.restore(
                        new Toy(Rulebook.of(Ruleset.API, "other", ""), Toy.Turns::new), saved, id -> id))
                .hasMessageContaining("from ruleset 'toy', not 'other'");
        assertThatThrownBy(() -> restore(TurnClock.of(new Toy(Toy.BOOK.withVersion(2), Toy.Turns::new), 1)
                        .save()))
                .hasMessageContaining("newer version of toy (2");
        assertThatThrownBy(() -> restore(Toy.play().clock.save())).hasMessageContaining("the ruleset's part 'queue'");
    }

    @Test
    void aLaterVersionOfARulesetCanAddStateButTheSameVersionCannotLackAny() {
        Function<Context, Scheduler> grown = context -> {
            LongCell.in(context, "weather", 7);
            return new Toy.Turns(context);
        };
        byte[] old = Toy.play("A").clock.save();
        assertThat(TurnClock.restore(new Toy(Toy.BOOK.withVersion(2), grown), old, id -> "A")
                        .next())
                .isEqualTo("A");
        assertThatThrownBy(() -> TurnClock.restore(new Toy(Toy.BOOK, grown), old, id -> "A"))
                .isInstanceOf(BadSaveException.class);
    }

    @Test
    void anIdThatTheGameCannotResolveIsRefused() {
        assertThatThrownBy(() -> TurnClock.restore(Toy.rounds(), saved, id -> null))
                .hasMessage("Cannot restore the clock: the game has no actor for id 1; store every actor with its id");
        assertThatThrownBy(() -> TurnClock.restore(
                        Toy.rounds(), saved, id -> List.of("P").get((int) id - 1)))
                .hasMessageContaining("could not resolve id 2")
                .hasCauseInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> TurnClock.restore(Toy.rounds(), saved, id -> "P"))
                .isInstanceOf(BadSaveException.class)
                .hasMessageContaining("P, for ids 1 and 2");
    }

    @Test
    void whatAWriterWritesAReaderReads() {
        SaveWriter out = new SaveWriter();
        List<Long> numbers = List.of(0L, -1L, 63L, 64L, Long.MIN_VALUE, Long.MAX_VALUE);
        Reason reason = Reason.of(Fraction.of(1, 3), "a").giving(Fraction.ONE, "up");
        IntStream.range(0, 100).forEach(i -> numbers.forEach(out::writeLong));
        List.of(Action.LOST, Action.PENDING, Play.WAIT.at(0).withCost(5)).forEach(out::writeAction);
        out.writeReason(reason);
        out.writeCount(1);
        SaveReader in = new SaveReader(out.written(), SaveEnvelope.FORMAT);
        IntStream.range(0, 100)
                .forEach(
                        i -> numbers.forEach(number -> assertThat(in.readLong()).isEqualTo(number)));
        assertThat(List.of(in.readAction(), in.readAction(), in.readAction(), in.readReason()))
                .containsExactly(Action.LOST, Action.PENDING, Play.WAIT.at(0).withCost(5), reason);
        assertThatThrownBy(in::readCount).hasMessageContaining("a count is invalid");
        assertThatThrownBy(in::readLong).hasMessageContaining("a number is invalid");
    }

    @Test
    void aFractionOfAnyLengthIsRestored() {
        Fraction tiny = Fraction.of(-1);
        for (int i = 0; i < 1200; i++) {
            tiny = tiny.dividedBy(Fraction.of(Long.MAX_VALUE));
        }
        SaveWriter out = new SaveWriter();
        out.writeFraction(tiny);
        out.writeText("1/0");
        SaveReader in = new SaveReader(out.written(), SaveEnvelope.FORMAT);
        assertThat(in.readFraction()).isEqualTo(tiny);
        assertThatThrownBy(in::readFraction)
                .isInstanceOf(BadSaveException.class)
                .hasMessageContaining("a fraction");
    }

    @Test
    void aLaterVersionMayReportOtherFigures() {
        Play before = Toy.cast(new Play(reporting("old", "kept")), "A");
        before.clock.next();
        Play after = new Play(before.clock.rules())
                .use(TurnClock.restore(reporting("new", "kept"), before.clock.save(), id -> "A"));
        assertThat(after.clock.figureNames()).containsExactly("delay", "mood", "new", "kept");
        assertThat(after.show(1, Event::figures)).isEqualTo("{delay=10, kept=7}");
    }

    private static Toy reporting(String... names) {
        return new Toy(Toy.BOOK, made -> {
            Scheduler scheduler = new Toy.Turns(made) {
                @Override
                public Next next() {
                    List.of(names).forEach(name -> context.report(name, 7));
                    return super.next();
                }
            };
            made.declareFigures(names);
            return scheduler;
        });
    }

    @Test
    void aStateLearnsWhichVersionWroteIt() {
        List<Integer> versions = new ArrayList<>();
        Function<Context, Scheduler> maker = made -> {
            Cell.in(made, "version", 0, (out, value) -> {}, in -> {
                versions.add(in.version());
                return 0;
            });
            return new Toy.Turns(made);
        };
        byte[] old = TurnClock.of(new Toy(Toy.BOOK.withVersion(2), maker), 1).save();
        TurnClock.restore(new Toy(Toy.BOOK.withVersion(3), maker), old, id -> "A");
        assertThat(versions).containsExactly(2);
    }

    @Test
    void theLongestTimersAreRestored() {
        Play longest = Toy.play("A");
        longest.clock.every("A", Span.ticks(Span.MAX / 4), Play.WAIT, 4);
        longest.clock.next();
        longest.clock.after("A", Span.of(Span.MAX, Span.Unit.TURN_ENDS), Action.of("end"));
        assertThat(longest.restored().timers("A"))
                .isEqualTo(longest.clock.timers("A"))
                .hasSize(2);
    }
}
