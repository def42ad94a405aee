package dev.kumite.lobby.internal;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A triple buffer. One thread fills a value and publishes it; another reads the newest whole one. Neither waits or
 * allocates.
 */
public final class Exchange<T> {
    private static final int INDEX = 3;
    private static final int FRESH = 4;

    private final List<T> values;
    private final AtomicInteger middle = new AtomicInteger(1);
    private int writing;
    private int reading = 2;
    private boolean everPublished;

    /** Makes its three values. */
    public Exchange(Supplier<T> maker) {
        values = List.of(maker.get(), maker.get(), maker.get());
    }

    /** Returns the value to fill, all of which is out of date. For the writer. */
    public T draft() {
        return values.get(writing);
    }

    /** Hands the draft over. For the writer. */
    public void publish() {
        writing = middle.getAndSet(writing | FRESH) & INDEX;
    }

    /** Returns the newest value, which is the reader's until it asks again, or null before the first. */
    public @Nullable T newest() {
        if ((middle.get() & FRESH) != 0) {
            reading = middle.getAndSet(reading) & INDEX;
            everPublished = true;
        }
        return everPublished ? values.get(reading) : null;
    }
}
