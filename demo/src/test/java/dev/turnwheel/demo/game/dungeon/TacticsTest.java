package dev.turnwheel.demo.game.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnwheel.demo.game.map.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TacticsTest {
    @Test
    void anOgreMarksACellAndSlamsItWhetherOrNotAnyoneIsThere() {
        Dungeon game = Arena.of(Rules.OUTSIDE, ".@O");
        Arena.pass(game, 1);
        assertThat(game.view().sight().isMarked(game.view().hero().cell())).isTrue();

        Arena.step(game, Direction.WEST);

        assertThat(Arena.told(game)).contains("The ogre slams the bare floor.");
        assertThat(Arena.lost(game.view().hero())).isZero();
    }

    @Test
    void noParryStopsASlam() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@O");
        Arena.pass(game, 1);

        Arena.use(game, "parry", game.view().hero());

        assertThat(Arena.lost(game.view().hero()))
                .isEqualTo(Arena.find(game, "ogre").damage());
    }

    @Test
    void aTripUndoesAWindUp() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@O");
        Arena.pass(game, 1);

        Arena.use(game, "trip", Arena.find(game, "ogre"));

        assertThat(game.view().sight().isMarked(game.view().hero().cell())).isFalse();
        assertThat(Arena.lost(game.view().hero())).isZero();
    }

    @Test
    void anArcherShootsFromFiveCellsAndNoFurther() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@.....k");
        Creature archer = Arena.find(game, "kobold slinger");

        Arena.pass(game, 3);

        assertThat(archer.cell().distance(game.view().hero().cell())).isEqualTo(5);
        assertThat(Arena.lost(game.view().hero())).isEqualTo(2 * archer.damage());
    }

    @Test
    void aSummonersRatsVanishWithIt() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@p..");
        Creature piper = Arena.find(game, "rat piper");
        Arena.pass(game, 12);
        assertThat(game.view().foes()).hasSize(3);

        while (piper.health() > 0) {
            Arena.use(game, "strike", piper);
        }

        assertThat(game.view().foes()).isEmpty();
    }

    @Test
    void aHealerMendsAHurtFriend() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@do");
        Creature dummy = Arena.find(game, "dummy");

        Arena.use(game, "smash", dummy);

        assertThat(Arena.lost(dummy)).isZero();
    }

    @Test
    void inARoundASlowHealerComesTooLate() {
        Dungeon game = Arena.of("etrian", "@do");
        Creature dummy = Arena.find(game, "dummy");
        dummy.health = 1;

        Arena.use(game, "strike", dummy);

        assertThat(Arena.told(game)).endsWith("The dummy dies. The orc priest is too late to heal its friend.");
    }

    @Test
    void aDrummerHastensItsFriend() {
        Dungeon game = Arena.of(Rules.OUTSIDE, "@dg");

        Arena.pass(game, 1);

        assertThat(game.view().statuses(Arena.find(game, "dummy"))).containsExactly("roused 8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void aWaspCannotKeepItsVictimParalysed(String ruleset) {
        Dungeon game = Arena.of(ruleset, "@y");

        Arena.pass(game, 4);

        assertThat(Arena.told(game)).containsOnlyOnce("You are paralysed.");
        assertThat(game.view().turns()).isBetween(4L, 5L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crawl", Rules.OUTSIDE})
    void anAdderClosesInSoonerThroughWater(String ruleset) {
        assertThat(turnsUntilBitten(Arena.of(ruleset, "@~~~~~~~~~~~~~S")))
                .isLessThan(turnsUntilBitten(Arena.of(ruleset, "@.............S")));
    }

    private static long turnsUntilBitten(Dungeon game) {
        while (Arena.lost(game.view().hero()) == 0) {
            Arena.pass(game, 1);
        }
        return game.view().turns();
    }

    /** The ogre marks the wolf, which is the nearer. A wolf that stayed would lose 18. */
    @ParameterizedTest
    @ValueSource(strings = {"achra", "crawl", "etrian", Rules.OUTSIDE})
    void anAllyStepsOffAMarkedCellAndDoesNotStepBack(String ruleset) {
        Dungeon game = Arena.of(ruleset, "@....O", "#.....", "#.....");
        Arena.use(game, "hunting horn");
        Creature wolf = Arena.find(game, "spirit wolf");
        for (int turn = 0; turn < 12; turn++) {
            Arena.pass(game, 1);
        }
        assertThat(Arena.told(game)).contains("slams the bare floor").doesNotContain("slams the spirit wolf");
        assertThat(Arena.lost(wolf)).isZero();
    }
}
