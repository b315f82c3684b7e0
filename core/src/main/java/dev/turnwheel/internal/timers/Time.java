package dev.turnwheel.internal.timers;

import dev.turnwheel.Dice;
import dev.turnwheel.internal.state.Values;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;

/** The tick, the count of world turns and the dice. */
public final class Time {
    /** Far enough below the end of a long that adding any span or wait is safe. */
    public static final long END = 1L << 62;

    public static final long LONGEST_SPAN = 1_000_000_000_000_000L;

    public final Dice dice;
    public long now;

    /** The last tick of the run that is under way. */
    public long limit = Long.MAX_VALUE;

    /** The next tick at which a timer, or a regular world turn that anyone waits for, is due. */
    public long nextAlarm = Long.MAX_VALUE;

    /** When a player last gave a choice. */
    public long lastInput;

    /** Whether the dice were replaced. */
    public boolean reseeded;

    /** Ticks in a world turn, or 0 if the scheduler passes them itself. */
    public long worldPeriod;

    /** The tick of the next regular world turn that a timer or a listener waits for. The earlier ones pass unseen. */
    long worldAlarm;

    private long worldTurns;

    public Time(long seed) {
        dice = Dice.seeded(seed);
    }

    public long worldTurns() {
        return worldPeriod == 0 ? worldTurns : Math.max(worldTurns, Math.min(now, worldAlarm - 1) / worldPeriod);
    }

    /** Call {@link Timers#findNextAlarm()} afterwards. */
    public void setWorldTurns(long count) {
        worldTurns = count;
        worldAlarm = 0;
    }

    public boolean isWorldTurnDue() {
        return worldAlarm <= now;
    }

    public void save(SaveWriter out) {
        for (long word : dice.state()) {
            out.writeLong(word);
        }
        out.writeBoolean(reseeded);
        out.writeLong(now);
        out.writeLong(worldTurns());
        out.writeLong(lastInput);
    }

    public void restore(SaveReader in, Values values) {
        values.copyDice(Dice.restore(new long[] {in.readLong(), in.readLong(), in.readLong(), in.readLong()}), dice);
        reseeded = in.readBoolean();
        now = in.readLong(0, END);
        setWorldTurns(in.readLong(0, END));
        lastInput = in.readLong(0, now);
    }

    public void copyFrom(Time original, Values values) {
        values.copyDice(original.dice, dice);
        reseeded = original.reseeded;
        now = original.now;
        setWorldTurns(original.worldTurns());
        lastInput = original.lastInput;
    }
}
