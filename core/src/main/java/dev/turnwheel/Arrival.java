package dev.turnwheel;

/**
 * Says when an actor that {@linkplain TurnClock#moveTo(Object, TurnClock, Arrival) changes floor} next acts. Later
 * versions may add ways.
 */
public final class Arrival {
    /** As a newcomer, but a player goes first. An act that it is in the middle of is charged on neither floor. */
    public static final Arrival STARTS_AFRESH = new Arrival("starts afresh");

    /**
     * When it would have on the floor that it left: its wait, counter or place in the round goes along. An act that it
     * is in the middle of is charged as it was chosen. Between {@link TurnClock#next()} and {@link TurnClock#spend},
     * where none has been named, that is an action of normal cost: to charge another, spend first and then move. An act that is winding up is dropped.
     */
    public static final Arrival KEEPS_WAIT = new Arrival("keeps wait");

    private final String name;

    private Arrival(String name) {
        this.name = name;
    }

    @Override
    public String toString() {
        return name;
    }
}
