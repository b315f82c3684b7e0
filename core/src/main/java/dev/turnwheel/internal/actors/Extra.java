package dev.turnwheel.internal.actors;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares something that few actors have, such as a plan. The values hang on each member in a list that never changes,
 * so a fork shares them, and they go when their member does.
 *
 * @param <V> an immutable type
 */
public final class Extra<V> {
    record Entry(Extra<?> extra, Object value, @Nullable Entry next) {}

    private final int flag;
    private final BiConsumer<SaveWriter, V> write;
    private final Function<SaveReader, V> read;

    /** @param flag the flag of {@link Member} that is set while there is a value, or 0 */
    public Extra(int flag, BiConsumer<SaveWriter, V> write, Function<SaveReader, V> read) {
        this.flag = flag;
        this.write = write;
        this.read = read;
    }

    @SuppressWarnings("unchecked") // Only a V is ever set.
    public @Nullable V find(Member member) {
        Entry entry = member.extras;
        while (entry != null && entry.extra != this) {
            entry = entry.next;
        }
        return entry == null ? null : (V) entry.value;
    }

    public boolean has(Member member) {
        return find(member) != null;
    }

    public V get(Member member) {
        return requireNonNull(find(member));
    }

    /** Sets the member's value, or with null leaves it none. */
    public void set(Member member, @Nullable V value) {
        Entry others = without(member.extras);
        member.extras = value == null ? others : new Entry(this, value, others);
        member.set(flag, value != null);
    }

    private @Nullable Entry without(@Nullable Entry list) {
        if (list == null || list.extra == this) {
            return list == null ? null : list.next;
        }
        return new Entry(list.extra, list.value, without(list.next));
    }

    public void save(SaveWriter out, List<Member> members) {
        List<Member> owners = members.stream().filter(this::has).collect(toUnmodifiableList());
        out.writeCount(owners.size());
        for (Member owner : owners) {
            out.writeEntity(owner);
            write.accept(out, get(owner));
        }
    }

    public void restore(SaveReader in) {
        for (int left = in.readCount(); left > 0; left--) {
            set((Member) in.readEntity(), read.apply(in));
        }
    }
}
