package dev.turnwheel.demo.game.play;

import static java.util.stream.Collectors.joining;

import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.dungeon.Creature;
import dev.turnwheel.demo.game.dungeon.Dungeon;
import dev.turnwheel.demo.game.dungeon.Order;
import dev.turnwheel.demo.game.dungeon.Setup;
import dev.turnwheel.demo.game.dungeon.View;
import dev.turnwheel.demo.game.map.Direction;
import dev.turnwheel.demo.game.save.Run;
import dev.turnwheel.demo.game.screen.Frame;
import dev.turnwheel.demo.game.screen.Help;
import dev.turnwheel.demo.game.screen.MapScreen;
import dev.turnwheel.demo.game.screen.Pages;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game at the keyboard: what each key does, and which page or question is open. */
public final class Session implements Scene {
    private final Run run;
    private final Dungeon game;
    private final RunFiles files;
    private final Optional<Supplier<Scene>> afterwards;
    private @Nullable Overlay overlay;
    private boolean leaving;
    private boolean saveFailed;
    private int width = Frame.LEAST_WIDTH;
    private int height = Frame.LEAST_HEIGHT;

    Session(Run run, RunFiles files, Optional<Supplier<Scene>> afterwards) {
        this.run = run;
        this.game = run.game();
        this.files = files;
        this.afterwards = afterwards;
    }

    /** Opens a trial's briefing, as a new game does and a resumed one does not. */
    Session briefed() {
        game.setup().trial().ifPresent(trial -> overlay = new Reading(Help.briefing(game, trial), "Space: begin."));
        return this;
    }

    @Override
    public void draw(Frame frame) {
        width = frame.width();
        height = frame.height();
        if (overlay != null) {
            overlay.draw(frame);
        } else if (game.outcome().isPresent()) {
            MapScreen.drawAsking(
                    frame, game, (game.outcome().get().won() ? "You have won!" : "You have lost.") + " Press Space.");
        } else {
            MapScreen.draw(frame, game);
        }
    }

    @Override
    public Optional<Scene> press(int key) {
        run.playTime().keyPressed();
        if (key == Keys.CTRL_C) {
            // A second Ctrl-C leaves even if the game still cannot be saved.
            boolean insisting = saveFailed;
            saveAndLeave();
            return leaving || insisting ? Optional.empty() : Optional.of(this);
        }
        saveFailed = false;
        if (game.outcome().isPresent()) {
            return pressAtEnd(key);
        }
        int depth = game.view().depth();
        if (overlay != null) {
            overlay = overlay.press(key).orElse(null);
        } else {
            command(key);
        }
        game.outcome().ifPresent(outcome -> files.bury(outcome.toString()));
        if (game.view().depth() != depth && game.outcome().isEmpty()) {
            files.save().ifPresent(game::remark);
        }
        return leaving ? Optional.empty() : Optional.of(this);
    }

    /** Only Space, Enter and Escape go on, so that keys still held down from the fight do not skip the ending. */
    private Optional<Scene> pressAtEnd(int key) {
        if (key != ' ' && key != Keys.ENTER && key != Keys.ESCAPE) {
            return Optional.of(this);
        }
        if (overlay != null) {
            return afterwards.map(Supplier::get);
        }
        overlay = new Reading(files.epitaph(), afterwards.isPresent() ? "Space: back to the menu." : "Space: leave.");
        return Optional.of(this);
    }

    private void command(int key) {
        Optional<Direction> direction = Keys.direction(key);
        if (direction.isPresent()) {
            game.command(Order.step(game.view().asked().cell().step(direction.get())));
            return;
        }
        switch (key) {
            case '.' -> game.command(Order.WAIT);
            case '5' -> game.rest();
            case 'o' -> game.explore();
            case Keys.TAB ->
                game.routes().fight().ifPresentOrElse(game::command, () -> game.remark("No foe is in sight."));
            case '>' -> game.takeStairs();
            case '<' -> game.remark("There is no way back up.");
            case 'g', ',' -> game.command(Order.GET);
            case 'c' -> game.cycleTarget();
            case 'i', 'q', 'W' ->
                overlay = new Reading(Pages.pack(game), "A letter: use it.  Esc: close.", this::useItem);
            case 'x' -> overlay = new Looking(game);
            case 'v' -> overlay = new Reading(Pages.preview(game));
            case 'w' -> overlay = new Reading(Pages.why(game));
            case 'E', '%' -> overlay = new Reading(Pages.times(game, files.clocks()));
            case '?' -> overlay = new Reading(Help.of(game));
            case Keys.CTRL_P -> overlay = new Reading(Pages.history(game, width, height));
            case 'S' -> saveAndLeave();
            case 'Q' ->
                overlay = new Asking(game, "Give up this game for good? y: yes.  Any other key: no.", this::giveUp);
            case Keys.ESCAPE, Keys.ENTER, Keys.CTRL_L, ' ' -> {}
            default ->
                game.view().skills().stream()
                        .filter(skill -> skill.key() == key)
                        .findFirst()
                        .ifPresentOrElse(this::useSkill, () -> game.remark("That key does nothing. Press ? for help."));
        }
    }

    private void useItem(int key) {
        pick(Pages.stacks(game.view()), key).ifPresent(item -> game.command(Order.use(item)));
    }

    private void useSkill(Skill skill) {
        View view = game.view();
        List<Creature> targets = view.targets(skill);
        if (skill.aimsAtFriend() && targets.size() > 1 && view.cooldown(skill) == 0) {
            String choices = targets.stream()
                    .map(friend -> Pages.LETTERS.charAt(targets.indexOf(friend)) + ": "
                            + friend.species().name())
                    .collect(joining("  "));
            overlay = new Asking(
                    game,
                    skill.name() + " on whom?  " + choices,
                    key -> pick(targets, key).ifPresent(friend -> game.command(Order.skill(skill, friend))));
        } else {
            Optional<Creature> target =
                    skill.aimsAtFoe() ? view.target() : targets.stream().findFirst();
            game.command(Order.skill(skill, target.orElse(view.asked())));
        }
    }

    private static <V> Optional<V> pick(List<V> choices, int key) {
        int index = Pages.LETTERS.indexOf(key);
        return index >= 0 && index < choices.size() ? Optional.of(choices.get(index)) : Optional.empty();
    }

    private void giveUp(int key) {
        if (key == 'y') {
            files.bury("gave up in " + game.view().place());
            leaving = true;
        }
    }

    private void saveAndLeave() {
        Optional<String> failure = game.outcome().isPresent() ? Optional.empty() : files.save();
        saveFailed = failure.isPresent();
        leaving = !saveFailed;
        failure.ifPresent(why -> {
            overlay = null;
            game.remark(why + " Make room and press S, or press Ctrl-C to leave unsaved.");
        });
    }

    @Override
    public Optional<Setup> setup() {
        return Optional.of(game.setup());
    }

    @Override
    public void hangUp() {
        if (game.outcome().isEmpty() && files.isWorthSaving()) {
            files.save();
        }
    }

    @Override
    public Farewell farewell() {
        return files.farewell();
    }
}
