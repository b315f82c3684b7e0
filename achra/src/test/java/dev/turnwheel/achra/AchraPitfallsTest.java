package dev.turnwheel.achra;

import dev.turnwheel.check.Contract;
import dev.turnwheel.testkit.Pitfalls;
import dev.turnwheel.testkit.Play;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class AchraPitfallsTest {
    @Nested
    class ByDefault extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Achra.rules());
        }
    }

    @Nested
    class WithBothOptions extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Achra.rules(), "opening-game-turn=true; order=enemies, world, allies, player");
        }
    }

    @Test
    void keepsTheContract() {
        Contract.of(Achra.rules()).verify();
    }
}
