package dev.turnwheel;

/** The tick, the count of world turns and the dice. Only the scheduler moves them. */
final class Time implements State<Time> {
    /** Far enough below the end of a long that adding any span or delay is safe. */
    static final long END = 1L << 62;

    final Dice dice;
    private long now;
    private long worldTurns;
    /** Ticks in a world turn, or 0 if the scheduler passes them itself. */
    private long worldPeriod;

    /** The last tick of the run that is under way. */
    private long limit = Long.MAX_VALUE;

    Time(Dice dice) {
        this.dice = dice;
    }

    long now() {
        return now;
    }

    long worldTurns() {
        return worldTurns;
    }

    void advanceTo(long tick) {
        now = tick;
    }

    long limit() {
        return limit;
    }

    void setLimit(long tick) {
        limit = tick;
    }

    void passWorldTurn() {
        worldTurns++;
    }

    void setWorldPeriod(long ticks) {
        worldPeriod = ticks;
    }

    /** The tick of the next regular world turn, or {@code Long.MAX_VALUE}. */
    long nextWorldTurn() {
        return worldPeriod == 0 ? Long.MAX_VALUE : Math.multiplyExact(worldTurns + 1, worldPeriod);
    }

    @Override
    public void save(SaveWriter out) {
        for (long word : dice.state()) {
            out.writeLong(word);
        }
        out.writeLong(now);
        out.writeLong(worldTurns);
    }

    @Override
    public void restore(SaveReader in) {
        dice.set(new long[] {in.readLong(), in.readLong(), in.readLong(), in.readLong()});
        now = in.readLong(0, END);
        worldTurns = in.readLong(0, END);
    }

    @Override
    public void copyFrom(Time original) {
        dice.set(original.dice.state());
        now = original.now;
        worldTurns = original.worldTurns;
    }

    @Override
    public void forget(Entity entity) {}
}
