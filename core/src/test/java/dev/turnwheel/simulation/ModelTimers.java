package dev.turnwheel.simulation;

import dev.turnwheel.Action;
import dev.turnwheel.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The model's timers, effects and stuns. Each holds what it has left, and is counted down. */
final class ModelTimers {
    enum Kind {
        CALL,
        EFFECT,
        STUN
    }

    static final class Timer {
        final Unit owner;
        final Kind kind;
        Action action;
        /** Null for a stun that lasts until it is ended. */
        Span span;

        /** Whose turns it counts, if it counts turns. */
        Unit counted;

        boolean repeats;
        long left;
        boolean setInOwnAct;

        Timer(Unit owner, Kind kind, Action action, Span span, boolean repeats) {
            this.owner = owner;
            this.counted = owner;
            this.kind = kind;
            this.action = action;
            this.span = span;
            this.repeats = repeats;
            this.left = span == null ? Long.MAX_VALUE : span.amount();
        }

        boolean takesTurns() {
            return kind == Kind.STUN
                    || (kind == Kind.EFFECT && Unit.number(action.traits().toMap(), "pace", 100) == 0);
        }

        boolean countsOwnTurns() {
            return counted == owner && span != null && !counts(Span.Unit.TICKS) && !counts(Span.Unit.WORLD_TURNS);
        }

        boolean counts(Span.Unit unit) {
            return span != null && span.unit() == unit;
        }
    }

    /** In the order in which they were set. */
    final List<Timer> all = new ArrayList<>();
    /** Those that have run out, in the order in which they will be handled. */
    final List<Timer> due = new ArrayList<>();

    List<Timer> of(Unit owner) {
        List<Timer> own = new ArrayList<>(all);
        own.removeIf(timer -> timer.owner != owner);
        return own;
    }

    private boolean any(Predicate<Timer> which) {
        for (Timer timer : all) {
            if (which.test(timer)) {
                return true;
            }
        }
        return false;
    }

    boolean drop(Predicate<Timer> which) {
        due.removeIf(which);
        return all.removeIf(which);
    }

    void pass(Span.Unit unit, long amount) {
        for (Timer timer : all) {
            if (timer.counts(unit)) {
                timer.left = Math.max(0, timer.left - amount);
            }
        }
    }

    /** Lines up those that have run out. The rules say when. */
    void release() {
        for (Timer timer : all) {
            if (timer.left == 0 && !due.contains(timer)) {
                due.add(timer);
            }
        }
    }

    void countTurn(Unit unit, boolean lost) {
        count(
                unit,
                timer -> timer.counts(Span.Unit.TURN_ENDS)
                        || (timer.counts(Span.Unit.TURNS_TAKEN_OR_LOST) && !timer.setInOwnAct)
                        || (timer.counts(Span.Unit.TURNS)
                                && (lost ? timer.takesTurns() : timer.kind != Kind.STUN && !timer.setInOwnAct)));
    }

    /** The ticks until one that counts them runs out. */
    long ticksToAlarm() {
        long least = Long.MAX_VALUE;
        for (Timer timer : all) {
            if (timer.counts(Span.Unit.TICKS) && !due.contains(timer)) {
                least = Math.min(least, timer.left);
            }
        }
        return least;
    }

    void count(Unit unit, Predicate<Timer> which) {
        for (Timer timer : all) {
            if (timer.counted == unit && timer.left > 0 && which.test(timer) && --timer.left == 0) {
                due.add(timer);
            }
        }
    }

    void putEffectsFirst() {
        due.sort(Comparator.comparing(timer -> timer.kind == Kind.CALL));
    }

    /** Whether one would run out if nothing but time passed. */
    boolean anyWaitsOnTime() {
        return !due.isEmpty() || any(timer -> timer.counts(Span.Unit.TICKS) || timer.counts(Span.Unit.WORLD_TURNS));
    }

    boolean stuns(Unit unit) {
        return unit.hasPaceZero() || any(timer -> timer.owner == unit && timer.kind == Kind.STUN);
    }

    boolean stunsForGood(Unit unit) {
        return (unit.hasPaceZero() && !thaws(unit)) || any(timer -> timer.owner == unit && timer.span == null);
    }

    /** Whether losing turns will wear off an effect of pace 0. */
    boolean thaws(Unit unit) {
        return any(timer ->
                timer.owner == unit && timer.kind == Kind.EFFECT && timer.countsOwnTurns() && timer.takesTurns());
    }

    /** Drops the earlier copies of a new effect or stun that count the same and end no later: they can never apply again. */
    void dropOutlasted(Timer latest) {
        drop(old -> old != latest
                && old.owner == latest.owner
                && old.kind == latest.kind
                && old.action.kind().equals(latest.action.kind())
                && old.counted == latest.counted
                && latest.span != null
                && old.counts(latest.span.unit())
                && !old.counts(Span.Unit.TURNS)
                && !old.counts(Span.Unit.TURNS_TAKEN_OR_LOST)
                && old.left <= latest.left);
    }

    /** By name, the longest; or if their units differ, the one set last. */
    Map<String, View.Left> left(Unit owner) {
        Map<String, Timer> shown = new TreeMap<>();
        for (Timer timer : of(owner)) {
            if (timer.span != null) {
                shown.merge(
                        timer.action.kind(),
                        timer,
                        (a, b) -> a.counts(b.span.unit()) && a.counted == b.counted && a.left > b.left ? a : b);
            }
        }
        Map<String, View.Left> left = new TreeMap<>();
        shown.forEach((name, timer) -> left.put(name, new View.Left(timer.left, timer.span.unit())));
        return left;
    }

    /** Of effects that share a name only the latest applies. Paces multiply, lists are joined, and the rest replace. */
    Map<String, String> overlay(Unit owner, Map<String, String> base) {
        Map<String, String> traits = new TreeMap<>(base);
        List<Timer> effects = of(owner);
        effects.removeIf(timer -> timer.kind != Kind.EFFECT);
        for (int i = 0; i < effects.size(); i++) {
            String name = effects.get(i).action.kind();
            if (effects.stream()
                    .skip(i + 1L)
                    .noneMatch(later -> later.action.kind().equals(name))) {
                effects.get(i).action.traits().toMap().forEach((key, value) -> {
                    if (key.equals("pace") && !value.equals("0")) {
                        traits.put("boost", "" + Unit.number(traits, "boost", 100) * Long.parseLong(value) / 100);
                    } else {
                        traits.merge(key, value, (under, over) -> key.endsWith(".status") ? under + ", " + over : over);
                    }
                });
            }
        }
        return traits;
    }
}
