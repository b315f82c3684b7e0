package example.energy;

import dev.turnwheel.*;
import dev.turnwheel.spi.*;

/** Each tick everyone gains energy. Whoever has 100 acts, and pays for the action. */
public final class Energy implements Ruleset {
    static final Key<Integer> SPEED = Key.ofInt("energy.speed", 1, 1000, "Energy gained each tick (default 10)");

    @Override
    public Rulebook rulebook() {
        return Rulebook.of(Ruleset.API, "energy", "Gain energy each tick, and act at 100")
                .withActorKeys(SPEED)
                .withPolicy("ties", "Most energy first, then first ready");
    }

    @Override
    public Scheduler newScheduler(Context context) {
        Derived<Long> speed =
                context.derive(traits -> Math.max(1, traits.speed(SPEED, 10).floor()));
        LongColumn energy = LongColumn.in(context, "energy");
        Ranking ready = Ranking.in(context, "ready");
        context.worldTurnEvery(10);

        return new Scheduler() {
            @Override
            public void join(Entity entity) {
                gain(entity, entity.role() == Role.PLAYER ? 100 : 0);
            }

            @Override
            public Next next() {
                while (context.now() < context.nextAlarm()) {
                    Entity first = ready.take();
                    if (first != null) {
                        return context.turn(first);
                    }
                    context.advanceTo(context.now() + 1);
                    context.forEachEntity(entity -> gain(entity, speed.of(entity)));
                }
                return context.alarm();
            }

            @Override
            public void acted(Entity entity, Action action) {
                gain(entity, -action.cost());
            }

            @Override
            public void arrive(Entity entity, Traits luggage) {
                if (entity.role() == Role.PLAYER) {
                    ready.put(entity, Long.MAX_VALUE);
                }
            }

            private void gain(Entity entity, long amount) {
                if (energy.add(entity, amount) >= 100) {
                    ready.put(entity, energy.get(entity));
                }
            }
        };
    }
}
