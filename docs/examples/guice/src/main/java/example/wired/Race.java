package example.wired;

import com.google.inject.Guice;
import dev.turnwheel.Role;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.achra.AchraModule;
import dev.turnwheel.crawl.CrawlModule;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;

/** Runs the same two actors under whichever rulesets Guice was given. */
final class Race {
    private final Map<String, Ruleset> rulesets;

    @Inject
    Race(Map<String, Ruleset> rulesets) {
        this.rulesets = rulesets;
    }

    static Race wired() {
        return Guice.createInjector(new AchraModule(), new CrawlModule()).getInstance(Race.class);
    }

    List<String> under(String ruleset) {
        TurnClock<String> clock = TurnClock.of(rulesets.get(ruleset), 1);
        clock.add("hero", Traits.of(Role.PLAYER));
        clock.add("hare", Traits.of(Traits.PACE, 200));
        return clock.forecast().acts(4).stream()
                .map(act -> act.time() + " " + act.actor())
                .toList();
    }

    public static void main(String[] args) {
        System.out.println(wired().under(args.length == 0 ? "crawl" : args[0]));
    }
}
