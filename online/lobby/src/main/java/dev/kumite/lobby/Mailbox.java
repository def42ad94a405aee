package dev.kumite.lobby;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A queue of limited length from one thread to another, on which neither waits. */
final class Mailbox<T> {
    private static final int CAPACITY = 1024;

    private final Queue<T> letters = new ConcurrentLinkedQueue<>();
    private final AtomicInteger size = new AtomicInteger();

    /** Adds a letter, unless it is full. */
    boolean add(T letter) {
        if (size.get() >= CAPACITY) {
            return false;
        }
        size.incrementAndGet();
        return letters.add(letter);
    }

    @Nullable
    T next() {
        T letter = letters.poll();
        if (letter != null) {
            size.decrementAndGet();
        }
        return letter;
    }
}
