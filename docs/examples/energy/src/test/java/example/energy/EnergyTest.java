package example.energy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.check.Contract;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnergyTest {
    @Test
    void keepsTheContract() {
        Contract.of(new Energy()).verify();
    }

    @Test
    void spareEnergyCarriesOver() {
        TurnClock<String> clock = TurnClock.of(new Energy(), 1);
        clock.add("hero", Traits.of(Role.PLAYER));
        clock.add("bat", Traits.of(Energy.SPEED, 30));

        List<String> turns = clock.forecast().acts(5).stream()
                .map(act -> act.time() + " " + act.actor())
                .toList();

        // The bat has 120 at tick 4, 110 at tick 7 and 100 at tick 10.
        assertEquals(List.of("0 hero", "4 bat", "7 bat", "10 hero", "10 bat"), turns);
    }
}
