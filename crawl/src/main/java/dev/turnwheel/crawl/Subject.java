package dev.turnwheel.crawl;

import dev.turnwheel.Action;
import dev.turnwheel.Role;
import dev.turnwheel.Traits;
import dev.turnwheel.analysis.Member;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the tables need of a member: all but its name and its targets. Members that are alike are equal here, so their
 * odds are worked out once.
 *
 * @param actions each distinct one, in order
 */
record Subject(Traits traits, List<Action> actions) {
    static final Action ATTACK = Action.of("attack");
    static final int MOST_ANSWERS = 10;

    static Subject of(Member member) {
        Set<Action> distinct = new LinkedHashSet<>();
        member.actions()
                .forEach(action -> distinct.add(
                        Action.of(action.kind()).withCost(action.cost()).with(action.traits())));
        return new Subject(member.traits(), List.copyOf(distinct));
    }

    /** Returns the first few that differ, each with the name of its first member, which is whom answers speak of. */
    static Map<Subject, String> toAnswer(List<Member> cast) {
        Map<Subject, String> names = new LinkedHashMap<>();
        for (int i = 0; i < cast.size() && names.size() < MOST_ANSWERS; i++) {
            names.putIfAbsent(of(cast.get(i)), cast.get(i).name());
        }
        return names;
    }

    Stats stats() {
        return new Stats(traits);
    }

    /** Says whether it has this role and ever acts. */
    boolean actsAs(Role role) {
        return traits.get(Traits.ROLE, Role.ENEMY) == role && traits.get(Traits.PACE, 100) != 0 && !stats().isStopped();
    }

    /** Returns the action that an answer is about: its first attack, or else the first that is not free. */
    Action usual() {
        return actions.stream()
                .filter(action -> action.cost() > 0)
                .min(Comparator.comparing(action -> !Delays.isAttack(action)))
                .orElse(ATTACK);
    }
}
