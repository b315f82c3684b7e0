package dev.turnwheel;

import dev.turnwheel.testkit.Pitfalls;
import dev.turnwheel.testkit.Play;
import org.junit.jupiter.api.Nested;

class ToyPitfallsTest {
    @Nested
    class OnATimeline extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Toy.turns());
        }
    }

    @Nested
    class InALineup extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Toy.lineup());
        }
    }

    @Nested
    class InRounds extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Toy.rounds());
        }
    }
}
