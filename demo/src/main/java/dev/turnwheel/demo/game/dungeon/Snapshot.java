package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Reason;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.demo.game.content.Content;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.ini.Ini;
import dev.turnwheel.demo.game.ini.Section;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Grid;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes a game's state to an INI text, and reads it back. Everything is stored by name, and checked on the way in. */
final class Snapshot {
    private static final int MOST_CREATURES = Grid.WIDTH * Grid.HEIGHT;
    private static final int MOST_ITEMS = 1000;
    private static final int HIGHEST_LEVEL = 20;
    private static final long HIGHEST_ID = Long.MAX_VALUE / 2;
    private static final int MOST_COMMANDS = Integer.MAX_VALUE / 2;

    private Snapshot() {}

    static void write(World world, Ini ini) {
        Section game = ini.add("game", "")
                .put("ruleset", world.setup.rules().rulebook().name())
                .put("seed", world.setup.seed());
        world.setup.options().toMap().forEach((name, text) -> game.put("option." + name, text));
        world.setup.trial().ifPresent(trial -> game.put("trial", trial.name()));
        game.put("next-id", world.nextId)
                .put("focus", world.focus)
                .put("experience", world.experience)
                .put("kills", world.kills)
                .put("command", world.journal.command)
                .put("clock", Base64.getEncoder().encodeToString(world.clock.save()));
        world.pack.forEach(item -> game.put("pack", item.name()));
        writeFloor(world.floor, ini);
        world.floor.creatures.forEach(creature -> writeCreature(creature, ini));
        for (Journal.Message message : world.journal.messages) {
            ini.add("message", "")
                    .put("command", message.command())
                    .put("text", message.text())
                    .put("times", message.times());
        }
        for (Journal.Turn turn : world.journal.turns) {
            ini.add("turn", "")
                    .put("time", turn.time())
                    .put("actor", turn.actor())
                    .put("action", turn.action())
                    .put("reason", turn.reason());
        }
    }

