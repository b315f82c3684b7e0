package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Span;
import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.content.Skill;
import dev.turnwheel.demo.game.content.Species;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the party can see and remembers. The screen and the bot both know the game through this alone. */
public final class View {
    private final World world;
    private final Statuses statuses;

    View(World world) {
        this.world = world;
        this.statuses = new Statuses(world);
    }

    public Creature hero() {
        return world.hero;
    }

    /** Returns the member of the party whose command is awaited. */
    public Creature asked() {
        return world.asked;
    }

    public int depth() {
        return world.floor.depth;
    }

    /** Returns the name of the floor or the trial. */
    public String place() {
        return world.place();
    }

    public int experience() {
        return world.experience;
    }

    public int kills() {
        return world.kills;
    }

    public List<Item> pack() {
        return Collections.unmodifiableList(world.pack);
    }

    public boolean sees(Cell cell) {
        return world.floor.visible.contains(cell);
    }

    /** Returns a cell's terrain, if it has ever been seen. */
    public Optional<Terrain> terrain(Cell cell) {
        return world.floor.known.contains(cell) ? Optional.of(world.floor.grid.at(cell)) : Optional.empty();
    }

    /** Says whether a cell is known to be open. */
    public boolean isPassable(Cell cell) {
        return world.floor.known.contains(cell) && world.floor.grid.isOpen(cell);
    }

    public Optional<Item> item(Cell cell) {
        return Optional.ofNullable(world.floor.known.contains(cell) ? world.floor.items.get(cell) : null);
    }

    public Optional<Creature> creature(Cell cell) {
        return Optional.ofNullable(sees(cell) ? world.floor.at(cell) : null);
    }

    /** Lists everyone in sight but the one who is asked, nearest first. */
    public List<Creature> others() {
        List<Creature> others = new ArrayList<>();
        for (Creature creature : world.floor.creatures) {
            if (!creature.equals(world.asked) && world.floor.shows(creature)) {
                others.add(creature);
            }
        }
        others.sort(Comparator.comparingInt(creature -> creature.cell.distance(world.asked.cell)));
        return others;
    }

    /** Returns the letter that tells a foe from others in sight that look like it, or nothing if none does. */
    public String letter(Creature creature) {
        return CreatureNames.letter(world.floor, creature);
    }

    /** Returns a creature's name, with its letter if it needs one. */
    public String name(Creature creature) {
        return CreatureNames.name(world.floor, creature);
    }

    /** Lists the foes in sight, nearest first. */
    public List<Creature> foes() {
        List<Creature> foes = others();
        foes.removeIf(creature -> !creature.isFoe());
        return foes;
    }

    /** Lists the foes within reach of a blow. */
    public List<Creature> foesInReach() {
        List<Creature> foes = foes();
        foes.removeIf(foe -> !foe.cell.touches(world.asked.cell));
        return foes;
    }

    /** Returns the foe that a blow would go to: the one last picked, or else the weakest within reach. */
    public Optional<Creature> target() {
        return foesInReach().stream().min(Comparator.comparingInt(foe -> foe.id == world.focus ? 0 : foe.health));
    }

    /** Says whether a foe in sight has wound up to slam a cell. */
    public boolean isMarked(Cell cell) {
        for (Creature creature : world.floor.creatures) {
            if (cell.equals(creature.aim) && world.floor.shows(creature)) {
                return true;
            }
        }
        return false;
    }

    /** Says whether a foe could hurt someone on a cell without moving. */
    public boolean threatens(Creature foe, Cell cell) {
        return foe.cell.touches(cell)
                || (foe.species.tactic() == Species.Tactic.ARCHER && foe.cell.distance(cell) <= Tactics.RANGE);
    }

    /** Lists the skills of the one who is asked, ready or not. */
    public List<Skill> skills() {
        return world.asked.species.skills().stream().map(world.content::skill).toList();
    }

    /** Returns the turns until a skill is ready. */
    public int cooldown(Skill skill) {
        return statuses.cooldown(world.asked, skill.name());
    }

    /** Lists whom a skill could be used on now. */
    public List<Creature> targets(Skill skill) {
        if (skill.aimsAtFoe()) {
            return foesInReach();
        }
        if (!skill.aimsAtFriend()) {
            return List.of(world.asked);
        }
        return world.floor.creatures.stream()
                .filter(friend -> !friend.isFoe() && friend.awake && world.floor.shows(friend))
                .filter(friend -> skill.effect() == Skill.Effect.MEND || !friend.equals(world.asked))
                .filter(friend -> skill.effect() != Skill.Effect.RALLY || friend.side == Creature.Side.ALLY)
                .toList();
    }

    /** Lists a creature's statuses, each with what is left of it. */
    public List<String> statuses(Creature creature) {
        return statuses.of(creature);
    }

    /** Returns the ruleset's own readings for the whole clock. */
    public Map<String, String> gauges() {
        return world.clock.gauges();
    }

    /** Returns the ruleset's own readings for one creature, such as its speed. */
    public Map<String, String> gauges(Creature creature) {
        return creature.awake ? world.clock.gauges(creature) : Map.of();
    }

    /** Returns the game time on all floors, in the ruleset's ticks. */
    public Span age() {
        return world.clock.age(world.hero);
    }

    public boolean isStunned(Creature creature) {
        return creature.awake && world.clock.isStunned(creature);
    }

    /** Returns how many turns the hero has had. */
    public long turns() {
        return world.clock.turns(world.hero);
    }

    /** Returns the world turns until the next hunter comes, if one will. */
    public Optional<Span> bell() {
        return world.clock.timeLeft(world.hero, Descent.HUNT);
    }
}
