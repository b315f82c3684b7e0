package dev.turnwheel.internal.recording;

import dev.turnwheel.internal.commands.CommandText;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;

/** Gives out names, each once: a second rat is "rat 2". */
final class Names implements LongFunction<String> {
    /** For each name that is taken, the last number that was put after it. */
    private final Map<String, Integer> taken = new HashMap<>();

    private final Map<Long, String> byId = new HashMap<>();

    /** Returns the name that an id was last given, or makes one up. */
    @Override
    public String apply(long id) {
        String name = byId.get(id);
        return name != null ? name : give(id, "actor " + (byId.size() + 1));
    }

    String give(long id, String wanted) {
        String name = take(wanted);
        byId.put(id, name);
        return name;
    }

    String take(String wanted) {
        String base = CommandText.decode(CommandText.encode(wanted)); // Half a surrogate pair does not survive that.
        String name = base;
        for (int number = taken.getOrDefault(base, 1) + 1; taken.putIfAbsent(name, 1) != null; number++) {
            name = base + " " + number;
            taken.put(base, number);
        }
        return name;
    }
}
