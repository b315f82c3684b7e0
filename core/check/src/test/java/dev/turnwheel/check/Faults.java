package dev.turnwheel.check;

import dev.turnwheel.Action;
import dev.turnwheel.BadTraitsException;
import dev.turnwheel.Fraction;
import dev.turnwheel.Key;
import dev.turnwheel.Ruleset;
import dev.turnwheel.Traits;
import dev.turnwheel.spi.Context;
import dev.turnwheel.spi.Entity;
import dev.turnwheel.spi.LongColumn;
import dev.turnwheel.spi.Next;
import dev.turnwheel.spi.Rounds;
import dev.turnwheel.spi.SaveReader;
import dev.turnwheel.spi.SaveWriter;
import dev.turnwheel.spi.Scheduler;
import dev.turnwheel.spi.State;
import dev.turnwheel.spi.Wait;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/** Rulesets that each have one deliberate fault, with the promise that it breaks and words of the report. */
final class Faults {
    record Fault(String name, Promise promise, String told, Ruleset rules) {
        Fault(String name, Promise promise, String told, Function<Context, Scheduler> scheduler) {
            this(name, promise, told, Sound.rules(scheduler));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final Ruleset DIVIDES_BY_0 = Sound.rules(c -> new Sound(c) {
        @Override
        public void join(Entity entity) {
            timeline.put(entity, 100 / Math.abs(entity.traits().get(SPEED, 10) - 7));
        }
    });

    private Faults() {}

    static Stream<Fault> all() {
        return Stream.of(inPlainPlay(), inCopies(), inOtherWays(), inChoices(), inWaits(), inPlayingOn())
                .flatMap(List::stream);
    }

    private static List<Fault> inPlainPlay() {
        Key<Integer> dice = Key.of(
                        "test.dice", "dice, as 2d6", text -> Integer.valueOf(text.split("d", -1)[1]), n -> "1d" + n, "")
                .withExamples("2d6");
        return List.of(
                new Fault("rewinds on a change", Promise.TIME, "cannot move time", c -> new Sound(c) {
                    @Override
                    public void changed(Entity entity, Traits before) {
                        context.advanceTo(0);
                    }
                }),
                new Fault(
                        "keeps the removed in a queue of its own",
                        Promise.REMOVED,
                        "which was removed",
                        c -> new Sound(c) {
                            private final ArrayDeque<Entity> queue = new ArrayDeque<>();

                            @Override
                            public void join(Entity entity) {
                                queue.add(entity);
                            }

                            @Override
                            public Next next() {
                                if (queue.isEmpty()) {
                                    return super.next();
                                }
                                queue.add(queue.element());
                                return context.turn(queue.remove());
                            }
                        }),
                new Fault("divides by 0", Promise.NO_CRASH, "/ by zero", DIVIDES_BY_0),
                new Fault(
                        "has a parser that crashes",
                        Promise.NO_CRASH,
                        "IndexOutOfBounds",
                        Sound.rules(Sound.BOOK.withActorKeys(dice), Sound::new)),
                new Fault(
                        "throws whenever a sleeper's traits change", Promise.NO_CRASH, "is asleep", c -> new Sound(c) {
                            private final LongColumn slept = LongColumn.in(context, "slept");

                            @Override
                            public void setWait(Entity entity, Wait wait) {
                                slept.set(entity, wait.isNever() ? 1 : slept.get(entity));
                                super.setWait(entity, wait);
                            }

                            @Override
                            public void acted(Entity entity, Action action) {
                                slept.set(entity, 0);
                                super.acted(entity, action);
                            }

                            @Override
                            public void changed(Entity entity, Traits before) {
                                if (slept.get(entity) == 1) {
                                    throw new IllegalStateException(entity + " is asleep");
                                }
                            }
                        }),
                new Fault("refuses in join", Promise.REFUSALS, "is too high", c -> new Sound(c) {
                    @Override
                    public void join(Entity entity) {
                        if (speedOf(entity) > 100) {
                            throw new BadTraitsException(SPEED, "is too high");
                        }
                        super.join(entity);
                    }
                }),
                new Fault(
                        "rolls dice before it refuses",
                        Promise.REFUSALS,
                        "was refused, and changed the saved bytes",
                        c -> new Sound(c) {
                            @Override
                            public void checkTraits(Entity entity, Traits traits) {
                                if (traits.get(Traits.PACE, 100) > 100) {
                                    throw new BadTraitsException(
                                            SPEED,
                                            "is too high by " + context.dice().below(9));
                                }
                            }
                        }),
                new Fault(
                        "has an example out of range",
                        Promise.REFUSALS,
                        "from 1 to 2",
                        Sound.rules(
                                Sound.BOOK.withOptions(
                                        Key.ofInt("test.n", 1, 2, "").withExamples("3")),
                                Sound::new)));
    }

    private static List<Fault> inCopies() {
        AtomicLong shared = new AtomicLong();
        return List.of(
                new Fault("shares a counter between clocks", Promise.SAME_SEED, "but played again", c -> new Sound(c) {
                    @Override
                    long delay(Entity entity, Action action) {
                        return 1 + shared.incrementAndGet() % 97;
                    }
                }),
                new Fault("keeps state in a field", Promise.SAVES, "not in a plain field", c -> new Sound(c) {
                    private int acts;

                    @Override
                    long delay(Entity entity, Action action) {
                        return ++acts;
                    }
                }),
                new Fault(
                        "lets an index decide",
                        Promise.SAVES,
                        "Hint:    Let no entity's index decide",
                        c -> new Sound(c) {
                            @Override
                            long delay(Entity entity, Action action) {
                                return 1L + entity.index();
                            }
                        }),
                new Fault(
                        "leaves a count out of its save",
                        Promise.SAVES,
                        "the State 'count' leaves something out of its save",
                        c -> counting(c, false, false)),
                new Fault(
                        "shares state with its fork",
                        Promise.FORKS,
                        "but forked before each step",
                        c -> counting(c, true, true)));
    }

    private static Scheduler counting(Context context, boolean saves, boolean shares) {
        final class Count implements State<Count> {
            long[] acts = new long[1];

            @Override
            public void save(SaveWriter out) {
                out.writeLong(saves ? acts[0] : 0);
            }

            @Override
            public void restore(SaveReader in) {
                acts[0] = in.readLong();
            }

            @Override
            public void copyFrom(Count original) {
                acts = shares ? original.acts : original.acts.clone();
            }

            @Override
            public void forget(Entity entity) {}
        }
        Count count = context.keep("count", new Count());
        return new Sound(context) {
            @Override
            long delay(Entity entity, Action action) {
                return ++count.acts[0];
            }
        };
    }

    private static List<Fault> inOtherWays() {
        return List.of(
                new Fault("rolls dice in a preview", Promise.WATCHING, "changed the saved bytes", c -> new Sound(c) {
                    @Override
                    public void preview(Entity entity, Action action, Map<String, String> gauges) {
                        gauges.put("Delay", "" + context.dice().below(10));
                    }
                }),
                new Fault("gives another reading each time", Promise.WATCHING, "and at once again", c -> new Sound(c) {
                    private int reads;

                    @Override
                    public Fraction speed(Entity entity) {
                        return Fraction.of(reads++);
                    }
                }),
                new Fault("rolls dice for a reason", Promise.WATCHING, "but with reasons kept", c -> new Sound(c) {
                    @Override
                    long delay(Entity entity, Action action) {
                        return context.explains() ? 1L + context.dice().below(20) : super.delay(entity, action);
                    }
                }),
                new Fault(
                        "depends on whether world turns are heard",
                        Promise.WATCHING,
                        "but with no listener",
                        c -> new Sound(c) {
                            @Override
                            long delay(Entity entity, Action action) {
                                return context.nextAlarm() == Long.MAX_VALUE ? 7 : 10;
                            }
                        }),
                new Fault("runs past the time limit", Promise.ANY_LOOP, "a run until tick", c -> new Sound(c) {
                    @Override
                    public Next next() {
                        long due = firstDue(context.nextAlarm());
                        context.advanceTo(due == Long.MAX_VALUE || due == context.nextAlarm() ? context.now() : due);
                        return super.next();
                    }
                }),
                new Fault(
                        "idles in any run that has a limit",
                        Promise.ANY_LOOP,
                        "driven by advanceUntil",
                        c -> new Sound(c) {
                            @Override
                            public Next next() {
                                return context.timeLimit() == Long.MAX_VALUE
                                        ? super.next()
                                        : context.idle("there is a limit");
                            }
                        }),
                new Fault("forecasts by other rules", Promise.FORECASTS, "with exact dice", c -> new Sound(c) {
                    @Override
                    long delay(Entity entity, Action action) {
                        return super.delay(entity, action) + (context.isForecast() ? 1 : 0);
                    }
                }),
                new Fault("is too sure of its forecast", Promise.FORECASTS, "as certain", c -> new Sound(c) {
                    @Override
                    long delay(Entity entity, Action action) {
                        long delay = super.delay(entity, action);
                        context.doubtFrom(context.now() + delay + 1);
                        return delay;
                    }
                }));
    }

    private static List<Fault> inChoices() {
        return List.of(
                new Fault("allows no end of a turn", Promise.CHOOSERS, "must be used", c -> new Sound(c) {
                    @Override
                    public void checkChoice(Entity entity, Action action) {
                        if (action.endsTurn()) {
                            throw new BadTraitsException(SPEED, "must be used");
                        }
                    }
                }),
                new Fault(
                        "forgets whoever is passed over in a group",
                        Promise.CHOOSERS,
                        "lost its turn when",
                        c -> new Sound(c) {
                            @Override
                            public Collection<Entity> choosers(Entity member) {
                                return context.entities();
                            }
                        }),
                new Fault(
                        "aims by name",
                        Promise.TARGETS,
                        "who was removed, and hits a later",
                        Sound.rules(Sound.BOOK.withDeferredActs(), c -> new Scheduler() {
                            private final Rounds rounds = Rounds.in(c, "round", () -> {});

                            @Override
                            public void join(Entity entity) {}

                            @Override
                            public Next next() {
                                return rounds.next();
                            }

                            @Override
                            public void chosen(Entity entity, Action action) {
                                String target = action.toString().replaceFirst(".* at (\\w+).*|.*", "$1");
                                rounds.record(
                                        entity,
                                        target.isEmpty() || action.windUp().isPresent() ? action : action.at(target));
                            }

                            @Override
                            public void acted(Entity entity, Action action) {}
                        })),
                new Fault("scales a speed that it has rounded", Promise.SPEEDS, "with the boosts", c -> new Sound(c) {
                    private final LongColumn speeds = LongColumn.in(context, "speeds");

                    @Override
                    public void join(Entity entity) {
                        speeds.set(entity, speedOf(entity));
                        super.join(entity);
                    }

                    @Override
                    public void changed(Entity entity, Traits before) {
                        speeds.set(
                                entity,
                                speeds.get(entity)
                                        * entity.traits().get(Traits.BOOST, 100)
                                        / before.get(Traits.BOOST, 100));
                    }

                    @Override
                    public Fraction speed(Entity entity) {
                        return Fraction.of(speeds.get(entity));
                    }
                }));
    }

    private static List<Fault> inWaits() {
        return List.of(
                new Fault("passes timers by", Promise.TIMERS, "had not fired before tick", c -> new Sound(c) {
                    @Override
                    public Next next() {
                        Entity first = context.entities().stream()
                                .filter(timeline::contains)
                                .min(Comparator.comparingLong(timeline::waitOf))
                                .orElse(null);
                        if (first == null || context.now() + timeline.waitOf(first) > context.timeLimit()) {
                            return super.next();
                        }
                        context.advanceTo(firstDue(Long.MAX_VALUE));
                        timeline.remove(first);
                        return context.turn(first);
                    }
                }),
                new Fault("tells a wait that is too short", Promise.TIME_UNTIL, "timeUntil gave", c -> new Sound(c) {
                    @Override
                    public Wait getWait(Entity entity) {
                        Wait wait = super.getWait(entity);
                        return wait.plus(-wait.ticks() / 2);
                    }
                }),
                new Fault(
                        "adds to a wait that it should set",
                        Promise.MOVED_TURNS,
                        "after reschedule gave it 3",
                        c -> new Sound(c) {
                            @Override
                            public void setWait(Entity entity, Wait wait) {
                                super.setWait(
                                        entity,
                                        wait.isKnown()
                                                ? wait.plus(getWait(entity).ticks())
                                                : wait);
                            }
                        }),
                new Fault("cuts a long wait short in silence", Promise.MOVED_TURNS, "10^15", c -> new Sound(c) {
                    @Override
                    public void setWait(Entity entity, Wait wait) {
                        super.setWait(entity, wait.ticks() > Integer.MAX_VALUE ? wait.in(Integer.MAX_VALUE) : wait);
                    }
                }),
                new Fault(
                        "rolls for a lost turn again when it is held",
                        Promise.HELD_TURNS,
                        "lost turn",
                        c -> new Sound(c) {
                            @Override
                            public Next next() {
                                Entity due = timeline.take();
                                if (due == null) {
                                    return timeline.alarmOrIdle();
                                }
                                return context.dice().chance(1, 4) ? context.loseTurn(due) : context.turn(due);
                            }
                        }),
                new Fault("puts a held turn off by a tick", Promise.HELD_TURNS, "it had not acted", c -> new Sound(c) {
                    @Override
                    public void setWait(Entity entity, Wait wait) {
                        super.setWait(entity, wait.position() == Wait.Position.LAST ? wait.in(1) : wait);
                    }
                }),
                new Fault("wakes a sleeper with no wait", Promise.NO_FREE_MOVES, "suspended", c -> new Sound(c) {
                    @Override
                    public void setWait(Entity entity, Wait wait) {
                        super.setWait(entity, wait.isKnown() && !timeline.contains(entity) ? wait.in(0) : wait);
                    }
                }),
                new Fault(
                        "gives points anew on the stairs",
                        Promise.NO_FREE_MOVES,
                        "down the stairs and back",
                        c -> new Sound(c) {
                            private final LongColumn acts = LongColumn.in(context, "acts");

                            /** Each has one quick act, and then only slow ones. */
                            @Override
                            long delay(Entity entity, Action action) {
                                acts.add(entity, 1);
                                return acts.get(entity) == 1 ? 1 : 10;
                            }
                        }));
    }

    private static List<Fault> inPlayingOn() {
        return List.of(
                new Fault(
                        "drops one whose turn goes on",
                        Promise.TURN_EDGES,
                        "had started, and did not end",
                        c -> new Sound(c) {
                            @Override
                            public void acted(Entity entity, Action action) {
                                if (action.kind().equals("move") && !action.endsTurn()) {
                                    context.continueTurn();
                                } else {
                                    super.acted(entity, action);
                                }
                            }
                        }),
                new Fault("has no world turns", Promise.ENDS, "world turn", c -> new Sound(c) {
                    @Override
                    void setUp() {}
                }),
                new Fault("drops whoever loses a turn", Promise.ENDS, "did not", c -> new Sound(c) {
                    @Override
                    public void acted(Entity entity, Action action) {
                        if (!action.isLost()) {
                            super.acted(entity, action);
                        }
                    }
                }),
                new Fault("refuses everyone", Promise.ENDS, "refuses a plain player", c -> new Sound(c) {
                    @Override
                    public void checkTraits(Entity entity, Traits traits) {
                        throw new BadTraitsException(SPEED, "is never right");
                    }
                }));
    }
}
