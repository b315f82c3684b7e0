package dev.turnwheel.etrian;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A class skill, of which the clock needs only the speed. The figures are the HD remaster's, from navr33's skill data
 * pages.
 *
 * @param speeds one for each level from 1, or just one if the level plays no part
 */
record ClassSkill(String name, List<Integer> speeds) {
    private static final Map<String, ClassSkill> BY_NAME = read(
            // Sovereign
            "negotiation=-3, inspire=-3, guard order=6, prevent order=6, rally order=6, protect order=-6",
            "attack order=6, fire arms=6, freeze arms=6, shock arms=6, regal radiance=-3, ad nihilo=-3",
            // Gladiator
            "break=0, rush=0, bind cut=0, rampage=3, blade rave=9, crushing blow=-6, arm breaker=-3",
            "freezing blow=-9, nine smashes=-5, berserker vow=6, white flame=6, wolf howl=3, charge=-100",
            // Hoplite
            "line guard=30, bodyguard=30, fire wall=30, ice wall=30, volt wall=30, overwatch=30, selflessness=6",
            "switch stab=0, blitzritter=0, long stride=-3, shrug off=0, provoke=6",
            // Buccaneer
            "lights out=-6, chase saber=60, chase blow=60, chase thrust=60, hanging=-6, quick draw=-3",
            "chase flame=60, chase ice=60, chase volt=60, rapid fire=-3, pincushion=-3, eagle eye=-6",
            // Ninja
            "shadow bind=-6, izuna=-6, hawk strike=9, drawing slice=9, ninpo: flight=60, ninpo: smoke=-3",
            "ninpo: daggers=-3, ninpo: mirror=-9, ninpo: mirage=6, otori=6, ninpo: double=6, tonsou jutsu=-10",
            // Monk
            "kikouken=-3, breakfire fist=-3, counter=7, retaliate=7, darkness fist=-9, healing=-6, refresh=-3",
            "unbind=-3, resurrect=-6, line heal=-6, party heal=-6, full heal=-6",
            // Zodiac
            "fire star=-9, binary fire=-12, fire prophecy=30, ice star=-9, binary ice=-12, ice prophecy=30",
            "volt star=-9, binary volt=-12, volt prophecy=30, dark ether=30, meteor=-12",
            // Wildling
            "call bird=-3, call snake=-3, call mole=-3, call insect=-3, call owl=-3, call ooze=-3",
            "call elephant=-3, call cow=-3, call lion=-3, call tiger=-3, beast roar=-6, primal drums=-6",
            // Arbalist
            "heavy shot=6, front mortar=-3, strafe=-9, fire barrage=-3, ice barrage=-3, volt barrage=-3",
            "armor piercer=-3, pop flares=6, smoke grenade=3",
            // Farmer
            "lullaby=0, play possum=6, sympathy pain=3",
            // Shogun
            "hilt strike=3, morning star=3, twilight hour=3, 5-ring sword=3, unified spirit=6, warrior might=60",
            "great warrior=6, fore honor=6, rear dignity=-30, ambush stance=3, fusillade=13, blitz command=3",
            // Yggdroid
            "red bot=6, blue bot=6, yellow bot=6, resupply=-6, all out=0, reflector=30, shoot=-3, defrag=-6",
            "rocket punch=-3, rocket headbutt=-3, rocket jump=0/10/20/40/60, core dump=-6, hp cannon=-6");

    private static Map<String, ClassSkill> read(String... lines) {
        Map<String, ClassSkill> skills = new LinkedHashMap<>();
        for (String entry : String.join(", ", lines).split(", ", -1)) {
            String[] parts = entry.split("=", -1);
            List<Integer> speeds = new ArrayList<>();
            for (String speed : parts[1].split("/", -1)) {
                speeds.add(Integer.valueOf(speed));
            }
            skills.put(letters(parts[0]), new ClassSkill(parts[0], speeds));
        }
        return skills;
    }

    /** Nobody should have to type the colon in "ninpo: flight". */
    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_:\\s\u00a0]", "");
    }

    static @Nullable ClassSkill named(String name) {
        return BY_NAME.get(letters(name));
    }

    /** Returns the names of the given skills, and then those of all the class skills. */
    static List<String> namesAfter(List<String> first) {
        Set<String> names = new LinkedHashSet<>(first);
        BY_NAME.values().forEach(skill -> names.add(skill.name));
        return List.copyOf(names);
    }

    /** A level past the skill's last counts as that one. */
    int speed(int level) {
        return speeds.get(Math.min(level, speeds.size()) - 1);
    }
}
