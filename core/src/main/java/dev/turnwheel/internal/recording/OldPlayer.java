package dev.turnwheel.internal.recording;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.event.Subscription;
import dev.turnwheel.internal.changes.TurnMover;
import dev.turnwheel.internal.commands.Command;
import dev.turnwheel.internal.commands.CommandText;
import dev.turnwheel.internal.commands.Verb;
import dev.turnwheel.internal.loop.Drivers;
import dev.turnwheel.internal.save.OldTraits;
import dev.turnwheel.internal.state.Attention;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.turns.ActionChecks;
import dev.turnwheel.internal.turns.Turn;
import dev.turnwheel.internal.turns.Waits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a recording of format 1, whose actors are ids, and whose calls mean what they did in release 1.1. */
final class OldPlayer extends Player {
    private static final String WORLD = "-1";

    /** Only {@code add} gives a name with an id. */
    private final Names ids;

    /** The call under way: {@code step}, which ends after one call to the game; one that ends at a timer; a spend. */
    private boolean stepping, stopsAtTimer, spending;

    /** The act under way came from {@code next}. Only then was {@code spend} allowed, and {@code choose} was not. */
    private boolean handed;

    private boolean timersHeard;

    OldPlayer(Ruleset rules, Lines lines, Names ids) {
        super(rules, lines, ids);
        this.ids = ids;
        this.handed = engine.turns.current().hasBegun();
    }

    @Override
    void playAll() {
        super.playAll();
        engine.attention.set(Attention.HALTED, false);
    }

    @Override
    String whyItDiffers() {
        return "Release 1.1 recorded it, and a result that has been corrected since is the likely cause: see the changelog.";
    }

    @Override
    String whyUnverified() {
        return "Only release 1.1 can compute its checksum, and results have been corrected since: see the changelog.";
    }

    @Override
    String actor(String word) {
        return ids.apply(CommandText.number(word));
    }

    @Override
    Action answer(String verb, String word) {
        Action action = upgrade(words.action(word), Verb.CHOOSE);
        return verb.equals("did") ? atOnce(action) : action;
    }

    @Override
    void playLine(List<String> line) {
        switch (line.get(0)) {
            // The checksum is of a save of format 2. A stray exception is that of another floor's listener.
            case "state", "threw" -> lines.advance();
            case "listen" -> {
                timersHeard = line.contains(Event.TIMER.toString());
                super.playLine(line);
            }
            case "chose", "did" -> super.playLine(line);
            case "step" -> call(Command.of(Verb.RUN, 1), true);
            case "next-turn-or-timer" -> call(Command.of(Verb.NEXT), true);
            case "rewind" -> {
                rewind(restore(clock.rules(), line.get(1), ids));
                handed = engine.turns.current().hasBegun();
            }
            case "arrive" -> arrive(CommandText.number(line.get(1)), CommandText.number(line.get(2)), line);
            default -> call(upgrade(words.read(reworded(line))), false);
        }
    }

    /** A player had a head start on every floor. */
    private void arrive(long here, long there, List<String> line) {
        boolean visited = engine.roster.visited;
        engine.roster.visited = false;
        try {
            arrive(
                    ids.apply(here),
                    line.get(3),
                    restore(clock.rules(), line.get(4), id -> ids.apply(id == there ? here : id == here ? -1 : id)));
        } finally {
            engine.roster.visited |= visited;
        }
    }

    /** Returns the line in the words of format 2, but for its ids. */
    private List<String> reworded(List<String> old) {
        List<String> line = new ArrayList<>(old);
        String verb = line.get(0);
        if (verb.equals("add")) {
            if (!clock.contains(actor(line.get(1)))) {
                String name = line.size() > 3 ? CommandText.decode(line.get(3)) : "";
                var unused = ids.give(CommandText.number(line.get(1)), name);
            }
            return line.subList(0, 3);
        }
        if (line.size() == 2) {
            switch (verb) {
                case "cancel" -> line.add(CommandText.encode(""));
                case "stun" -> line.add(words.word(Span.forever()));
                case "act-next", "react" -> line.add(words.word(Action.PENDING));
                default -> {}
            }
        }
        if ((verb.equals("timer") || verb.equals("cancel")) && line.get(1).equals(WORLD)) {
            line.remove(1);
            line.set(0, (verb.equals("timer") ? Verb.WORLD_TIMER : Verb.CANCEL_WORLD_TIMER).toString());
        }
        return line;
    }