    private static void writeFloor(Floor floor, Ini ini) {
        Section section = ini.add("floor", "").put("depth", floor.depth).put("entrance", floor.entrance);
        floor.grid.rows().forEach(row -> section.put("row", row));
        for (int y = 0; y < Grid.HEIGHT; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < Grid.WIDTH; x++) {
                row.append(floor.known.contains(new Cell(x, y)) ? 'x' : '-');
            }
            section.put("known", row);
        }
        floor.items.forEach(
                (cell, item) -> ini.add("item", "").put("name", item.name()).put("cell", cell));
    }

    private static void writeCreature(Creature creature, Ini ini) {
        Section section = ini.add("creature", "")
                .put("id", creature.id)
                .put("species", creature.species.name())
                .put("side", creature.side)
                .put("cell", creature.cell)
                .put("level", creature.level)
                .put("health", creature.health)
                .put("battering", creature.battering)
                .put("awake", creature.awake)
                .put("stance", creature.stance)
                .put("beat", creature.beat)
                .put("master", creature.master);
        creature.aim().ifPresent(cell -> section.put("aim", cell));
        creature.gear.forEach(item -> section.put("gear", item.name()));
    }

    static World read(Ini ini, Content content, Function<String, Ruleset> rulesets) {
        Section game = ini.only("game");
        Setup setup = new Setup(
                content,
                rulesets.apply(game.text("ruleset")),
                Traits.of(game.under("option.")),
                game.number("seed", Long.MIN_VALUE, Long.MAX_VALUE),
                game.has("trial") ? Optional.of(game.read("trial", content::trial)) : Optional.empty());
        // The options are next used on the stairs, which would be a late place to find them bad.
        setup.clockFor(1);
        Floor floor = readFloor(ini, content);
        List<Section> creatures = ini.all("creature");
        if (creatures.size() > MOST_CREATURES || game.texts("pack").size() > MOST_ITEMS) {
            throw game.fault("pack", "or the floor holds more than any game can");
        }
        for (Section creature : creatures) {
            floor.creatures.add(readCreature(creature, content, floor));
        }
        if (floor.creatures.isEmpty() || floor.creatures.get(0).side != Creature.Side.PARTY) {
            throw game.fault("clock", "has no hero to go with it");
        }
        World world = new World(setup, floor, floor.creatures.get(0), readClock(game, setup, floor));
        long highest = floor.creatures.stream().mapToLong(c -> c.id).max().orElseThrow();
        world.nextId = game.number("next-id", highest + 1, HIGHEST_ID);
        world.focus = game.number("focus", 0, HIGHEST_ID);
        world.experience = (int) game.number("experience", 0, Combat.experienceFor(HIGHEST_LEVEL - 1));
        world.kills = game.count("kills", 0);
        world.journal.command = (int) game.number("command", 0, MOST_COMMANDS);
        world.pack.addAll(game.readAll("pack", content::item));
        readJournal(ini, world.journal);
        floor.look();
        return world;
    }

    private static TurnClock<Creature> readClock(Section game, Setup setup, Floor floor) {
        byte[] bytes = game.read("clock", Base64.getDecoder()::decode);
        TurnClock<Creature> clock = TurnClock.restore(setup.rules(), bytes, id -> {
            Creature creature = floor.byId(id);
            if (creature == null) {
                throw game.fault("clock", "holds creature " + id + ", which is not on the floor");
            }
            return creature;
        });
        for (Creature creature : floor.creatures) {
            if (clock.contains(creature) != creature.awake
                    || (creature.side == Creature.Side.PARTY && !creature.awake)) {
                throw game.fault("clock", "does not agree on whether creature " + creature.id + " is awake");
            }
        }
        return clock;
    }

    private static Floor readFloor(Ini ini, Content content) {
        Section section = ini.only("floor");
        List<String> rows = section.texts("row");
        List<String> known = section.texts("known");
        for (List<String> picture : List.of(rows, known)) {
            if (picture.size() != Grid.HEIGHT || picture.stream().anyMatch(row -> row.length() != Grid.WIDTH)) {
                throw section.fault("row", "and 'known' must each be " + Grid.HEIGHT + " rows of " + Grid.WIDTH);
            }
        }
        int depth = (int) section.number("depth", 1, content.floors().size());
        Floor floor =
                new Floor(depth, section.read("row", first -> Grid.parse(rows)), section.read("entrance", Cell::parse));
        for (int y = 0; y < Grid.HEIGHT; y++) {
            for (int x = 0; x < Grid.WIDTH; x++) {
                Cell cell = new Cell(x, y);
                if (known.get(y).charAt(x) == 'x') {
                    floor.known.add(cell);
                }
                if (depth == content.floors().size() && floor.grid.at(cell) == Terrain.STAIRS) {
                    throw section.fault("row", "has stairs below the last floor");
                }
            }
        }
        for (Section item : ini.all("item")) {
            floor.items.put(item.read("cell", Cell::parse), item.read("name", content::item));
        }
        return floor;
    }

    private static Creature readCreature(Section section, Content content, Floor floor) {
        Creature creature = new Creature(
                section.number("id", 1, HIGHEST_ID),
                section.read("species", content::species),
                section.choice("side", Creature.Side.FOE),
                section.read("cell", Cell::parse));
        if (!floor.isFree(creature.cell) || floor.byId(creature.id) != null) {
            throw section.fault("cell", "is in a wall, or it or the id is taken");
        }
        creature.level = (int) section.number("level", 1, HIGHEST_LEVEL);
        // A later release may lower a species' health, and must still open this file.
        creature.health = (int) Math.min(section.number("health", 1, Integer.MAX_VALUE), creature.maxHealth());
        creature.battering = section.count("battering", 0);
        creature.awake = section.flag("awake");
        creature.stance = section.choice("stance", Creature.Stance.READY);
        creature.beat = section.count("beat", 0);
        creature.master = section.number("master", 0, HIGHEST_ID);
        creature.aim = section.has("aim") ? section.read("aim", Cell::parse) : null;
        for (Item item : section.readAll("gear", content::item)) {
            if (!item.isGear() || creature.wearing(item.use()).isPresent()) {
                throw section.fault("gear", "cannot hold the " + item.name());
            }
            creature.gear.add(item);
        }
        return creature;
    }

    private static void readJournal(Ini ini, Journal journal) {
        for (Section message : latest(ini.all("message"), Journal.MESSAGES_KEPT)) {
            int command = (int) message.number("command", 0, MOST_COMMANDS);
            journal.messages.add(new Journal.Message(command, message.text("text"), message.count("times", 1)));
        }
        for (Section turn : latest(ini.all("turn"), Journal.TURNS_KEPT)) {
            long time = turn.number("time", 0, Long.MAX_VALUE);
            journal.note(new Journal.Turn(
                    time, turn.text("actor"), turn.text("action"), Reason.saying(turn.text("reason"))));
        }
    }

    private static List<Section> latest(List<Section> sections, int count) {
        return sections.subList(Math.max(0, sections.size() - count), sections.size());
    }
}
