package dev.turnwheel.demo.game.screen;

import dev.turnwheel.demo.game.content.Guide;
import dev.turnwheel.demo.game.dungeon.Beat;
import dev.turnwheel.demo.game.dungeon.Creature;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Draws a lane for each creature, with its steps at their times: those that a forecast expects, or those that were. */
final class Lanes {
    private static final int NARROW_HEAD = 27;
    private static final int WIDE_HEAD = 38;
    private static final int WIDE = 100;
    private static final int WINDOW = 0x171a28;
    private static final String RISING = "▁▂▃▄▅▆▇";

    /**
     * One creature's row.
     *
     * @param sign what stands before it: whether it is asked, has its order, or is the target
     * @param loss the health that it is about to lose
     */
    record Lane(Creature creature, String name, char sign, int loss) {}

    /**
     * What to lay out.
     *
     * @param shown how many of the beats to draw; the rest only set the scale
     * @param later who is due after them
     */
    record Steps(long start, long leastSpan, List<Beat> beats, int shown, List<Beat> later) {}

    private final Frame frame;
    private final Box box;
    private final int laneHeight;
    private final List<Lane> lanes;
    private final Steps steps;
    private final Ruler ruler;
    private final int left;
    private final boolean showsGameTurns;

    /** Whether a blow has to name its victim, since it is not the hero alone against the foes. */
    private final boolean namesVictims;

    Lanes(Frame frame, Box box, int laneHeight, Guide guide, List<Lane> lanes, Steps steps) {
        this.frame = frame;
        this.box = box;
        this.laneHeight = laneHeight;
        this.lanes = lanes;
        this.steps = steps;
        this.showsGameTurns = guide.gameTurn() == 1;
        this.left = box.left() + (box.width() >= WIDE ? WIDE_HEAD : NARROW_HEAD);
        this.ruler = new Ruler(guide, left, box.right() - 1, steps.start, steps.leastSpan, steps.beats);
        this.namesVictims = lanes.stream()
                        .filter(lane -> lane.creature.side() == Creature.Side.PARTY)
                        .count()
                > 1;
    }

    void draw(String title, String origin) {
        int room = (box.height() - 2) / laneHeight + 1;
        List<Lane> fitting = new ArrayList<>(lanes);
        // Those who do least give way first.
        while (fitting.size() > room) {
            fitting.remove(fitting.stream()
                    .reduce((a, b) -> weight(b) <= weight(a) ? b : a)
                    .orElseThrow());
        }
        String more = fitting.size() < lanes.size() ? " (+" + (lanes.size() - fitting.size()) + ")" : "";
        frame.write(
                box.left() + 1, box.top(), Prose.cut(title, left - box.left() - 2 - more.length()) + more, Ink.GOLD);
        ruler.draw(frame, box.top(), origin);
        int bottom = box.top() + 1 + (fitting.size() - 1) * laneHeight;
        for (int i = 0; i < fitting.size(); i++) {
            int y = box.top() + 1 + i * laneHeight;
            head(fitting.get(i)).draw(frame, box.left(), y, left - box.left());
            drawTrack(fitting.get(i).creature, y);
        }
        drawUprights(bottom);
        frame.shade(box.left(), box.right(), box.top(), Ink.BAND);
    }

    private int weight(Lane lane) {
        int weight = lane.creature.side() == Creature.Side.PARTY ? 1000 : lane.loss;
        for (Beat beat : steps.beats) {
            weight += beat.actor() == lane.creature.id() && lane.creature.isFoe()
                    ? 1 + 10 * beat.hits().size()
                    : 0;
        }
        return weight;
    }

    private Line head(Lane lane) {
        Creature creature = lane.creature;
        int width = left - box.left();
        int bar = width == WIDE_HEAD ? 10 : 6;
        int nameWidth = width - bar - 9;
        String name = lane.name;
        while (name.length() > nameWidth && name.indexOf(' ') > 0 && name.indexOf(' ') < name.length() - 2) {
            name = name.substring(name.indexOf(' ') + 1);
        }
        return Line.of(String.valueOf(lane.sign), lane.sign == '✓' ? Ink.GREEN : Ink.GOLD)
                .add(creature.species().glyph() + " ", Ink.of(creature))
                .add(Prose.fit(name, nameWidth + 1), lane.sign == '▸' ? Ink.BOLD : Ink.PLAIN)
                .add(Bars.forecast(creature, lane.loss, bar))
                .endingAt(width - 1, Integer.toString(creature.health()), Ink.PLAIN)
                .standingFor(Spot.of(creature.cell()));
    }

