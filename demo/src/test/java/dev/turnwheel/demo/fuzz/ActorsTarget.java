package dev.turnwheel.demo.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnwheel.demo.tools.input.BadInputException;
import dev.turnwheel.demo.tools.plugin.Catalog;
import dev.turnwheel.demo.tools.scenario.Scenario;
import dev.turnwheel.demo.tools.scenario.ScenarioReader;
import dev.turnwheel.demo.tools.sim.ScenarioRun;
import java.util.List;
import java.util.stream.Stream;

/** Reads a ruleset's name and actors, with a word of the command line on each line, and then uses them. */
final class ActorsTarget implements Target {
    private final ScenarioReader reader;

    ActorsTarget(Catalog catalog) {
        this.reader = new ScenarioReader(catalog, Scenario.Overrides.NONE, true);
    }

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "achra speed=250 order=world,player,allies,enemies and boost=150 vs count=2 pace=50",
                        "crawl weapon=dagger weapon-skill=2.4 status=haste,slow does=move,attack vs monster=adder brand=speed",
                        "crawl model=energy thrown-damage=4 cost=50 vs name=bat speed=3e1 and target=bat seed=3",
                        "etrian edition=ds agi=18 skill=healing and skill=knighthood target=you vs agi=11 equipment=knife,+2")
                .map(line -> line.replace(' ', '\n').getBytes(UTF_8))
                .toList();
    }

    @Override
    public boolean accepts(byte[] input) {
        List<String> words = List.of(new String(input, UTF_8).split("\n", -1));
        try {
            Scenario scenario = ScenarioRun.endingAfter(20, reader.read(words.get(0), words.subList(1, words.size())));
            ScenarioTarget.use(scenario.endingAt(Math.min(1000, scenario.until().orElseThrow())));
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }
}
