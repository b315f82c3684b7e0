package dev.turnwheel.internal.commands;

import dev.turnwheel.Action;
import dev.turnwheel.Arrival;
import dev.turnwheel.Span;
import dev.turnwheel.Traits;
import dev.turnwheel.internal.state.Target;
import dev.turnwheel.internal.state.Values;
import dev.turnwheel.internal.timers.Time;
import dev.turnwheel.spi.Words;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A command as one line of plain ASCII words: {@code stun rat 3:turns}. An action is {@code
 * smash:150!^2:turns@rat{game.way=north}}, for its cost, that it ends the turn, its wind-up, its target and its details.
 * Users' text is encoded as in a URL. The actors that it reads are their names.
 */
public final class CommandText {
    /** The most words in a line, and traits in a word. */
    public static final int MAX_ITEMS = 100_000;

    private static final String TARGET = "(?:@([^{~]*)(?:~(-?\\d+))?)?";
    private static final Pattern ACTION =
            Pattern.compile("([^:!^@{]+)(?::(\\d+))?(!)?(?:\\^(\\d+:[a-z]+))?" + TARGET + "(\\{.*)?");
    private static final Pattern SPAN = Pattern.compile("(\\d+):([^@]+)" + TARGET);

    /** The calls whose number is an int. */
    private static final List<Verb> COUNTING =
            List.of(Verb.RUN, Verb.TIMER, Verb.WORLD_TIMER, Verb.REPEAT, Verb.FREE_ACT_LIMIT);

    private final Values values;
    private final Function<Object, String> nameOf;

    public CommandText(Values values, Function<Object, String> nameOf) {
        this.values = values;
        this.nameOf = nameOf;
    }

    public String write(Command command) {
        StringBuilder line = new StringBuilder(command.verb().toString());
        for (int i = 0; i < command.arguments().size(); i++) {
            Object argument = command.arguments().get(i);
            char type = command.verb().signature.charAt(i);
            for (Object item : type == 'L' ? (List<?>) argument : List.of(argument)) {
                line.append(' ').append(type == 'a' ? actor(item) : word(item));
            }
        }
        return line.toString();
    }

    public String actor(Object actor) {
        return encode(nameOf.apply(actor));
    }

    /** Writes any argument but an actor. */
    public String word(Object value) {
        if (value instanceof Span span) {
            return span.amount() + ":" + word(span.unit()) + target(values.actorOf(span));
        }
        if (value instanceof Traits traits) {
            StringJoiner all = new StringJoiner(",", "{", "}");
            for (Map.Entry<String, String> trait : traits.toMap().entrySet()) {
                all.add(encode(trait.getKey()) + "=" + coded(trait.getValue(), true));
            }
            return all.toString();
        }
        if (value instanceof Action action) {
            return encode(action.kind())
                    + (action.cost() == 100 ? "" : ":" + action.cost())
                    + (action.endsTurn() && !action.kind().equals(Action.END_TURN.kind()) ? "!" : "")
                    + (action.windUp().isPresent() ? "^" + word(action.windUp().get()) : "")
                    + target(values.targetOf(action))
                    + (action.traits().isEmpty() ? "" : word(action.traits()));
        }
        return encode(value.toString());
    }

    private String target(@Nullable Target target) {
        if (target == null || Target.NOBODY.equals(target)) {
            return target == null ? "" : "@";
        }
        return "@" + actor(target.actor()) + (target.life() == Target.ANY_LIFE ? "" : "~" + target.life());
    }

