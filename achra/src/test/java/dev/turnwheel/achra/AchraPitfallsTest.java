package dev.turnwheel.achra;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.check.Contract;
import dev.turnwheel.testkit.ClockFixtures;
import dev.turnwheel.testkit.Format2Fixtures;
import dev.turnwheel.testkit.Pitfalls;
import dev.turnwheel.testkit.Play;
import java.io.IOException;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AchraPitfallsTest {
    @Test
    void itGoesByItsName() {
        assertThat(Achra.rules()).hasToString("achra");
    }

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
    @Tag("slow")
    void keepsTheContract() {
        Contract.of(Achra.rules()).verify();
    }

    @Test
    void aSaveInFormat1OpensWhole() throws IOException {
        ClockFixtures.assertOpensWhole("format-1-achra.clock", Achra.rules(), "");
    }

    @Test
    void aSaveInFormat2OpensWhole() throws IOException {
        Format2Fixtures.assertOpensWhole("format-2-achra.clock", Achra.rules(), "");
    }
}
