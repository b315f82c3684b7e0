package dev.turnwheel.demo.game.save;

import dev.turnwheel.demo.game.content.Hero;
import dev.turnwheel.demo.game.dungeon.Journal;
import dev.turnwheel.demo.game.ini.Ini;

/** Brings the text of an older saved game up to the present version. */
final class Migration {
    private Migration() {}

    /** Version 1 had one hero, and gave the pack its letters in order. Its clock holds any orders of a round. */
    static void fromVersion1(Ini ini) {
        ini.only("game")
                .put("hero", Hero.PLAINEST)
                .put("asked", 0)
                .put("just-arrived", false)
                .put("burned", false);
        ini.all("creature").forEach(creature -> creature.put("toughness", 100));
        ini.all("message")
                .forEach(message -> message.put("time", Journal.UNTIMED).put("tone", Journal.Tone.PLAIN));
    }
}
