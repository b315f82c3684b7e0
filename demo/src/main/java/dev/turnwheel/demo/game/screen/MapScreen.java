package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Guide;
import dev.turnwheel.demo.game.dungeon.Beat;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Journal;
import dev.turnwheel.demo.game.dungeon.Moment;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Playout;
import dev.turnwheel.demo.game.dungeon.Prospect;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.dungeon.Sight;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.map.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The main screen of one game: the header, the map beside the panel, the lanes, the messages and the keys. */
public final class MapScreen {
    private static final int HEALTH_BAR = 12;
    private static final int LATER_STEPS = 90;
    private static final int TRIAL_STONE = 0x8a86a8;

    private final Dungeon game;
    private final View view;
    private final Guide guide;

    // What was last drawn, which playback keeps on screen so that nothing jumps.
    private List<Line> panel = List.of();
    private List<Lanes.Lane> lanes = List.of();
    private long leastSpan;

    public MapScreen(Dungeon game) {
        this.game = game;
        this.view = game.view();
        this.guide = game.setup().guide();
    }

    /**
     * Draws the game as it waits for a command, all but the last row.
     *
     * @param selected the index of the choice that the lanes follow, or -1
     * @param cursor a cell to describe in place of the messages
     */
    public void draw(Frame frame, List<Choice> choices, int selected, Optional<Cell> cursor) {
        if (game.outcome().isPresent()) {
            drawPast(
                    frame,
                    new Moment(view.sight(), game.lastBeats(), game.journal().messages()),
                    game.lastBeats(),
                    false);
            return;
        }
        boolean fight = !view.foes().isEmpty();
        Optional<Choice> choice = selected < 0 ? Optional.empty() : Optional.of(choices.get(selected));
        Prospect prospect = game.outlook().of(choice.flatMap(Choice::order).orElse(Order.WAIT));
        Playout worst = prospect.worst();
        Sight sight = view.sight();
        lanes = (fight ? sight.creatures() : List.of(view.asked()))
                .stream()
                        .map(creature -> {
                            Prospect.Range health = prospect.range(playout -> playout.health(creature));
                            boolean sure = health.least() == health.most();
                            return new Lanes.Lane(
                                    creature, sight.name(creature), sign(creature), worst.health(creature), sure);
                        })
                        .toList();
        Arrangement parts = Arrangement.of(frame, lanes.size());
        MapView map = new MapView(
                frame, parts, sight, stone(), cursor.orElse(view.asked().cell()));
        map.draw();
        view.target().filter(foe -> view.foes().size() > 1).ifPresent(foe -> map.showTarget(foe.cell()));
        if (fight && view.party().size() > 1) {
            map.showActor(view.asked().cell());
        }
        cursor.ifPresent(map::showCursor);
        panel = Panel.lines(game, parts.panel(), choices, selected);
        drawLines(frame, parts.panel(), panel);
        List<Beat> beats = prospect.beats();
        leastSpan = usualTurn() * 8 / 5;
        List<Beat> later = guide.axis() == Guide.Axis.PLACES ? List.of() : worst.later(LATER_STEPS);
        new Lanes(
                        frame,
                        parts.lanes(),
                        parts.laneHeight(),
                        guide,
                        lanes,
                        new Lanes.Steps(view.now(), leastSpan, beats, beats.size(), later))
                .draw(title(choice.map(Choice::name).orElse("wait")), "now");
        drawHeader(frame, view.hero(), true);
        Box foot = parts.messages();
        drawLines(
                frame,
                foot,
                cursor.map(cell -> describe(cell, foot))
                        .orElseGet(() -> messages(game.journal().messages(), foot)));
    }

    private String title(String order) {
        return view.party().size() > 1 && !view.foes().isEmpty()
                ? Prose.capital(view.asked().species().name()) + ": " + order
                : "If you " + order.replace("potion", "drink").replace("to stairs", "dash");
    }

    /** Time in tenths has a scale of its own. Other rules are scaled by what a wait takes. */
    private long usualTurn() {
        return guide.ticksPerUnit() > 1
                ? guide.ticksPerUnit()
                : game.outlook().of(Order.WAIT).ticks().least();
    }

    private char sign(Creature creature) {
        if (creature.isFoe()) {
            return view.foes().size() > 1 && view.target().equals(Optional.of(creature)) ? '*' : ' ';
        }
        if (view.party().size() == 1 || creature.side() == Creature.Side.ALLY) {
            return ' ';
        }
        List<Creature> askable = view.hasLongTurns() ? game.askable() : List.of();
        boolean spent = askable.size() > 1 && !askable.contains(creature);
        return creature.equals(view.asked())
                ? '▸'
                : spent || view.draft(creature).isPresent() ? '✓' : ' ';
    }

    /** Draws one moment of the playback of a turn, whose steps are all given so that the scale stands still. */
    public void draw(Frame frame, Moment moment, List<Beat> turn) {
        drawPast(frame, moment, turn, true);
    }

