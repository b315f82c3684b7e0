package dev.turnwheel.demo.game.dungeon;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlookTest {
    @Test
    void thePreviewListsEveryActUntilTheNextTurn() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "d@b");
        Creature bat = Arena.find(game, "bat");

        assertThat(spell(game, Arena.skill(game, "strike", bat))).isEqualTo("dbbb");
        assertThat(spell(game, Arena.skill(game, "jab", bat))).isEqualTo("dbb");
    }

    @Test
    void inARoundThePreviewTellsWhoComesBeforeAndAfter() {
        Dungeon game = Arena.of("etrian", "w@b");

        assertThat(game.outlook().replies(Order.WAIT))
                .containsExactly(
                        new Outlook.Reply(Optional.of(Arena.find(game, "bat")), true, Outlook.GUESSES),
                        new Outlook.Reply(Optional.of(Arena.find(game, "worm")), false, Outlook.GUESSES));
    }

    @Test
    void anActThatTheRollDecidesIsOnBothSidesWithItsOdds() {
        Dungeon game = Arena.of("etrian", "@d");

        List<Outlook.Reply> replies = game.outlook().replies(Order.WAIT);

        assertThat(replies).extracting(Outlook.Reply::early).containsExactly(true, false);
        assertThat(replies.get(0).guesses() + replies.get(1).guesses()).isEqualTo(Outlook.GUESSES);
        assertThat(game.outlook().bar(1).get(0).certain()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void aFoeOutOfSightIsInNeitherTheBarNorThePreviewNorTheReasons(String ruleset) {
        Dungeon game = Arena.of(ruleset, "@#b.");
        Arena.pass(game, 3);

        assertThat(game.outlook().bar(20))
                .isNotEmpty()
                .allMatch(beat -> beat.actor().map(actor -> !actor.isFoe()).orElse(true));
        assertThat(spell(game, Order.WAIT)).doesNotContain("b");
        assertThat(game.journal().turns()).extracting(Journal.Turn::actor).containsOnly("tester");
    }

    private static String spell(Dungeon game, Order order) {
        return game.outlook().replies(order).stream()
                .flatMap(reply -> reply.actor().stream())
                .map(actor -> String.valueOf(actor.species().glyph()))
                .collect(joining());
    }
}
