package dev.turnwheel.event;

import static java.util.Objects.requireNonNull;

import dev.turnwheel.internal.ListenerChange;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells one part of a game what happened in another.
 *
 * <pre>{@code
 * bus.subscribe(Hit.class, hit -> log.add(hit.victim() + " is hit"));
 * bus.post(new Hit(rat));
 * }</pre>
 *
 * <p>A listener hears its type and every subtype. Listeners are called on the posting thread, by falling
 * priority and then in order of subscription. An event posted during delivery waits until the earlier ones have reached everyone. A listener that
 * subscribes during delivery hears events from the next one on; one that leaves hears no more.
 *
 * <p>If a listener throws, the others still hear the event and the waiting events are still delivered. The outermost
 * {@link #post} then throws the first exception, with later ones suppressed in it.
 *
 * <p>A bus is not thread-safe.
 */
public final class EventBus {
    private static final int MAX_CHAIN = 10_000_000;

    private final Set<Listener<?>> listeners = new LinkedHashSet<>();
    /** For each class that has been posted or asked about. */
    private final IdentityHashMap<Class<?>, Audience> audiences = new IdentityHashMap<>();

    private final ArrayDeque<Object> waiting = new ArrayDeque<>();
    /** The class last posted and its audience. Spared the look-up, a post to three listeners takes 20 ns, not 24. */
    private @Nullable Class<?> lastType;

    private Audience lastAudience = new Audience();
    private @Nullable Listener<?> watcher;

    private boolean delivering;
    private @Nullable Throwable failure;

    /** Makes a bus with no listeners. */
    public EventBus() {}

    /** Calls {@code listener} with each later event that is a {@code type}. Subscribing twice hears it twice. */
    public <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener) {
        return subscribe(type, 0, listener);
    }

    /** Does the same with a priority other than 0. Higher ones hear first, and equal ones in order of subscription. */
    public <E> Subscription subscribe(Class<E> type, int priority, Consumer<? super E> listener) {
        Listener<E> added =
                new Listener<>(requireNonNull(type, "type"), priority, requireNonNull(listener, "listener"));
        if (type == ListenerChange.class) {
            watcher = added;
        } else {
            change(added, Set::add);
        }
        return added;
    }

    /** Says whether anyone would hear an event of this class, so that a costly one need not be built. */
    public boolean isHeard(Class<?> type) {
        return !listeners.isEmpty() && audience(type).anyone;
    }

    /**
     * Delivers an event, or queues it if another is being delivered.
     *
     * @throws IllegalStateException if listeners answer one event with more than ten million others, which are dropped
     */
    public void post(Object event) {
        requireNonNull(event, "event");
        if (delivering) {
            waiting.add(event);
            return;
        }
        delivering = true;
        try {
            deliver(event);
            if (!waiting.isEmpty()) {
                deliverWaiting();
            }
        } finally {
            delivering = false;
        }
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            EventBus.<RuntimeException>rethrow(thrown);
        }
    }

    private void deliverWaiting() {
        for (int chain = 0; !waiting.isEmpty(); chain++) {
            if (chain == MAX_CHAIN) {
                fail(new IllegalStateException("Listeners keep posting events in answer to each other, such as a "
                        + waiting.element().getClass().getName() + ". Break the loop."));
                waiting.clear();
                return;
            }
            deliver(waiting.remove());
        }
    }

    private void deliver(Object event) {
        if (event.getClass() != lastType) {
            lastType = event.getClass();
            lastAudience = audience(lastType);
        }
        for (Listener<?> listener : lastAudience.inOrder()) {
            try {
                listener.hear(event);
            } catch (Throwable thrown) {
                fail(thrown);
            }
        }
    }

    /** Adds or removes a listener. It touches only the audiences that it is in, and none of their other members. */
    private void change(Listener<?> listener, BiConsumer<Set<Listener<?>>, Listener<?>> how) {
        how.accept(listeners, listener);

        audiences.forEach((type, audience) -> {
            if (listener.type.isAssignableFrom(type)) {
                audience.change(listener, how);
            }
        });
        if (watcher != null) {
            watcher.hear(ListenerChange.HAPPENED);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    private void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown) {
            failure.addSuppressed(thrown);
        }
    }

    private Audience audience(Class<?> type) {
        Audience known = audiences.get(type);
        return known == null ? gather(type) : known;
    }

    private Audience gather(Class<?> type) {
        Audience audience = new Audience();
        for (Listener<?> listener : listeners) {
            if (listener.type.isAssignableFrom(type)) {
                audience.change(listener, Set::add);
            }
        }
        audiences.put(type, audience);
        return audience;
    }

    /** Throws it as it is: a listener written in another JVM language may throw a checked exception. */
    @SuppressWarnings("unchecked")
    private static <X extends Throwable> void rethrow(Throwable thrown) throws X {
        throw (X) thrown;
    }

    /** Those who hear one class of event. */
    private static final class Audience {
        private final Set<Listener<?>> members = new LinkedHashSet<>();
        /** Never changed once made, so a delivery goes on with those it began with. */
        private Listener<?> @Nullable [] sorted;

        boolean anyone;

        void change(Listener<?> listener, BiConsumer<Set<Listener<?>>, Listener<?>> how) {
            how.accept(members, listener);
            anyone = !members.isEmpty();
            sorted = null;
        }

        Listener<?>[] inOrder() {
            if (sorted == null) {
                sorted = members.toArray(new Listener<?>[0]);
                Arrays.sort(sorted, (a, b) -> Integer.compare(b.priority, a.priority));
            }
            return sorted;
        }
    }

    private final class Listener<E> implements Subscription {
        private final Class<E> type;
        private final int priority;
        private final Consumer<? super E> consumer;
        private boolean closed;

        Listener(Class<E> type, int priority, Consumer<? super E> consumer) {
            this.priority = priority;
            this.type = type;
            this.consumer = consumer;
        }

        @SuppressWarnings("unchecked") // The audience was picked by type.
        void hear(Object event) {
            if (!closed) {
                consumer.accept((E) event);
            }
        }

        @Override
        public void close() {
            closed = true;
            change(this, Set::remove);
        }
    }
}
