package dev.turnwheel.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GuessTest {
    @Test
    void numberedGuessesCoverEveryRollAndOweNothingToTheClocksDice() {
        // A bat waits R(10/3): 3 aut twice in three times, and else 4.
        assertThat(guessedDelays(1)).containsOnly(3L, 4L).isEqualTo(guessedDelays(2));
    }

    private static List<Long> guessedDelays(long seed) {
        TurnClock<String> clock = TurnClock.of(Crawl.rules(), seed);
        clock.add("bat", Traits.of(Map.of("crawl.monster", "bat")));
        return LongStream.range(0, 30)
                .mapToObj(number -> clock.forecast().withGuess(number).acts(2))
                .map(acts -> acts.get(1).time() - acts.get(0).time())
                .toList();
    }
}
