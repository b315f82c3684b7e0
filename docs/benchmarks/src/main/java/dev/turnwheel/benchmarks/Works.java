package dev.turnwheel.benchmarks;

import dev.turnwheel.Action;
import dev.turnwheel.Event;
import dev.turnwheel.Role;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Span;
import dev.turnwheel.Step;
import dev.turnwheel.Traits;
import dev.turnwheel.TurnClock;
import dev.turnwheel.achra.Achra;
import dev.turnwheel.crawl.Crawl;
import dev.turnwheel.crawl.Model;
import dev.turnwheel.etrian.Etrian;
import dev.turnwheel.etrian.Skill;
import dev.turnwheel.event.EventBus;
import dev.turnwheel.event.Subscription;
import dev.turnwheel.standard.Standard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The table that {@link Growth} times. Ten times the n should cost about ten times as much, or no more at all. */
final class Works {
    static final List<Ruleset> RULESETS = List.of(Crawl.rules(), Achra.rules(), Etrian.rules());

    private static final Traits PLAYER = Traits.of(Role.PLAYER);
    private static final Action RING = Action.of("ring");
    private static final Traits HASTE = Traits.of(Traits.PACE, 150);
    private static final Action SNIPE = Action.of("skill").with(Etrian.SKILL, Skill.SNIPE);
    private static final Action SEEDS =
            Action.of("skill").with(Etrian.SKILL, Skill.STRANGE_SEEDS).with(Etrian.SPROUTS_IN, 5);

    /** Setting up for a size gives the job to time. If the job returns a save, its size is shown. */
    record Work(String name, int n, IntFunction<Supplier<?>> setUp) {}

    private final List<Work> works = new ArrayList<>();

    private Works() {}

    static List<Work> all() {
        Works table = new Works();
        table.timers();
        table.spansOfOthers();
        table.bus();
        table.etrian();
        table.rounds();
        table.onCrowd(
                "crawl: gauges, once for each actor", Crawl.rules(), 2000, f -> f.each(unused -> f.clock.gauges()));
        table.onCrowd(
                "round-robin: replacing everyone",
                Standard.roundRobin(),
                5000,
                f -> f.times(i -> f.replace(f.n - 1 - i)));
        RULESETS.forEach(table::crowds);
        return table.works;
    }

    private void timers() {
        onOne("timers: on one owner, set and fired", 5000, f -> {
            f.times(i -> f.clock.after(f.first(), Span.ticks(1 + i), RING));
            f.run(f.n);
        });
        onOne("timers: on one owner, set and cancelled", 5000, f -> {
            f.times(i -> f.clock.after(f.first(), Span.ticks(1 + i), Action.of("ring" + i)));
            f.times(i -> f.clock.cancel(f.first(), "ring" + i));
        });
        onOne("timers: counted in one owner's turns", 2000, f -> {
            f.times(i -> f.clock.after(f.first(), Span.turns(1 + i), RING));
            f.run(f.n);
        });
        onOne("timers: every, n times, ten set", 1000, f -> {
            for (int i = 0; i < 10; i++) {
                f.clock.every(f.first(), Span.ticks(10), RING, f.n);
            }
        });
        onOne(
                "effects: one of 10,000 turns, renewed on each",
                500,
                f -> f.times(i -> {
                    f.clock.effect(f.first(), "haste", HASTE, Span.turns(10_000));
                    f.run(1);
                }));
        onOne("effects: of different names on one actor", 300, f -> {
            f.times(i -> f.clock.effect(f.first(), "haste" + i, HASTE, Span.turns(1 + i)));
            f.run(f.n);
        });
    }

