package example.wired;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.ProvidesIntoSet;
import dev.turnwheel.Event;
import dev.turnwheel.TurnClock;
import dev.turnwheel.log.ClockLog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Listens to each clock that the game makes. The game does not know of it. */
final class CommentaryModule extends AbstractModule {
    final List<String> lines = new ArrayList<>();

    @ProvidesIntoSet
    Consumer<TurnClock<String>> commentary() {
        return clock -> clock.on(Event.ACT, act -> lines.add(act.time() + " " + act.actor()));
    }

    @ProvidesIntoSet
    Consumer<TurnClock<?>> trace() {
        return ClockLog::trace;
    }
}
