package dev.turnwheel.internal.commands;

import dev.turnwheel.Arrival;
import dev.turnwheel.Game;
import dev.turnwheel.internal.events.Tap;
import dev.turnwheel.internal.turns.Engine;

/** Hears all that a game tells one clock. */
public interface Recorder extends Tap {
    /** A call is about to be made. */
    void note(Command command);

    /** A call that drives the clock has returned or thrown. */
    void returned();

    /** Returns the game, with its answers noted. */
    Game<Object> watch(Game<Object> game);

    /** An actor is about to come from another clock. */
    void noteArrival(Object actor, Engine from, Arrival how);

    /** The clock is about to take the state of another. */
    void noteRewind(Engine earlier);

    /** Ends the recording. */
    void stop();
}
