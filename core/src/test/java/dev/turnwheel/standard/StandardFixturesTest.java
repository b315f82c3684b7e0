package dev.turnwheel.standard;

import dev.turnwheel.Ruleset;
import dev.turnwheel.testkit.Format2Fixtures;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class StandardFixturesTest {
    static Stream<Arguments> fixtures() {
        return Stream.of(
                Arguments.of(Standard.queue(), "speed-change=at-once"),
                Arguments.of(Standard.gauge(), "surplus=drop; active=true"),
                Arguments.of(Standard.roundRobin(), "carry=50"),
                Arguments.of(Standard.rounds(), "ties=together"),
                Arguments.of(Standard.phases(), "pool=true; carry=50"));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aSaveInFormat2OpensWhole(Ruleset rules, String options) throws IOException {
        Format2Fixtures.assertOpensWhole("format-2-" + rules + ".clock", rules, options);
    }

    @Test
    void aRecordingOfVersion1ReplaysWhole() throws IOException {
        Format2Fixtures.assertReplaysWhole("recording-1-queue.txt", Standard.queue(), "speed-change=at-once");
    }
}