    private Command upgrade(Command old) {
        List<Object> arguments = new ArrayList<>();
        for (Object argument : old.arguments()) {
            boolean isActor = old.verb().signature.charAt(arguments.size()) == 'a';
            arguments.add(isActor ? actor((String) argument) : upgradeValue(argument, old.verb()));
        }
        return new Command(old.verb(), arguments);
    }

    private Object upgradeValue(Object value, Verb verb) {
        if (value instanceof List<?> steps) {
            List<Object> plan = new ArrayList<>();
            for (Object step : steps) {
                plan.add(upgradeValue(step, verb));
            }
            return plan;
        }
        if (value instanceof Span span && engine.values.actorOf(span) != null) {
            return engine.values.span(span.amount(), span.unit(), named(engine.values.actorOf(span)));
        }
        if (value instanceof Traits traits && verb != Verb.ADJUST) {
            return new OldTraits(engine.checker).ofActor(traits);
        }
        return value instanceof Action action ? upgrade(action, verb) : value;
    }

    private Target named(@Nullable Target id) {
        return id == null || Target.NOBODY.equals(id)
                ? Target.NOBODY
                : new Target(actor((String) id.actor()), Target.ANY_LIFE);
    }

    private Action upgrade(Action old, Verb verb) {
        if (old.isPending() || old.isLost()) {
            return old;
        }
        OldTraits meanings = new OldTraits(engine.checker);
        Action action = verb == Verb.EFFECT
                ? meanings.ofEffect(old)
                : verb == Verb.TIMER || verb == Verb.WORLD_TIMER ? meanings.ofTimer(old) : meanings.ofChoice(old);
        action = verb == Verb.ACT_NEXT || verb == Verb.REACT ? atOnce(action) : action;
        return old.hasTarget() ? engine.values.aim(action, named(engine.values.targetOf(old))) : action;
    }

    private static Action atOnce(Action action) {
        return action.windUp().isPresent() ? action.withWindUp(Span.ticks(0)) : action;
    }

    private void call(Command command, boolean stopsEarly) {
        lines.advance();
        Verb verb = command.verb();
        List<Object> given = command.arguments();
        if (verb == Verb.RUN || verb == Verb.RUN_UNTIL || verb == Verb.NEXT) {
            drive(command, stopsEarly);
        } else if (verb == Verb.SPEND) {
            spend((Action) given.get(0));
        } else if (verb == Verb.REACT) {
            react(given.get(0), (Action) given.get(1));
        } else if (verb == Verb.RESCHEDULE && given.get(1).equals(0L)) {
            // It won no ties.
            TurnMover.move(engine, engine.roster.of(given.get(0)), new Waits.Move(1, -1, false));
        } else if (verb != Verb.CHOOSE || !(handed || engine.attention.driving)) {
            apply(command);
        }
    }

    private void drive(Command command, boolean stopsEarly) {
        Drivers.checkNotDriving(engine, command.verb().toString());
        boolean isNext = command.verb() == Verb.NEXT;
        stepping = stopsEarly && !isNext;
        stopsAtTimer = stopsEarly && isNext;
        Subscription timers = stopsAtTimer ? hear(Event.TIMER) : null;
        try {
            apply(command);
        } finally {
            if (timers != null) {
                timers.close();
            }
            stepping = stopsAtTimer = false;
            handed = isNext && engine.turns.current().hasBegun();
        }
    }

    private void spend(Action done) {
        Drivers.checkNotDriving(engine, "spend");
        if (handed && (done.windUp().isEmpty() || engine.turns.current().phase != Turn.UNNAMED)) {
            spending = true;
            try {
                clock.spend(atOnce(done));
            } finally {
                spending = false;
                handed = engine.turns.current().hasBegun();
            }
        }
    }

    /** It was allowed at any moment. */
    private void react(Object actor, Action action) {
        var member = engine.roster.of(actor);
        engine.turns.putAhead(member, action.isPending() ? action : ActionChecks.checked(engine, member, action), true);
    }

    private void endStep() {
        if (stepping) {
            clock.halt();
        }
    }

    @Override
    public Action choose(String actor) {
        endStep();
        return super.choose(actor);
    }

    @Override
    public void worldTimer(Action action) {
        endStep();
        super.worldTimer(action);
    }

    @Override
    public void deliver(Event.Kind kind, Runnable toListeners) {
        if (kind == Event.TIMER && stopsAtTimer) {
            clock.halt();
        }
        if (kind == Event.TIMER ? timersHeard : !(kind == Event.ACT_START && spending)) {
            super.deliver(kind, toListeners);
        }
    }

    @Override
    public void onOtherFloor(Runnable work) {
        work.run();
    }
}