    private void spansOfOthers() {
        onCrowd("timers: each removes its owner, all in one tick", Standard.queue(), 2000, f -> {
            f.each(actor -> f.clock.after(actor, Span.ticks(1), RING));
            for (Step<Creature> step = f.clock.advance(); step.kind() == Step.Kind.TIMER; step = f.clock.advance()) {
                f.clock.remove(step.actor());
            }
        });
        onCrowd("timers: waking the sleepers whose turns they count", Standard.queue(), 2000, f -> {
            f.each(actor -> f.clock.after(Span.untilTurnStartOf(actor), RING));
            f.each(f.clock::suspend);
            f.each(f.clock::resume);
        });
        onCrowd(
                "queue: 100,000 turns after a crowd has been put far off",
                Standard.queue(),
                2000,
                f -> {
                    f.each(actor -> f.clock.delay(actor, 1_000_000_000));
                    Creature.crowd(f.n).forEach(actor -> f.clock.add(actor, actor.traits(Standard.queue())));
                },
                f -> f.run(100_000));
    }

    private void bus() {
        works.add(new Work(
                "bus: subscribing between posts",
                3000,
                n -> () -> subscribe(TurnClock.of(Crawl.rules(), 1).events(), n)));
        works.add(new Work("bus: unsubscribing between posts", 3000, n -> {
            EventBus bus = TurnClock.of(Crawl.rules(), 1).events();
            List<Subscription> subscriptions = subscribe(bus, n);
            return () -> {
                for (Subscription subscription : subscriptions) {
                    subscription.close();
                    bus.post("unheard");
                }
                return bus;
            };
        }));
    }

