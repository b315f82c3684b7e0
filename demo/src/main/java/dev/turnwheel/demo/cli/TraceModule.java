package dev.turnwheel.demo.cli;

import com.google.inject.AbstractModule;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.Multibinder;
import dev.turnwheel.TurnClock;
import dev.turnwheel.log.ClockLog;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has each clock of the injector's factory traced, if there is a log. Without one, Logback is not even started. */
final class TraceModule extends AbstractModule {
    private final @Nullable String logFile;

    TraceModule(@Nullable String logFile) {
        this.logFile = logFile;
    }

    @Override
    protected void configure() {
        if (logFile != null) {
            Multibinder.newSetBinder(binder(), new TypeLiteral<Consumer<TurnClock<?>>>() {})
                    .addBinding()
                    .toInstance(ClockLog::trace);
        }
    }
}
