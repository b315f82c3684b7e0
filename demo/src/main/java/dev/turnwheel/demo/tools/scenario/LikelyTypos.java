package dev.turnwheel.demo.tools.scenario;

import dev.turnwheel.Action;
import dev.turnwheel.Rulebook;
import dev.turnwheel.demo.text.Printable;
import dev.turnwheel.demo.tools.input.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Warns of words that are allowed, since a game may mean them, but that more likely give a wrong run in silence. */
final class LikelyTypos {
    private final Rulebook book;
    private final FaultList faults;
    /** The kinds seen so far, so that a long file pays for each only once. */
    private final Set<String> judged = new HashSet<>();

    LikelyTypos(Rulebook book, FaultList faults) {
        this.book = book;
        this.faults = faults;
    }

    void inName(ActorIndex.Declaration actor) {
        if (book.showsWorldTurns() && !actor.numbered() && actor.name().equals("world")) {
            faults.warn(
                    actor.fields().line("name"),
                    "the rows of world turns go by the name 'world' too; rename this actor to tell them apart");
        }
    }

    void inAction(Action action, int line) {
        String kind = action.kind();
        if (!kind.equals("attack")
                && !book.actionKinds().contains(kind)
                && action.traits().isEmpty()
                && judged.add(kind)) {
            likelier(kind)
                    .ifPresent(fix -> faults.warn(
                            line,
                            Printable.quoted(kind) + " means nothing to " + book + ", and is a plain action; " + fix));
        }
    }

    private Optional<String> likelier(String kind) {
        List<String> words = List.of(kind.split("-", -1));
        if (words.size() > 1 && book.actionKinds().containsAll(words)) {
            return Optional.of("did you mean [" + String.join(", ", words) + "]?");
        }
        if (Spelling.nearest(kind, book.actionKinds()).isPresent()) {
            return Optional.of(Spelling.hint(kind, book.actionKinds()));
        }
        return book.actionKeys().stream()
                .filter(key -> key.examples().stream().map(Spelling::normal).anyMatch(kind::equals))
                .findFirst()
                .map(key -> "did you mean {" + key.name().substring(book.name().length() + 1) + ": " + kind + "}?");
    }
}