    /** Reads the words of one line, or throws {@link IllegalArgumentException} with what is wrong. */
    public Command read(List<String> words) {
        Verb verb = oneOf(Verb.values(), words.get(0));
        List<Object> arguments = new ArrayList<>();
        boolean endsWithList = verb.signature.endsWith("L");
        int wanted = verb.signature.length() - (endsWithList ? 1 : 0);
        if (endsWithList ? words.size() <= wanted : words.size() != wanted + 1) {
            throw new IllegalArgumentException(Words.quote(words.get(0)) + " takes " + wanted
                    + (wanted == 1 ? " word" : " words") + " after it, not " + (words.size() - 1));
        }
        for (int i = 1; i <= wanted; i++) {
            String word = words.get(i);
            arguments.add(
                    switch (verb.signature.charAt(i - 1)) {
                        case 'A' -> action(word);
                        case 's' -> span(word);
                        case 't' -> traits(word);
                        case 'n' -> COUNTING.contains(verb) ? count(word) : number(word);
                        case 'b' -> oneOf(new Boolean[] {false, true}, word);
                        case 'r' -> oneOf(Arrival.values(), word);
                        default -> decode(word);
                    });
        }
        if (endsWithList) {
            List<Action> actions = new ArrayList<>();
            for (String word : words.subList(wanted + 1, words.size())) {
                actions.add(action(word));
            }
            arguments.add(actions);
        }
        return new Command(verb, arguments);
    }

    public Action action(String word) {
        Matcher parts = ACTION.matcher(word);
        require(parts.matches(), word, "an action");
        String kind = decode(parts.group(1));
        if (kind.equals(Action.PENDING.kind()) || kind.equals(Action.LOST.kind())) {
            return kind.equals(Action.LOST.kind()) ? Action.LOST : Action.PENDING;
        }
        Action action = Action.of(kind)
                .withCost(parts.group(2) == null ? 100 : (int) Math.min(Integer.MAX_VALUE, number(parts.group(2))))
                .withWindUp(parts.group(4) == null ? Span.ticks(0) : span(parts.group(4)))
                .with(parts.group(7) == null ? Traits.NONE : traits(parts.group(7)));
        action = parts.group(3) == null ? action : action.endingTurn();
        Target target = target(parts, 5);
        return target == null ? action : values.aim(action, target);
    }

    private static @Nullable Target target(Matcher parts, int group) {
        String name = parts.group(group);
        if (name == null || name.isEmpty()) {
            return name == null ? null : Target.NOBODY;
        }
        return new Target(
                decode(name), parts.group(group + 1) == null ? Target.ANY_LIFE : number(parts.group(group + 1)));
    }

    public Span span(String word) {
        Matcher parts = SPAN.matcher(word);
        require(parts.matches() && number(parts.group(1)) <= Time.LONGEST_SPAN, word, "a span");
        return values.span(number(parts.group(1)), oneOf(Span.Unit.values(), parts.group(2)), target(parts, 3));
    }

    public static Traits traits(String word) {
        require(word.startsWith("{") && word.endsWith("}"), word, "traits");
        Map<String, String> texts = new HashMap<>();
        for (String trait : word.length() == 2
                ? new String[0]
                : word.substring(1, word.length() - 1).split(",", MAX_ITEMS)) {
            String[] parts = trait.split("=", 3);
            require(parts.length == 2, word, "traits");
            texts.put(decode(parts[0]), decode(parts[1]));
        }
        return Traits.of(texts);
    }

    private static long count(String word) {
        long number = number(word);
        require(number == (int) number, word, "a number of 32 bits");
        return number;
    }

    public static long number(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(Words.quote(word) + " is not a whole number", e);
        }
    }

    public static <V> V oneOf(V[] known, String word) {
        List<String> names = new ArrayList<>();
        for (V value : known) {
            String name = encode(value.toString());
            if (name.equals(word)) {
                return value;
            }
            names.add(name);
        }
        throw new IllegalArgumentException(Words.quote(word) + " is not known; " + Words.hint(word, names));
    }

    private static void require(boolean condition, String word, String what) {
        if (!condition) {
            throw new IllegalArgumentException(Words.quote(word) + " is not " + what);
        }
    }

    /** The empty text would be no word, so it is a lone percent sign. */
    public static String encode(String text) {
        return text.isEmpty() ? "%" : coded(text, true);
    }

    public static String decode(String word) {
        return word.equals("%") ? "" : coded(word, false);
    }

    @SuppressWarnings("JdkObsolete") // Android 5 has only the forms that name the charset.
    private static String coded(String text, boolean encoding) {
        try {
            return encoding ? URLEncoder.encode(text, "UTF-8") : URLDecoder.decode(text, "UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
