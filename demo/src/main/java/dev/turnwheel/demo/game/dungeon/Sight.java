package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.demo.game.content.Item;
import dev.turnwheel.demo.game.map.Cell;
import dev.turnwheel.demo.game.map.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A floor as the party sees and remembers it: now, at a moment of playback, or at the end of a forecast. */
public final class Sight {
    private final Floor floor;

    Sight(Floor floor) {
        this.floor = floor;
    }

    public boolean sees(Cell cell) {
        return floor.visible.contains(cell);
    }

    /** Returns a cell's terrain, if it has ever been seen. */
    public Optional<Terrain> terrain(Cell cell) {
        return floor.known.contains(cell) ? Optional.of(floor.grid.at(cell)) : Optional.empty();
    }

    /** Says whether a cell is known to be open. */
    public boolean isPassable(Cell cell) {
        return floor.known.contains(cell) && floor.grid.isOpen(cell);
    }

    public Optional<Item> item(Cell cell) {
        return Optional.ofNullable(floor.known.contains(cell) ? floor.items.get(cell) : null);
    }

    public Optional<Creature> creature(Cell cell) {
        return Optional.ofNullable(sees(cell) ? floor.at(cell) : null);
    }

    /** Returns the creature with an id, if it is alive and in sight. */
    public Optional<Creature> creature(long id) {
        return Optional.ofNullable(floor.byId(id)).filter(floor::shows);
    }

    /** Lists the members of the party who are on their feet, the hero first. */
    public List<Creature> party() {
        return floor.party();
    }

    /** Lists everyone in sight: the party, its allies, and then the foes in an order that does not change. */
    public List<Creature> creatures() {
        List<Creature> seen = new ArrayList<>(floor.creatures);
        seen.removeIf(creature -> !floor.shows(creature));
        seen.sort(Comparator.comparing(Creature::side));
        return seen;
    }

    /** Returns the letter that tells a foe from others in sight that look like it, or nothing if none does. */
    public String letter(Creature creature) {
        return CreatureNames.letter(floor, creature);
    }

    /** Returns a creature's name, with its letter if it needs one. */
    public String name(Creature creature) {
        return creature.species.title().equals("you") ? "you" : CreatureNames.name(floor, creature);
    }

    /** Says whether a foe in sight has wound up to slam a cell. */
    public boolean isMarked(Cell cell) {
        return floor.isMarked(cell);
    }
}
