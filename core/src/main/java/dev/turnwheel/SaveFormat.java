package dev.turnwheel;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** Writes and reads the contents of a save, part by part. docs/saves.md describes the result, and must stay true. */
final class SaveFormat {
    private static final List<String> TYPES = List.of("timer", "effect", "stun");
    private static final List<Timer.Type> TYPE_VALUES = List.of(Timer.Type.CALL, Timer.Type.EFFECT, Timer.Type.STUN);
    private static final List<String> UNITS = List.of("turns", "world turns", "ticks", "open");
    private static final List<Span.Unit> UNIT_VALUES = List.of(Span.Unit.TURNS, Span.Unit.WORLD_TURNS, Span.Unit.TICKS);

    private SaveFormat() {}

    static byte[] write(Engine<?> engine) {
        SaveWriter out = new SaveWriter();
        out.writeText(engine.book.name());
        out.writeLong(engine.book.version());
        out.writeTraits(engine.options);
        out.writeBoolean(engine.explaining);
        for (long word : engine.dice.state()) {
            out.writeLong(word);
        }
        out.writeLong(engine.alarms.now);
        out.writeLong(engine.alarms.worldTurns);
        List<Entity> entities = engine.roster.inOrder();
        writeEntities(engine, entities, out);
        writeTimers(Alarms.of(entities), engine.alarms.ringing(), out);
        writeAgenda(engine, out);
        out.writeCount(engine.states.size());
        engine.states.forEach((name, state) -> {
            out.writeText(name);
            state.save(out);
        });
        return Envelope.seal(out.written());
    }

    static <T> Engine<T> read(Ruleset rules, byte[] saved, LongFunction<? extends T> actorById) {
        SaveReader in = new SaveReader(Envelope.open(saved));
        readHeading(rules.rulebook(), in);
        try {
            Engine<T> engine = Engine.of(rules, in.readTraits(), Dice.seeded(0));
            in.roster = engine.roster;
            in.actionKeys = engine.book.actionKeys();
            engine.explaining = in.readBoolean();
            engine.dice.set(new long[] {in.readLong(), in.readLong(), in.readLong(), in.readLong()});
            engine.alarms.setTime(in.readLong(0, Alarms.END_OF_TIME), in.readLong(0, Alarms.END_OF_TIME));
            readEntities(engine, actorById, in);
            readTimers(engine, in);
            readAgenda(engine, in);
            Set<String> unread = new HashSet<>(engine.states.keySet());
            for (int left = in.readCount(); left > 0; left--) {
                String name = in.readText();
                in.require(unread.remove(name), "the ruleset's part " + Words.quote(name));
                requireNonNull(engine.states.get(name)).restore(in);
            }
            in.require(in.isAtEnd() && (unread.isEmpty() || in.version < engine.book.version()), "the end");
            return engine;
        } catch (BadSaveException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new BadSaveException("the save is damaged, or does not fit this ruleset: " + e.getMessage(), e);
        }
    }

    private static void readHeading(Rulebook book, SaveReader in) {
        String name = in.readText();
        if (!name.equals(book.name())) {
            throw new BadSaveException(
                    "the save is from ruleset " + Words.quote(name) + ", not '" + book + "'; pass that ruleset");
        }
        in.version = (int) in.readLong(1, Integer.MAX_VALUE);
        if (in.version > book.version()) {
            throw new BadSaveException("the save is from a newer version of " + book + " (" + in.version
                    + ", and this is " + book.version() + "); upgrade the ruleset");
        }
    }

    private static void writeEntities(Engine<?> engine, List<Entity> entities, SaveWriter out) {
        out.writeLong(engine.roster.nextId);
        out.writeCount(entities.size());
        for (Entity entity : entities) {
            out.writeLong(entity.id);
            out.writeTraits(entity.baseTraits());
            out.writeLong(entity.turns);
            out.writeLong(engine.alarms.now - entity.born);
            Belongings belongings = entity.belongings;
            out.writeCount(belongings == null ? 0 : belongings.plan.size());
            if (belongings != null) {
                int taken = belongings.taken;
                for (Belongings.Stretch stretch : belongings.plan) {
                    out.writeAction(stretch.action());
                    out.writeLong(stretch.times() - (long) taken);
                    taken = 0;
                }
            }
        }
    }

    private static void readEntities(Engine<?> engine, LongFunction<?> actorById, SaveReader in) {
        engine.roster.nextId = in.readLong(1, Alarms.END_OF_TIME);
        int count = in.readCount();
        in.require(count <= Roster.MAX_ENTITIES, "the number of entities");
        for (int i = 0; i < count; i++) {
            long id = in.readLong(0, Long.MAX_VALUE);
            in.require(engine.roster.withId(id) == null, "an entity's id");
            Profile profile = engine.profile(in.readTraits());
            Entity entity;
            try {
                entity = engine.roster.add(id, engine.roster.resolve(id, actorById), profile);
            } catch (IllegalArgumentException e) {
                throw new BadSaveException(String.valueOf(e.getMessage()), e.getCause());
            }
            entity.turns = in.readLong(0, Alarms.END_OF_TIME);
            entity.born = engine.alarms.now - in.readLong(0, Alarms.END_OF_TIME);
            engine.roster.recount(entity);
            for (int left = in.readCount(); left > 0; left--) {
                Action action = readRealAction(in);
                engine.vocabulary.checkAction(action.traits());
                entity.belongings().plan.add(new Belongings.Stretch(action, (int) in.readLong(1, Integer.MAX_VALUE)));
            }
        }
    }

