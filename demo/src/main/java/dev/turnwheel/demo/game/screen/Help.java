package dev.turnwheel.demo.game.screen;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.Rulebook;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.content.Trial;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Setup;
import java.util.ArrayList;
import java.util.List;

/** The help: keys, how to fight, how to read the screen, and how to play under the loaded ruleset. */
public final class Help {
    private static final String KEYS = """
            Go down five floors and kill the Timekeeper. Blows never miss and never vary:
            you win by knowing who moves next.

            y k u   7 8 9   move, or strike what is there; the arrow keys work too
            h   l   4   6
            b j n   1 2 3   .  wait one turn          5  rest, to mend what rest can

            Tab  strike, or step towards a foe        c  change the target, marked *
            o    explore and collect items            g  pick up
            >    walk to the stairs, then go down     i  pack: use, wield or wear
            S    save and quit (Ctrl-C does too)      Q  give up this game

            These cost no time:
            v    preview the cost of every order      w  why turns fell as they did
            x    look at a creature and its speed     E  or % shows the four clocks
            Ctrl-P  earlier messages                  ?  this help

            #  wall     .  floor    ,  floor out of sight    ~  water    >  stairs
            )  weapon   [  armour   !  potion   ?  scroll    /  horn     X  slam coming""";

    private static final String READING = """

            The top line is the turn bar: who acts next, from left to right. A ? marks \
            a step that the dice may move, (b) a lost turn, and | the world's turn.

            In a fight, the panel shows who would act from each order until your next turn:
              @        nobody else: smash
              @ bbb    the bat three times after you: parry
              b @      the bat before you, too soon for a parry and harmless to a smash
              @ w?     the worm, perhaps; v gives the odds
              O @      the ogre before you: if it will wind up, step aside now
              @ OO     the ogre twice: time enough for it to wind up and slam

            A foe that winds up marks a cell, and slams it on its next turn. Step off the \
            cell, or trip the foe. A parry stops neither a slam nor a shot.""";

    private static final String PANEL = """
            The health bar:
              =        the health that you have
              -        what rest will bring back, which is half of each hurt
              x        wounds, which wait for a potion or the stairs

            The column after an order's damage:
              cost     the time that it takes: the lower, the sooner you act again
              you go   its place in the round, among all in sight, allies too

            The creatures in sight:
              r rat 12hp hits 3      a rat with 12 health, whose blow takes 3 of yours
              r*SE rat               your target, to the south-east; c picks another
              r W rat B              one of several, to the west; rB on the turn bar
              O ogre will wind up    it marks a cell before it strikes
              O ogre SLAMS 18        it has marked one, and its next act is the slam

            In the messages, > marks the latest, and (x2) means that the sentence before \
            it happened twice.

            Linger on a floor, and a bell calls a hunter. E shows how long you have.""";

    private static final List<String> ANY_RULES = List.of(
            "These rules come from a plug-in. Before an order, v shows what it costs and who would act. Afterwards, w"
                    + " shows why each turn came when it did.",
            "The command 'turnwheel rulesets', given the plug-in and its name, lists its rules in full.");

    private Help() {}

    public static Page of(Dungeon game) {
        List<String> lines = new ArrayList<>();
        game.setup().trial().ifPresent(trial -> lines.addAll(List.of(trial.briefing(), Page.NEW_LEAF)));
        lines.addAll(List.of(KEYS.split("\n", -1)));
        lines.add(Page.NEW_LEAF);
        lines.addAll(skills(game.view().skills()));
        lines.addAll(List.of(READING.split("\n", -1)));
        lines.add(Page.NEW_LEAF);
        lines.addAll(List.of(PANEL.split("\n", -1)));
        lines.add(Page.NEW_LEAF);
        lines.addAll(rules(game.setup()));
        return new Page("Help", lines);
    }

    /** Returns what a player needs to know before a trial. */
    public static Page briefing(Dungeon game, Trial trial) {
        List<String> lines = new ArrayList<>(List.of(trial.briefing(), ""));
        lines.addAll(skills(trial.party().stream()
                .map(letter -> game.setup()
                        .content()
                        .species(requireNonNull(trial.legend().get(letter))))
                .flatMap(species -> species.skills().stream())
                .distinct()
                .map(game.setup().content()::skill)
                .toList()));
        lines.add("");
        lines.add("Move with the arrows, the number pad or hjklyubn. Press . to wait, i for your pack, > on the"
                + " stairs, v to preview every order, and ? for the rest.");
        return new Page("Trial: " + trial.name() + " (" + trial.ruleset() + ")", lines);
    }

    private static List<String> rules(Setup setup) {
        Rulebook book = setup.rules().rulebook();
        List<String> advice = setup.content().advice(book.name());
        List<String> lines = new ArrayList<>(List.of(book.description()));
        for (String paragraph : advice.isEmpty() ? ANY_RULES : advice) {
            lines.addAll(List.of("", paragraph));
        }
        return lines;
    }

    private static List<String> skills(List<Skill> skills) {
        int widest =
                skills.stream().mapToInt(skill -> skill.name().length()).max().orElse(0);
        return skills.stream()
                .map(skill -> skill.key() + " " + Prose.pad(skill.name(), widest) + "  " + skill.about())
                .toList();
    }
}