    private void drawTrack(Creature creature, int y) {
        List<Integer> own = new ArrayList<>();
        int death = -1;
        for (int i = 0; i < steps.shown; i++) {
            Beat beat = steps.beats.get(i);
            if (beat.actor() == creature.id() && (beat.isTurn() || !ruler.isByPlace())) {
                own.add(i);
            }
            if (beat.hits().stream().anyMatch(hit -> hit.victim() == creature.id() && hit.kills())) {
                death = i;
            }
        }
        int end = death < 0 ? box.right() - 1 : ruler.column(death);
        List<Integer> later = new ArrayList<>();
        for (Beat beat : ruler.isByPlace() ? List.<Beat>of() : steps.later) {
            if (beat.actor() == creature.id()) {
                later.add(ruler.at(beat.time()));
            }
        }
        frame.write(left, y, "─".repeat(Math.max(0, end - left)), Ink.FAINT.faded(35));
        if (ruler.showsCounters()) {
            List<Integer> turns =
                    new ArrayList<>(own.stream().map(ruler::column).toList());
            turns.addAll(later);
            drawCounter(creature, y, turns, end);
        }
        later.stream()
                .filter(x -> x < end)
                .forEach(x -> frame.put(x, y, '◇', Ink.of(creature).faded(35)));
        int free = left;
        for (int n = 0; n < own.size(); n++) {
            int x = Math.max(free, ruler.column(own.get(n)));
            int next = n + 1 < own.size() ? ruler.column(own.get(n + 1)) : death >= 0 ? end : box.right();
            free = drawStep(creature, steps.beats.get(own.get(n)), x, next, y, n == 0);
        }
        if (death >= 0) {
            int x = Math.min(box.right() - 1, Math.max(free, end));
            frame.write(x, y, box.right() - x > 6 ? "† dies" : "†", creature.isFoe() ? Ink.GREEN : Ink.ALARM);
        }
    }

    /** A counter rises evenly from one turn to the next. Before the first, it is taken to rise as it does after. */
    private void drawCounter(Creature creature, int y, List<Integer> turns, int end) {
        for (int n = 0; n < turns.size(); n++) {
            int to = turns.get(n);
            int from =
                    n > 0 ? turns.get(n - 1) : Math.min(left - 1, turns.size() > 1 ? 2 * to - turns.get(1) : left - 1);
            for (int x = Math.max(left, from + 1); x < Math.min(to, end); x++) {
                frame.put(
                        x,
                        y,
                        RISING.charAt((x - from - 1) * RISING.length() / (to - from)),
                        Ink.of(creature).faded(78));
            }
        }
    }

    /** Draws one step, with its label if there is room before the next, and returns the column after its mark. */
    private int drawStep(Creature actor, Beat beat, int x, int next, int y, boolean first) {
        boolean ours = actor.side() == Creature.Side.PARTY;
        Line mark = mark(actor, beat);
        int after = x + mark.length();
        if (ours && beat.isTurn() && !ruler.isByPlace() && !ruler.showsCounters() && next < box.right()) {
            frame.write(after, y, "━".repeat(Math.max(0, next - after)), Ink.GOLD.faded(25));
        }
        mark.draw(frame, x, y, Math.max(0, Math.min(mark.length(), box.right() - x)));
        String label = label(beat, ours);
        Ink ink = beat.kind() == Beat.Kind.WIND_UP ? Ink.YELLOW : ours ? Ink.PLAIN : Ink.DIM;
        if (after + label.length() <= next) {
            frame.write(after, y, label, ink);
        } else if (first && x - label.length() >= left) {
            frame.write(x - label.length(), y, label, ink);
        }
        return after;
    }

    /** A foe's step or blow needs no words, unless the blow finds nobody. */
    private static String label(Beat beat, boolean ours) {
        return switch (beat.kind()) {
            case CHOICE -> "";
            case BLOW ->
                beat.hits().isEmpty() ? " " + beat.label() + " at nobody " : ours ? " " + beat.label() + " " : "";
            case MOVE, WAIT -> ours ? " " + beat.label() + " " : "";
            default -> " " + beat.label() + " ";
        };
    }

