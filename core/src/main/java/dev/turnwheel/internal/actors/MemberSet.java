package dev.turnwheel.internal.actors;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some members, in the order in which they were added. It is nearly always empty, and then holds no set. */
public final class MemberSet {
    private @Nullable Set<Member> members;

    public boolean isEmpty() {
        return members == null;
    }

    public boolean contains(Member member) {
        return members != null && members.contains(member);
    }

    public Member first() {
        return requireNonNull(members).iterator().next();
    }

    /** Says whether it was not in already. */
    public boolean add(Member member) {
        members = members == null ? new LinkedHashSet<>() : members;
        return members.add(member);
    }

    public void remove(Member member) {
        if (members != null && members.remove(member) && members.isEmpty()) {
            members = null;
        }
    }

    public void save(SaveWriter out) {
        Set<Member> all = members == null ? Set.of() : members;
        out.writeCount(all.size());
        all.forEach(out::writeEntity);
    }

    public void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            add((Member) in.readEntity());
        }
    }

    public void copyFrom(MemberSet original, Roster roster) {
        members = null;
        if (original.members != null) {
            original.members.forEach(member -> add(roster.counterpart(member)));
        }
    }
}
