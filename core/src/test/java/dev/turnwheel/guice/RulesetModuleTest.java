package dev.turnwheel.guice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Key;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Toy;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RulesetModuleTest {
    @Test
    void aModuleAddsItsRulesetByNameAndANameCannotBeTakenTwice() {
        RulesetModule module = new RulesetModule(Toy.turns()) {};
        assertThat(Guice.createInjector(module).getInstance(new Key<Map<String, Ruleset>>() {}))
                .isEqualTo(Map.of("toy", module.ruleset()));
        assertThatThrownBy(() -> Guice.createInjector(module, new RulesetModule(Toy.rounds()) {}))
                .isInstanceOf(CreationException.class)
                .hasMessageContaining("toy");
    }
}
