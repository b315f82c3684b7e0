package example.wired;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
    @Test
    void eachInstalledRulesetOrdersTheRaceItsOwnWay() {
        assertEquals(List.of("0 hero", "5 hare", "10 hare", "10 hero"), Race.commentaryUnder("crawl"));
        assertEquals(List.of("1 hero", "6 hare", "12 hero", "12 hare"), Race.commentaryUnder("achra"));
    }
}
