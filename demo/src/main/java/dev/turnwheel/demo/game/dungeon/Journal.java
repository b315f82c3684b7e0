package dev.turnwheel.demo.game.dungeon;

import dev.turnwheel.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The latest messages, and the clock's reasons for the latest turns. */
public final class Journal {
    static final int MESSAGES_KEPT = 120;
    static final int TURNS_KEPT = 20;

    /**
     * One thing that the player was told.
     *
     * @param command the number of the command that it answers
     * @param times how often it happened in a row
     */
    public record Message(int command, String text, int times) {
        @Override
        public String toString() {
            return times > 1 ? text + " (x" + times + ")" : text;
        }
    }

    /** One turn that the party saw, and why it came when it did. */
    public record Turn(long time, String actor, String action, Reason reason) {}

    final List<Message> messages = new ArrayList<>();
    final List<Turn> turns = new ArrayList<>();
    int command;
    /** Grows with all that is said, so that a long action can tell that something happened. It is not saved. */
    long told;

    Journal() {}

    public List<Message> messages() {
        return Collections.unmodifiableList(messages);
    }

    public List<Turn> turns() {
        return Collections.unmodifiableList(turns);
    }

    /** Returns the number of the latest command. */
    public int command() {
        return command;
    }

    void say(String words) {
        told++;
        mention(words);
    }

    /** Says something that is no reason to stop a rest or a walk. */
    void mention(String words) {
        String text = Character.toUpperCase(words.charAt(0)) + words.substring(1);
        int last = messages.size() - 1;
        if (last >= 0
                && messages.get(last).command == command
                && messages.get(last).text.equals(text)) {
            messages.set(last, new Message(command, text, messages.get(last).times + 1));
            return;
        }
        messages.add(new Message(command, text, 1));
        if (messages.size() > MESSAGES_KEPT) {
            messages.remove(0);
        }
    }

    /** Tells what someone does. The verb is given as for "you": {@code tell("the rat", "bite", " you.")}. */
    void tell(String title, String verb, String rest) {
        String ending = verb.endsWith("sh") || verb.endsWith("ss") ? "es" : "s";
        String said = verb.equals("are") ? "is" : verb + ending;
        say(title + " " + (title.equals("you") ? verb : said) + rest);
    }

    void note(Turn turn) {
        turns.add(turn);
        if (turns.size() > TURNS_KEPT) {
            turns.remove(0);
        }
    }
}
