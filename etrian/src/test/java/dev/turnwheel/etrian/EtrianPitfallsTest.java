package dev.turnwheel.etrian;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EtrianPitfallsTest {
    @Test
    void itGoesByItsName() {
        assertThat(Etrian.rules()).hasToString("etrian");
    }

    @Nested
    class Hd extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Etrian.rules());
        }
    }

    @Nested
    class Ds extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Etrian.rules(), "edition=ds; rng-state=7");
        }
    }

    @Nested
    class Eo1 extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Etrian.rules(), "formula=eo1");
        }
    }

    @Nested
    class Eo2 extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Etrian.rules(), "formula=eo2");
        }
    }

    @Nested
    class Untold extends Pitfalls {
        @Override
        protected Play newPlay() {
            return new Play(Etrian.rules(), "formula=untold");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"edition=hd", "edition=ds; formula=eo3"})
    @Tag("slow")
    void keepsTheContract(String options) {
        Contract.of(Etrian.rules()).withOptions(Play.traits(options)).verify();
    }

    @Test
    void aSaveInFormat1OpensWhole() throws IOException {
        ClockFixtures.assertOpensWhole("format-1-etrian-hd.clock", Etrian.rules(), "edition=hd");
        ClockFixtures.assertOpensWhole("format-1-etrian-ds.clock", Etrian.rules(), "edition=ds");
    }

    @Test
    void aSaveInFormat2OpensWhole() throws IOException {
        Format2Fixtures.assertOpensWhole("format-2-etrian-hd.clock", Etrian.rules(), "edition=hd");
        Format2Fixtures.assertOpensWhole("format-2-etrian-ds.clock", Etrian.rules(), "edition=ds");
    }
}
