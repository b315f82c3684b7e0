package dev.turnwheel.demo.game.play;

import static java.util.stream.Collectors.joining;

import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Pack;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Direction;
import dev.turnwheel.demo.game.screen.Choice;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.KeyBar;
import dev.turnwheel.demo.game.screen.MapScreen;
import dev.turnwheel.demo.game.screen.Pages;
import dev.turnwheel.demo.game.screen.Spot;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What the keys and the mouse do on the map: give orders, and pick the order that the lanes follow. */
final class Controls {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    private final Dungeon game;
    private final View view;
    private final MapScreen screen;
    private @Nullable List<Choice> choices;
    private int selected;
    private Optional<Cell> pointed = Optional.empty();

    Controls(Dungeon game, MapScreen screen) {
        this.game = game;
        this.view = game.view();
        this.screen = screen;
    }

    private List<Choice> choices() {
        if (choices == null) {
            choices = Choice.of(game);
            selected = Choice.first(game, choices);
        }
        return choices;
    }

    /** Hears that the game may have changed. */
    void refresh() {
        choices = null;
        pointed = Optional.empty();
    }

    void draw(Frame frame) {
        draw(frame, pointed);
    }

    private void draw(Frame frame, Optional<Cell> cursor) {
        screen.draw(frame, choices(), selected, cursor);
    }

    /** Returns a question under the map, which one key answers. */
    Overlay ask(String question, String keys, IntConsumer answer) {
        return new Asking(
                frame -> {
                    draw(frame);
                    KeyBar.draw(frame, question, keys);
                },
                answer);
    }

    void pointAt(int spot) {
        pointed = Spot.cell(spot).filter(cell -> view.sight().terrain(cell).isPresent());
        int row = Spot.row(spot);
        if (row >= 0 && row < choices().size() && choices().get(row).order().isPresent()) {
            selected = row;
        }
    }

    /** Moves the selection, which changes nothing in the game. */
    void selectNext() {
        int next = Choice.after(choices(), selected);
        selected = next;
        pointed = Optional.empty();
    }

    /** Handles a key, and returns what it opens, if anything. */
    Optional<Overlay> press(int key) {
        Optional<Direction> direction = Keys.direction(key);
        if (direction.isPresent()) {
            game.command(Order.step(view.asked().cell().step(direction.get())));
        } else if (Keys.run(key).isPresent()) {
            game.walks().careful().run(Keys.run(key).get());
        } else if (Spot.cell(key).isPresent()) {
            click(Spot.cell(key).get());
        } else if (Spot.row(key) >= 0) {
            order(Spot.row(key)).ifPresent(game::command);
        } else {
            return pressNamed(key);
        }
        return Optional.empty();
    }

    private Optional<Overlay> pressNamed(int key) {
        switch (key) {
            case '.' -> game.command(Order.WAIT);
            case '5' -> game.walks().careful().rest();
            case 'o' -> game.walks().careful().explore();
            case Keys.TAB -> fightOn(game.routes().fight(), game::command);
            case '>' -> game.walks().careful().takeStairs();
            case '<' -> game.remark("There is no way back up.");
            case 'g', ',' -> game.command(Order.GET);
            case 'c' -> game.cycleTarget();
            case Keys.ENTER -> selectedOrder().ifPresent(game::command);
            case 'R' -> fightOn(selectedOrder(), game::commandAll);
            case ']' -> turnTo(1);
            case '[', Keys.BACKSPACE, '\b' -> turnTo(-1);
            case 'i', 'q', 'W' -> {
                return Optional.of(new Reading(Pages.pack(game), "a-z use, wield or wear  Esc close", this::useItem));
            }
            case 'x' -> {
                return Optional.of(new Looking(game, this::draw));
            }
            default -> {
                Optional<Skill> skill =
                        view.skills().stream().filter(own -> own.key() == key).findFirst();
                if (skill.isPresent()) {
                    return useSkill(skill.get());
                }
                game.remark("That key does nothing. Press ? for help.");
            }
        }
        return Optional.empty();
    }

    /** The keys that get held down stop short of a death that another order avoids. A trial is there to be lost. */
    private void fightOn(Optional<Order> order, Consumer<Order> command) {
        if (order.isEmpty()) {
            game.remark("No foe is in sight.");
        } else if (game.setup().trial().isEmpty()
                && canKill(order.get())
                && choices().stream().flatMap(choice -> choice.order().stream()).anyMatch(other -> !canKill(other))) {
            game.remark("That could kill you. Pick another order, or press Enter or its own key to risk it.");
        } else {
            command.accept(order.get());
        }
    }

    private boolean canKill(Order order) {
        return game.objection(order).isEmpty()
                && game.outlook().of(order).losses().most() > 0;
    }

    private Optional<Order> selectedOrder() {
        return choices().isEmpty() ? Optional.empty() : order(selected);
    }

    private Optional<Order> order(int row) {
        return row >= 0 && row < choices().size() ? choices().get(row).order() : Optional.empty();
    }

    private void turnTo(int step) {
        List<Creature> members = game.askable();
        if (members.size() > 1) {
            game.ask(members.get(Math.floorMod(members.indexOf(view.asked()) + step, members.size())));
        } else {
            game.remark("Nobody else can take an order now.");
        }
    }

    private void click(Cell cell) {
        Optional<Creature> there = view.sight().creature(cell);
        if (there.filter(game.askable()::contains).isPresent()) {
            game.ask(there.get());
            if (view.foes().isEmpty()) {
                game.routes().here().ifPresent(game::command);
            }
        } else if (there.filter(view.foesInReach()::contains).isPresent()) {
            game.aimAt(there.get());
            game.routes().fight().ifPresent(game::command);
        } else {
            game.walks().careful().travel(cell);
        }
    }

    /** The letter of what is in use puts that away for the other of its kind, so that one letter goes to and fro. */
    private void useItem(int key) {
        Pack pack = view.pack();
        pack.at(key)
                .flatMap(item -> view.wearer(item).gear().contains(item)
                        ? pack.kinds().stream()
                                .filter(other -> other.use() == item.use()
                                        && other.wearer().equals(item.wearer()))
                                .findFirst()
                        : Optional.of(item))
                .ifPresent(item -> game.command(Order.use(item)));
    }

    private Optional<Overlay> useSkill(Skill skill) {
        List<Creature> targets = view.targets(skill);
        if (skill.aimsAtFriend() && targets.size() > 1 && view.cooldown(skill) == 0) {
            String keys = targets.stream()
                    .map(friend ->
                            friend.species().glyph() + " " + friend.species().name())
                    .collect(joining("  "));
            return Optional.of(ask(
                    skill.name() + " on whom?",
                    keys,
                    key -> friend(targets, key).ifPresent(friend -> game.command(Order.skill(skill, friend)))));
        }
        Optional<Creature> target =
                skill.aimsAtFoe() ? view.target() : targets.stream().findFirst();
        game.command(Order.skill(skill, target.orElse(view.asked())));
        return Optional.empty();
    }

    /** A friend is picked by its glyph, by a click, by its place in the list as a letter, or by its glyph's other case. */
    private static Optional<Creature> friend(List<Creature> friends, int key) {
        int place = LETTERS.indexOf(key);
        return friends.stream()
                .filter(friend ->
                        friend.species().glyph() == key || Spot.cell(key).equals(Optional.of(friend.cell())))
                .findFirst()
                .or(() -> place >= 0 && place < friends.size() ? Optional.of(friends.get(place)) : Optional.empty())
                .or(() -> friends.stream()
                        .filter(friend -> Character.toLowerCase(friend.species().glyph()) == key)
                        .findFirst());
    }
}