    private Line mark(Creature actor, Beat beat) {
        int damage = 0;
        int healing = 0;
        Set<Long> victims = new LinkedHashSet<>();
        for (Beat.Hit hit : beat.hits()) {
            if (hit.damage() > 0) {
                damage += hit.damage();
                victims.add(hit.victim());
            } else if (beat.kind() != Beat.Kind.BLOW) {
                healing -= hit.damage();
            }
        }
        if (victims.equals(Set.of(actor.id()))) {
            return Line.of("×" + damage, Ink.GREEN);
        }
        if (damage > 0) {
            Optional<Creature> victim = lanes.stream()
                    .map(Lane::creature)
                    .filter(other -> victims.equals(Set.of(other.id())))
                    .findFirst();
            boolean onAlly =
                    victim.filter(other -> other.side() == Creature.Side.ALLY).isPresent();
            Line mark = actor.isFoe()
                    ? Line.of((beat.certain() ? "▲" : "△") + damage, onAlly ? Ink.YELLOW : Ink.RED)
                    : Line.of("●" + damage, actor.side() == Creature.Side.PARTY ? Ink.GOLD : Ink.CYAN);
            victim.filter(other -> onAlly || namesVictims)
                    .ifPresent(other -> mark.add("→", Ink.DIM)
                            .add(String.valueOf(other.species().glyph()), Ink.of(other)));
            return mark;
        }
        if (healing > 0) {
            return Line.of("+" + healing, Ink.GREEN);
        }
        return switch (beat.kind()) {
            case CHOICE -> Line.of("○", Ink.GOLD);
            case LOST_TURN -> Line.of("z", Ink.MAGENTA);
            case WIND_UP -> Line.of("!", Ink.ALARM);
            case MOVE, WAIT ->
                actor.side() == Creature.Side.PARTY
                        ? Line.of("●", Ink.GOLD)
                        : Line.of(beat.kind() == Beat.Kind.MOVE ? "›" : "·", Ink.of(actor));
            default -> actor.isFoe() ? Line.of("◆", Ink.MAGENTA) : Line.of("●", Ink.GOLD);
        };
    }

    /** Draws what crosses all the lanes: the window up to the next choice, and the world's own steps. */
    private void drawUprights(int bottom) {
        List<Beat> all = new ArrayList<>(steps.beats.subList(0, steps.shown));
        all.addAll(ruler.isByPlace() ? List.of() : steps.later);
        for (int i = 0; i < all.size(); i++) {
            Beat beat = all.get(i);
            int x = i < steps.shown ? ruler.column(i) : ruler.at(beat.time());
            if (x >= box.right() - 1) {
                break;
            }
            if (beat.kind() == Beat.Kind.TIMER) {
                int damage = beat.hits().stream()
                        .mapToInt(hit -> isFriend(hit.victim()) ? Math.max(0, hit.damage()) : 0)
                        .sum();
                if (damage > 0) {
                    upright(x, bottom, '║', Ink.RED);
                    caption(x, "▼" + damage, beat.label(), Ink.RED);
                }
            } else if (beat.kind() == Beat.Kind.WORLD_TURN && (ruler.isByPlace() || showsGameTurns)) {
                upright(x, bottom, '║', Ink.MAGENTA);
                if (!ruler.isByPlace()) {
                    caption(x, "▼", "game turn", Ink.MAGENTA);
                }
            } else if (beat.kind() == Beat.Kind.CHOICE && !ruler.isByPlace()) {
                upright(x, bottom, '┊', Ink.GOLD.faded(45));
            }
        }
        int end = steps.shown == 0 ? left : ruler.column(steps.shown - 1);
        for (int y = box.top() + 1; y <= bottom; y++) {
            frame.shade(left, end + 1, y, WINDOW);
        }
    }

    private boolean isFriend(long id) {
        return lanes.stream().anyMatch(lane -> lane.creature.id() == id && !lane.creature.isFoe());
    }

    private void upright(int x, int bottom, char glyph, Ink ink) {
        for (int y = box.top() + 1; y <= bottom; y++) {
            if ((" ─║" + RISING).indexOf(frame.glyph(x, y)) >= 0) {
                frame.put(x, y, glyph, ink);
            }
        }
    }

    /** Writes over the scale, to the right of a column if there is room, and otherwise to its left. */
    private void caption(int x, String mark, String words, Ink ink) {
        String text = mark + " " + words;
        boolean fits = x + text.length() + 1 <= box.right();
        int from = fits ? x : Math.min(box.right() - text.length(), x - words.length() - 1);
        // No part of a label that it lies over is left showing.
        for (int gone = from - 1; gone >= left && frame.glyph(gone, box.top()) != ' '; gone--) {
            frame.put(gone, box.top(), ' ', Ink.PLAIN);
        }
        for (int gone = from + text.length(); frame.glyph(gone, box.top()) != ' '; gone++) {
            frame.put(gone, box.top(), ' ', Ink.PLAIN);
        }
        frame.write(from, box.top(), fits ? text : words + " " + mark, ink);
    }
}
