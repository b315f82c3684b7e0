package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Guide;
import dev.turnwheel.demo.game.dungeon.Beat;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Outlook;
import dev.turnwheel.demo.game.dungeon.Prospect;
import dev.turnwheel.demo.game.dungeon.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The panel's rows in a fight: for each order what it deals, what it costs in time, and what it lets happen. */
final class OrderTable {
    private static final int DEAL_END = 17;
    private static final int COST = 19;
    private static final int NARROW = 34;
    private static final int WIDE = 40;
    private static final int SELECTED = 0x2e3350;

    private final View view;
    private final Outlook outlook;
    private final Guide guide;
    private final boolean byPlace;
    private final int takeEnd;

    OrderTable(Dungeon game, int width) {
        this.view = game.view();
        this.outlook = game.outlook();
        this.guide = game.setup().guide();
        this.byPlace = guide.axis() == Guide.Axis.PLACES
                && game.setup().rules().rulebook().defersActs();
        this.takeEnd = width >= WIDE ? WIDE - 1 : Math.min(width, NARROW);
    }

    List<Line> rows(List<Choice> choices, int selected, int most) {
        boolean party = view.party().size() > 1;
        List<Line> rows = new ArrayList<>();
        rows.add(Line.of(party ? " " + view.asked().species().name() : " order", party ? Ink.GOLD : Ink.DIM)
                .endingAt(DEAL_END, "deal", Ink.DIM)
                .to(COST)
                .add(byPlace ? "goes" : guide.axis() == Guide.Axis.PLACES ? "costs" : "time", Ink.DIM)
                .endingAt(takeEnd, party ? "all take" : "you take", Ink.DIM));
        int excess = choices.size() + 1 - most;
        for (int i = 0; i < choices.size(); i++) {
            if (choices.get(i).order().isPresent() || excess-- <= 0) {
                rows.add(row(choices.get(i), i == selected).standingFor(Spot.ofRow(i)));
            }
        }
        return rows;
    }

    private Line row(Choice choice, boolean selected) {
        String keys = Prose.pad(choice.keys(), 1) + " ";
        if (choice.order().isEmpty()) {
            return Line.of(" " + keys + choice.name(), Ink.FAINT).to(COST).add(choice.note(), Ink.FAINT);
        }
        Order order = choice.order().get();
        Prospect prospect = outlook.of(order);
        Prospect.Range dealt = prospect.dealt();
        int room = DEAL_END
                - keys.length()
                - 2
                - (dealt.most() > 0 ? Prose.range(dealt).length() : -2);
        Line row = Line.of(selected ? "▸" : " ", Ink.GOLD)
                .add(keys, Ink.GOLD)
                .add(Prose.cut(choice.name(), room), selected ? Ink.BOLD : Ink.PLAIN);
        if (dealt.most() > 0) {
            boolean kills =
                    view.foes().stream().anyMatch(foe -> prospect.slays(foe).least() > 0);
            row.endingAt(DEAL_END, Prose.range(dealt), kills ? Ink.GREEN : Ink.PLAIN)
                    .add(kills ? "†" : "", Ink.GREEN);
        }
        Prospect.Range losses = prospect.losses();
        Prospect.Range harm = prospect.harm();
        row.to(COST);
        if (losses.most() > 0) {
            String verb = prospect.deaths(view.hero()).most() > 0 ? "DIE" : "LOSE";
            row.add((losses.least() > 0 ? "YOU " : "MAY ") + verb, Ink.ALARM);
        } else {
            row.add(
                    Prose.cut(
                            cost(order, prospect),
                            takeEnd - COST - Prose.range(harm).length() - 1),
                    Ink.CYAN);
        }
        row.endingAt(takeEnd, Prose.range(harm), harm.most() == 0 ? Ink.GREEN : Ink.RED);
        return selected ? row.on(SELECTED) : row;
    }

    private String cost(Order order, Prospect prospect) {
        if (guide.axis() == Guide.Axis.PLACES
                || (guide.axis() == Guide.Axis.TIME && !outlook.cost(order).isEmpty())) {
            return byPlace ? place(prospect.place()) : Prose.headline(outlook.cost(order));
        }
        // A counter's preview knows nothing of what the order will do to its speed, and a plug-in may have no preview.
        Prospect.Range ticks = prospect.ticks();
        return Prose.range(ticks) + " " + guide.tick() + (ticks.most() == 1 ? "" : "s");
    }

    private static String place(Prospect.Range place) {
        return Prose.ordinal((int) place.least())
                + (place.most() > place.least() ? "-" + Prose.ordinal((int) place.most()) : "");
    }

    /** Adds up what an order lets the party take, as the lanes draw it, in phrases that no line should break. */
    List<String> reckoning(Order order) {
        Prospect prospect = outlook.of(order);
        Map<String, String> blows = new LinkedHashMap<>();
        for (Beat beat : prospect.beats()) {
            int damage = view.party().stream()
                    .mapToInt(member -> beat.damageTo(member.id()))
                    .sum();
            if (damage > 0) {
                String source = beat.actor() == Beat.WORLD
                        ? beat.label()
                        : view.sight()
                                .creature(beat.actor())
                                .map(view.sight()::name)
                                .orElse("unseen");
                blows.merge(source, Integer.toString(damage), (before, next) -> before + "+" + next);
            }
        }
        if (blows.isEmpty()) {
            return List.of();
        }
        Prospect.Range harm = prospect.harm();
        String lead = Prose.capital((harm.least() < harm.most() ? "at worst " : "")
                + (view.party().size() > 1 ? "all take " : "you take "));
        List<String> phrases = new ArrayList<>();
        phrases.add(lead
                + view.party().stream().mapToInt(prospect.worst()::damageTo).sum() + ":");
        blows.forEach((source, figures) ->
                phrases.add(source + " " + figures + (phrases.size() == blows.size() ? "." : ",")));
        return phrases;
    }

    /** Says in a sentence or two what the table has no room for. */
    String upshot(Order order) {
        Prospect prospect = outlook.of(order);
        List<String> sentences = new ArrayList<>();
        for (Creature creature : view.sight().creatures()) {
            Prospect.Range deaths = prospect.deaths(creature);
            if (deaths.most() > 0) {
                String name = view.sight().name(creature);
                sentences.add(Prose.capital(name)
                        + (deaths.least() == 0 ? " may die." : name.equals("you") ? " die." : " dies."));
            }
        }
        if (prospect.beats().stream()
                .anyMatch(beat -> beat.kind() == Beat.Kind.LOST_TURN
                        && beat.actor() == view.asked().id())) {
            sentences.add("You lose a turn.");
        }
        if (prospect.losses().most() == 0
                && prospect.beats().stream()
                        .noneMatch(beat ->
                                beat.isTurn() && beat.actor() == view.asked().id())
                && !view.foes().isEmpty()
                && order.verb() != Order.Verb.DESCEND) {
            sentences.add("The order is never carried out.");
        }
        return String.join(" ", sentences);
    }
}
