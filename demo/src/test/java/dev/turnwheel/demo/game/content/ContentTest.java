package dev.turnwheel.demo.game.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ContentTest {
    private final Content content = Content.standard();

    @Test
    void aSignedStatAddsAndAnyOtherReplaces() {
        Stats under = new Stats(Map.of("pace", "5", "speed", "10", "gear", "knife", "weapon", "club"));
        Stats over = new Stats(Map.of("pace", "-9", "speed", "-3", "gear", "+boots", "weapon", "whip", "forges", "+2"));

        assertThat(under.plus(over).texts())
                .isEqualTo(Map.of("pace", "1", "speed", "7", "gear", "knife, boots", "weapon", "whip"));
    }

    @Test
    void everyNameThatContentRefersToExists() {
        List<String> species = content.allSpecies().stream().map(Species::name).toList();
        List<String> statuses = content.statuses().stream().map(Status::name).toList();
        for (Species kind : content.allSpecies()) {
            assertThat(kind.summons()).matches(name -> name.isEmpty() || species.contains(name));
            assertThat(List.of(kind.inflicts(), kind.grants()))
                    .allMatch(name -> name.isEmpty() || statuses.contains(name));
            assertThat(kind.skills()).map(content::skill).extracting(Skill::key).doesNotHaveDuplicates();
        }
        for (Item item : content.items()) {
            assertThat(item.brings())
                    .matches(name -> name.isEmpty() || species.contains(name) || statuses.contains(name));
        }
        for (Hero hero : content.heroes()) {
            List<String> items = content.items().stream().map(Item::name).toList();
            assertThat(species).containsAll(hero.party());
            assertThat(items)
                    .containsAll(hero.pack())
                    .containsAll(hero.instead().keySet())
                    .containsAll(hero.instead().values());
        }
        assertThat(content.floors()).extracting(FloorPlan::hunter).isSubsetOf(species);
    }

    @Test
    void aBadValueIsRefusedWithItsLine() {
        assertThatThrownBy(() -> Content.standardWith("[skill kick]\nkey = k\n\ncost = soon\n"))
                .hasMessage("line 4: 'cost' in [skill] cannot be 'soon'");
    }
}