    private void drawPast(Frame frame, Moment moment, List<Beat> turn, boolean playing) {
        Sight sight = moment.sight();
        List<Lanes.Lane> then = new ArrayList<>();
        for (Lanes.Lane lane : lanes) {
            Creature creature = sight.creature(lane.creature().id()).orElse(lane.creature());
            int health =
                    sight.creature(creature.id()).isPresent() || !hasDied(creature, moment) ? creature.health() : 0;
            then.add(new Lanes.Lane(creature, lane.name(), ' ', health, true));
        }
        for (Creature creature : sight.creatures()) {
            if (then.stream().noneMatch(lane -> lane.creature().id() == creature.id())) {
                then.add(new Lanes.Lane(creature, sight.name(creature), ' ', creature.health(), true));
            }
        }
        Arrangement parts = Arrangement.of(frame, then.size());
        Creature hero = sight.party().get(0);
        MapView map = new MapView(frame, parts, sight, stone(), hero.cell());
        map.draw();
        if (playing) {
            sight.creature(moment.beat().actor()).ifPresent(actor -> map.showActor(actor.cell()));
            for (Beat.Hit hit : moment.beat().hits()) {
                then.stream()
                        .map(Lanes.Lane::creature)
                        .filter(creature -> creature.id() == hit.victim())
                        .forEach(victim -> map.showHit(victim.cell(), hit.damage(), !victim.isFoe()));
            }
            drawLines(frame, parts.panel(), panel.stream().map(Line::faded).toList());
        }
        long start = turn.isEmpty() ? 0 : turn.get(0).time();
        new Lanes(
                        frame,
                        parts.lanes(),
                        parts.laneHeight(),
                        guide,
                        then,
                        new Lanes.Steps(start, leastSpan, turn, moment.beats().size(), List.of()))
                .draw("What happened", "then");
        drawHeader(frame, hero, !playing);
        drawLines(frame, parts.messages(), messages(moment.messages(), parts.messages()));
    }

    private static boolean hasDied(Creature creature, Moment moment) {
        return moment.beats().stream()
                .flatMap(beat -> beat.hits().stream())
                .anyMatch(hit -> hit.victim() == creature.id() && hit.kills());
    }

    /** Returns the entries of the {@link KeyBar} that suit the moment. */
    public String keys() {
        if (view.foes().isEmpty()) {
            return "o explore  > stairs  5 rest  i pack  x look  w why  S save  ? help";
        }
        return view.party().size() > 1
                ? "Space see next  Enter give  R all as shown  ] member  c target  i pack  ? help"
                : "Space see next order  Enter do it  Tab fight  c target  i pack  x look  ? help";
    }

    private int stone() {
        return game.setup().trial().isPresent()
                ? TRIAL_STONE
                : game.setup().content().floors().get(view.depth() - 1).tint();
    }

    /** The place and the health come first, and then as many of the clock's gauges as fit whole. */
    private void drawHeader(Frame frame, Creature hero, boolean current) {
        Setup setup = game.setup();
        String place = setup.trial()
                .map(trial -> "Trial " + trial.name())
                .orElseGet(() -> Prose.capital(view.place().replaceFirst("^the ", "")) + " " + view.depth() + "/"
                        + setup.content().floors().size());
        Line line = Line.of(" " + place, Ink.BOLD)
                .add(" " + setup.rules().rulebook().name(), Ink.DIM)
                .add("  ♥ ", Ink.RED)
                .add(Bars.health(
                        hero, view.burn() == 0, HEALTH_BAR + Math.max(0, frame.width() - Frame.LEAST_WIDTH) / 4))
                .add(" " + hero.health() + "/" + hero.maxHealth(), Ink.BOLD);
        for (Map.Entry<String, String> gauge : view.gauges().entrySet()) {
            if (line.length() + gauge.getKey().length() + gauge.getValue().length() + 3 <= frame.width()) {
                line.add("  " + gauge.getKey() + " ", Ink.DIM).add(gauge.getValue(), current ? Ink.CYAN : Ink.DIM);
            }
        }
        line.on(Ink.BAND).draw(frame, 0, 0, frame.width());
    }

    private List<Line> describe(Cell cell, Box box) {
        return Descriptions.of(view, cell).stream()
                .flatMap(text -> Line.wrapped(text, box.width(), Ink.PLAIN).stream())
                .toList();
    }

    private List<Line> messages(List<Journal.Message> messages, Box box) {
        return MessageLines.of(messages, game.journal().command(), guide, box.width(), box.height());
    }

    static void drawLines(Frame frame, Box box, List<Line> lines) {
        for (int i = 0; i < Math.min(box.height(), lines.size()); i++) {
            lines.get(i).draw(frame, box.left(), box.top() + i, box.width());
        }
    }
}