    private static Action readRealAction(SaveReader in) {
        Action action = in.readUncheckedAction();
        in.require(!action.isPending() && !action.isLost(), "an action");
        return action;
    }

    private static void writeTimers(List<Timer> timers, List<Timer> ringing, SaveWriter out) {
        Map<Timer, Integer> placeInLine = new HashMap<>();
        ringing.forEach(timer -> placeInLine.put(timer, placeInLine.size() + 1));
        out.writeCount(timers.size());
        for (Timer timer : timers) {
            out.writeEntity(timer.owner);
            out.writeText(TYPES.get(TYPE_VALUES.indexOf(timer.type)));
            out.writeAction(timer.action);
            out.writeText(UNITS.get(timer.unit == null ? UNIT_VALUES.size() : UNIT_VALUES.indexOf(timer.unit)));
            out.writeLong(timer.period);
            out.writeLong(timer.due);
            out.writeBoolean(timer.fresh);
            out.writeLong(placeInLine.getOrDefault(timer, 0));
        }
    }

    private static <T> void readTimers(Engine<T> engine, SaveReader in) {
        Map<Long, Timer> line = new TreeMap<>();
        for (int left = in.readCount(); left > 0; left--) {
            Entity owner = in.readEntity();
            Timer.Type type = TYPE_VALUES.get(in.readName(TYPES));
            Action action = readRealAction(in);
            int unit = in.readName(UNITS);
            Timer timer = new Timer(
                    owner,
                    type,
                    action,
                    unit < UNIT_VALUES.size() ? UNIT_VALUES.get(unit) : null,
                    in.readLong(0, Span.MAX));
            timer.due = in.readLong(0, Alarms.END_OF_TIME + Span.MAX);
            timer.fresh = in.readBoolean();
            long place = in.readLong(0, Integer.MAX_VALUE);
            timer.ringing = place > 0;
            in.require(!timer.ringing || line.put(place, timer) == null, "the order of timers");
            in.require(engine.alarms.left(timer) <= Span.MAX, "a timer's span");
            in.require(timer.ringing || timer.unit != Span.Unit.TURNS || timer.due > 0, "a timer's span");
            engine.alarms.reinstate(timer);
        }
        line.values().forEach(engine.alarms::ring);
        Lives<T> lives = new Lives<>(engine);
        for (Entity owner : engine.roster.withBelongings()) {
            owner.profile = engine.profile(lives.withEffects(owner, owner.baseTraits(), null));
            engine.roster.recount(owner);
        }
    }

    private static void writeAgenda(Engine<?> engine, SaveWriter out) {
        Agenda agenda = engine.agenda;
        out.writeLong(agenda.lastInput);
        out.writeLong(agenda.unpaid);
        out.writeBoolean(agenda.orphaned);
        out.writeBoolean(agenda.main.phase != Turn.OVER);
        if (agenda.main.phase != Turn.OVER) {
            writeTurn(engine, agenda.main, out);
            Profile began = agenda.main.began;
            out.writeBoolean(began != null);
            if (began != null) {
                out.writeTraits(began.traits);
            }
            out.writeTexts(engine.notes.figures());
            out.writeReason(engine.notes.reason);
        }
        out.writeCount(agenda.ahead.size());
        agenda.ahead.forEach(turn -> writeTurn(engine, turn, out));
    }

    private static void readAgenda(Engine<?> engine, SaveReader in) {
        Agenda agenda = engine.agenda;
        agenda.lastInput = in.readLong(0, engine.alarms.now);
        agenda.unpaid = (int) in.readLong(0, Integer.MAX_VALUE / 2);
        agenda.orphaned = in.readBoolean();
        if (in.readBoolean()) {
            readTurn(agenda.main, in);
            agenda.main.began = in.readBoolean() ? engine.profile(in.readTraits()) : null;
            Map<String, String> figures = in.readTexts();
            figures.keySet().retainAll(engine.notes.declared); // A later version of the ruleset may report others.
            figures.forEach(engine.notes::put);
            engine.notes.reason = in.readReason();
        }
        for (int left = in.readCount(); left > 0; left--) {
            Turn turn = new Turn();
            readTurn(turn, in);
            in.require(turn.isExtra(), "an extra action");
            agenda.putAhead(turn);
        }
    }

    private static void writeTurn(Engine<?> engine, Turn turn, SaveWriter out) {
        out.writeEntity(engine.roster.at(turn.index));
        out.writeText(Turn.MODES.get(turn.mode));
        out.writeText(Turn.PHASES.get(turn.phase));
        out.writeAction(turn.phase == Turn.ASKING ? Action.PENDING : turn.action);
    }

    private static void readTurn(Turn turn, SaveReader in) {
        turn.start(in.readEntity(), in.readName(Turn.MODES), in.readName(Turn.PHASES));
        turn.action = in.readAction();
        boolean undecided = turn.phase == Turn.ASKING || turn.phase == Turn.HANDED;
        in.require(turn.phase != Turn.OVER && (undecided || !turn.action.isPending()), "a turn");
    }
}