    private static List<Subscription> subscribe(EventBus bus, int n) {
        List<Subscription> subscriptions = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            subscriptions.add(bus.subscribe(Integer.class, number -> {}));
            bus.post("unheard");
        }
        return subscriptions;
    }

    private void rounds() {
        for (Ruleset rules : List.of(Standard.rounds(), Standard.phases())) {
            onCrowd(
                    rules + ": a side is answered by choose, one by one",
                    rules,
                    300,
                    f -> f.each(actor -> f.clock.change(actor, PLAYER)),
                    f -> {
                        f.each(actor -> {
                            while (f.clock.advance().kind() == Step.Kind.ACT) {
                                f.clock.spend(Walk.MOVE);
                            }
                            f.clock.choose(actor, Walk.MOVE);
                        });
                    });
        }
        onCrowd("reactions to one act", Standard.queue(), 500, f -> {
            Action shot = Action.of("shoot");
            f.clock.on(Event.ACT_START, act -> {
                if (act.action().equals(Walk.MOVE)) {
                    f.each(actor -> f.clock.react(actor, shot));
                }
            });
            f.run(f.n + 1);
        });
        amongSleepers(Standard.rounds(), Traits.NONE);
        amongSleepers(Etrian.rules(), Traits.NONE);
        amongSleepers(Crawl.rules(), Traits.of(Crawl.MODEL, Model.ENERGY));
    }

    private void amongSleepers(Ruleset rules, Traits options) {
        works.add(new Work(rules + ": 10,000 turns of a player among sleepers", 500, size -> {
            TurnClock<Creature> clock = TurnClock.of(rules, options, 1);
            clock.add(new Creature(0, 10), PLAYER);
            for (Creature sleeper : Creature.crowd(size)) {
                clock.add(sleeper, Traits.NONE);
                clock.suspend(sleeper);
            }
            return () -> clock.run(new Walk(), 10_000);
        }));
    }

    private void etrian() {
        Ruleset rules = Etrian.rules();
        onCrowd("etrian: a round of snipes", rules, 2000, f -> f.plan(SNIPE), f -> f.run(2 * f.n));
        onCrowd(
                "etrian: a round of snipes, all stunned",
                rules,
                2000,
                f -> f.plan(SNIPE).run(1),
                f -> {
                    f.each(f.clock::stun);
                    f.clock.on(Event.WORLD_TURN, end -> f.clock.halt());
                    f.run(2 * f.n);
                });
        onCrowd(
                "etrian: mid-round kills, with gauges",
                rules,
                2000,
                f -> f.plan(SNIPE).run(1),
                f -> f.each(actor -> {
                    f.clock.remove(actor);
                    f.run(1).clock.gauges();
                }));
        onCrowd(
                "etrian: removing all who have sown seeds",
                rules,
                2000,
                f -> f.plan(SEEDS).run(f.n),
                f -> f.each(f.clock::remove));
        onCrowd(
                "etrian: replacing the units of far slots",
                rules,
                5000,
                f -> f.times(i -> f.replace(i % 2 * (f.n - 1))));
    }

    private void crowds(Ruleset rules) {
        int n = 100_000;
        Consumer<Field> play = f -> f.run(f.n + f.n / 2);
        Consumer<Field> leave = f -> f.run(f.n).crowd.subList(10, f.n).forEach(f.clock::remove);
        works.add(new Work(rules + " crowd: add all", n, size -> {
            List<Creature> crowd = Creature.crowd(size);
            return () -> Walk.clock(rules, crowd);
        }));
        returning(rules + " crowd: save", rules, n, play, Field::save);
        works.add(new Work(rules + " crowd: restore", n, size -> {
            Field f = new Field(rules, size, size).run(size + size / 2);
            byte[] saved = f.save();
            return () -> TurnClock.restore(rules, saved, id -> f.crowd.get((int) id));
        }));
        returning(rules + " crowd: fork", rules, n, play, f -> f.clock.fork());
        returning(
                rules + " crowd: forecast",
                rules,
                n,
                play,
                f -> f.clock.forecast().steps(12));
        onCrowd(rules + " crowd: remove all", rules, n, play, f -> f.each(f.clock::remove));
        onCrowd(rules + " after a crowd has left: 100 forecasts", rules, n / 10, leave, f -> {
            for (int i = 0; i < 100; i++) {
                var unused = f.clock.forecast().steps(12);
            }
        });
        onCrowd(rules + " after a crowd has left: 10,000 turns", rules, n / 10, leave, f -> f.run(10_000));
    }

    /** Work on a Crawl clock with one actor, which ends with a save. */
    private void onOne(String name, int n, Consumer<Field> job) {
        works.add(new Work(name, n, size -> () -> {
            Field field = new Field(Crawl.rules(), 1, size);
            job.accept(field);
            return field.save();
        }));
    }

    private void onCrowd(String name, Ruleset rules, int n, Consumer<Field> job) {
        onCrowd(name, rules, n, field -> {}, job);
    }

    private void onCrowd(String name, Ruleset rules, int n, Consumer<Field> untimed, Consumer<Field> job) {
        returning(name, rules, n, untimed, field -> {
            job.accept(field);
            return field;
        });
    }

    private void returning(String name, Ruleset rules, int n, Consumer<Field> untimed, Function<Field, ?> job) {
        works.add(new Work(name, n, size -> {
            Field field = new Field(rules, size, size);
            untimed.accept(field);
            return () -> job.apply(field);
        }));
    }

    /** A clock with its actors, and the size of the work. */
    private static final class Field {
        final int n;
        final List<Creature> crowd;
        final TurnClock<Creature> clock;

        Field(Ruleset rules, int actors, int n) {
            this.n = n;
            crowd = Creature.crowd(actors);
            clock = Walk.clock(rules, crowd);
        }

        byte[] save() {
            return clock.save(creature -> creature.id);
        }

        Creature first() {
            return crowd.get(0);
        }

        void times(IntConsumer job) {
            IntStream.range(0, n).forEach(job);
        }

        void each(Consumer<Creature> job) {
            crowd.forEach(job);
        }

        Field run(int acts) {
            clock.run(new Walk(), acts);
            return this;
        }

        Field plan(Action action) {
            each(actor -> clock.plan(actor, action, 1));
            return this;
        }

        void replace(int at) {
            clock.remove(crowd.get(at));
            clock.add(crowd.get(at), Traits.NONE);
        }
    }
}
