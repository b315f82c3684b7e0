package dev.turnwheel.demo.game.play;

import dev.turnwheel.demo.game.dungeon.Beat;
import dev.turnwheel.demo.game.dungeon.Moment;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.MapScreen;
import java.util.List;

/** Shows the steps of a turn one after another. A long turn is played faster, so that none takes over a second. */
final class Playback {
    private static final int BLOW_MILLIS = 170;
    private static final int LONGEST_MILLIS = 1000;
    private static final int SHORTEST_MILLIS = 15;

    private final List<Moment> moments;
    private final List<Beat> turn;
    private int shown;

    /** A turn in which nobody was hit is not worth the wait. */
    Playback(List<Moment> moments, List<Beat> turn) {
        this.moments = moments.stream().anyMatch(moment -> !moment.beat().hits().isEmpty()) ? moments : List.of();
        this.turn = turn;
    }

    static Playback none() {
        return new Playback(List.of(), List.of());
    }

    boolean isPlaying() {
        return shown < moments.size();
    }

    void draw(Frame frame, MapScreen screen) {
        screen.draw(frame, moments.get(shown), turn);
    }

    int pauseMillis() {
        if (!isPlaying()) {
            return 0;
        }
        int blow = Math.min(BLOW_MILLIS, LONGEST_MILLIS / moments.size());
        return Math.max(SHORTEST_MILLIS, moments.get(shown).beat().hits().isEmpty() ? blow / 3 : blow);
    }

    void next() {
        shown++;
    }

    void skip() {
        shown = moments.size();
    }
}
