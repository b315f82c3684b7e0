package example.wired;

import com.google.inject.Guice;
import dev.turnwheel.Action;
import dev.turnwheel.Role;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.achra.AchraModule;
import dev.turnwheel.crawl.CrawlModule;
import dev.turnwheel.guice.ClockFactory;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;

/** Runs the same two actors under whichever rulesets Guice was given, for whoever listens. */
final class Race {
    private final ClockFactory<String> clocks;
    private final Map<String, Ruleset> rulesets;

    @Inject
    Race(ClockFactory<String> clocks, Map<String, Ruleset> rulesets) {
        this.clocks = clocks;
        this.rulesets = rulesets;
    }

    void run(String ruleset) {
        TurnClock<String> clock = clocks.of(rulesets.get(ruleset), 1);
        clock.add("hero", Traits.of(Role.PLAYER));
        clock.add("hare", Traits.of(Traits.PACE, 200));
        for (int turn = 0; turn < 4; turn++) {
            clock.next();
            clock.spend(Action.of("move"));
        }
    }

    static List<String> commentaryUnder(String ruleset) {
        CommentaryModule commentary = new CommentaryModule();
        Guice.createInjector(new AchraModule(), new CrawlModule(), commentary)
                .getInstance(Race.class)
                .run(ruleset);
        return commentary.lines;
    }

    public static void main(String[] args) {
        System.out.println(commentaryUnder(args.length == 0 ? "crawl" : args[0]));
    }
}
