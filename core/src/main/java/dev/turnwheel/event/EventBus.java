package dev.turnwheel.event;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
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
 * <p>A listener hears its type and every subtype. Listeners are called on the posting thread, in order of
 * subscription. An event posted during delivery waits until the earlier ones have reached everyone. A listener that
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
    private final IdentityHashMap<Class<?>, Listener<?>[]> audiences = new IdentityHashMap<>();
    private final ArrayDeque<Object> waiting = new ArrayDeque<>();
    /** The class last posted and its audience, which spares a run of like events the look-up. */
    private @Nullable Class<?> lastType;

    private Listener<?>[] lastAudience = {};
    /** Read on every turn of a clock, and two loads nearer than the set's own size. */
    private boolean anyone;

    private boolean delivering;
    private @Nullable Throwable failure;

    /** Makes a bus with no listeners. */
    public EventBus() {}

    /** Calls {@code listener} with each later event that is a {@code type}. Subscribing twice hears it twice. */
    public <E> Subscription subscribe(Class<E> type, Consumer<? super E> listener) {
        Listener<E> added = new Listener<>(requireNonNull(type, "type"), requireNonNull(listener, "listener"));
        listeners.add(added);
        listenersChanged();
        return added;
    }

    /** Says whether anyone would hear an event of this class, so that a costly one need not be built. */
    public boolean isHeard(Class<?> type) {
        return anyone && audience(type).length > 0;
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
        for (Listener<?> listener : lastAudience) {
            try {
                listener.hear(event);
            } catch (Throwable thrown) {
                fail(thrown);
            }
        }
    }

    private void listenersChanged() {
        audiences.clear();
        lastType = null;
        anyone = !listeners.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    private void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown) {
            failure.addSuppressed(thrown);
        }
    }

    private Listener<?>[] audience(Class<?> type) {
        Listener<?>[] known = audiences.get(type);
        if (known == null) {
            known = listeners.stream()
                    .filter(l -> l.type.isAssignableFrom(type))
                    .toArray(Listener<?>[]::new);
            audiences.put(type, known);
        }
        return known;
    }

    /** Throws it as it is: a listener written in another JVM language may throw a checked exception. */
    @SuppressWarnings("unchecked")
    private static <X extends Throwable> void rethrow(Throwable thrown) throws X {
        throw (X) thrown;
    }

    private final class Listener<E> implements Subscription {
        private final Class<E> type;
        private final Consumer<? super E> consumer;
        private boolean closed;

        Listener(Class<E> type, Consumer<? super E> consumer) {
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
            listeners.remove(this);
            listenersChanged();
        }
    }
}
