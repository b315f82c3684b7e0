package dev.turnwheel.demo.cli;

import java.time.Duration;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** Shows a bar on standard error once a run proves long, if that is a terminal which the rows do not also go to. */
final class Progress implements LongConsumer, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final int WIDTH = 78;

    private final Streams streams;
    private final long end;
    private final boolean rowsFlow;
    private final LongSupplier nanos;
    private final long started;
    private boolean decided;
    private @Nullable ProgressBar bar;

    /** {@code rowsFlow} says whether the run writes to standard output as it goes. */
    Progress(Streams streams, long end, boolean rowsFlow, LongSupplier nanos) {
        this.streams = streams;
        this.end = end;
        this.rowsFlow = rowsFlow;
        this.nanos = nanos;
        this.started = nanos.getAsLong();
    }

    @Override
    public void accept(long time) {
        if (!decided && nanos.getAsLong() - started >= PATIENCE.toNanos()) {
            decided = true;
            if (streams.isTerminal().test(SystemStream.Error)
                    && !(rowsFlow && streams.isTerminal().test(SystemStream.Output))) {
                bar = open(time);
            }
        }
        if (bar != null) {
            bar.stepTo(time);
        }
        if (time >= end) {
            close();
        }
    }

    private ProgressBar open(long time) {
        return new ProgressBarBuilder()
                .setTaskName("sim")
                .setInitialMax(end)
                .startsFrom(time, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    private void draw(String text) {
        streams.err().print("\r" + text);
        streams.err().flush();
    }

    /** Wipes the bar, so that what follows starts on a clean line. */
    @Override
    public void close() {
        decided = true;
        if (bar != null) {
            bar.close();
            bar = null;
            draw(" ".repeat(WIDTH) + "\r");
        }
    }
}
