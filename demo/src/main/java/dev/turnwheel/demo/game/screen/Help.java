package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.content.Trial;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Setup;
import java.util.ArrayList;
import java.util.List;

/** The help: how to read the lanes, the keys, the hero's own ways, and how to play under the loaded ruleset. */
public final class Help {
    private static final String LANES = """
            Go down five floors and kill the Timekeeper. Blows never miss and never vary:
            you win by knowing who moves next. Each creature has a lane, and time runs to
            the right. The lanes show what follows if you give the order marked ▸.

            \t                       now        +0.5       +1.0
             @ you   ■■■■■□ 31→25? ●4 strike ━━━━━━━━○     you hit for 4, and at ○ you
             b bat   ■■■□□□ 8→4    ───▲2─────▲2───△2─┊──◇  choose again. By then the bat
             r rat   ■■■■■■ 12     ──────›───────────┊─◇─  hits twice, or three times.

             ▲2  a blow at you     △2  one that the dice may spare you   ×4  parried
             ›   a step            !   winds up to slam a cell           ◆   another act
             z   a lost turn       □   health about to be lost           †   a death
             ◇   a later turn      ║   the game turn, or a round's end   *   your target
             →H  whom a blow hits  ▼2  poison, or a game turn's burn     +6  a heal
             ▁▄▇ a counter fills   ?   the dice may change this figure

            Space shows the next order, and Enter gives it. An order's own key gives it at
            once. "You take" is all the damage until you choose again, and it is never
            wrong. Smash when it reads 0, and parry when many blows are coming.""";

    private static final String KEYS = """
            \tMoving
            y k u   7 8 9   move, or strike what is there; the arrow keys work too
            h   l   4   6   with Shift, run
            b j n   1 2 3   the mouse: point to look, and click to go, strike or choose
            o    explore and collect items            5  rest, to mend what rest can
            >    walk to the stairs, then go down     g  pick up
            \tFighting
            Tab  strike, or move towards a foe        .  wait one turn
            c    change the target                    i  pack: use, wield or wear
            R    give all orders as the lanes show    [ and ]  turn to another member
            \tThese cost no time
            v    every order in full                  w  why turns fell as they did
            x    look at a creature and its speed     E  or % shows the four clocks
            Ctrl-P  earlier messages                  Q  give up, or start again
            S    save and quit (Ctrl-C does too)      Ctrl-Z  suspend
            \tThe map and the health bar
            #  wall     ≈  water    >  stairs   X  a slam is about to land: step off it
            )  weapon   [  armour   !  potion   ?  scroll   /  horn   "  charm
            ▇  health   ▒  what rest brings back   ░  wounds, for a potion or the stairs""";

    private Help() {}

    public static Page of(Dungeon game) {
        Setup setup = game.setup();
        List<String> lines = new ArrayList<>();
        setup.trial().ifPresent(trial -> lines.addAll(List.of(trial.briefing(), Page.NEW_LEAF)));
        lines.addAll(List.of(LANES.split("\n", -1)));
        lines.add(Page.NEW_LEAF);
        lines.addAll(List.of(KEYS.split("\n", -1)));
        lines.addAll(List.of(Page.NEW_LEAF, Page.HEADING + "Your orders"));
        lines.addAll(skills(game));
        if (setup.trial().isEmpty()) {
            setup.hero().advice().forEach(paragraph -> lines.addAll(List.of("", paragraph)));
        }
        lines.addAll(
                List.of(Page.NEW_LEAF, Page.HEADING + setup.rules().rulebook().description()));
        setup.guide().advice().forEach(paragraph -> lines.addAll(List.of("", paragraph)));
        lines.addAll(List.of("", "Linger on a floor, and a bell calls a hunter. E shows how long you have."));
        return new Page("Help", lines);
    }

    /** Returns what a player needs to know before a trial. */
    public static Page briefing(Dungeon game, Trial trial) {
        List<String> lines = new ArrayList<>(List.of(trial.briefing(), ""));
        lines.addAll(skills(game));
        lines.add("");
        lines.add("Move with the arrows, the number pad or hjklyubn. Press . to wait, i for your pack, > on the"
                + " stairs, Q to start again, and ? for the rest.");
        return new Page("Trial: " + trial.name() + " (" + trial.ruleset() + ")", lines);
    }

    private static List<String> skills(Dungeon game) {
        List<Skill> skills = game.view().party().stream()
                .flatMap(member -> member.species().skills().stream())
                .distinct()
                .map(game.setup().content()::skill)
                .toList();
        int widest =
                skills.stream().mapToInt(skill -> skill.name().length()).max().orElse(0);
        return skills.stream()
                .map(skill -> skill.key() + " " + Prose.pad(skill.name(), widest) + "  " + skill.about()
                        + (skill.cooldown() == 0 ? "" : " Ready again after " + skill.cooldown() + " turns."))
                .toList();
    }
}
