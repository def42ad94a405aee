package dev.kumite.view.sound;

/**
 * A sound or a piece of music. Two that are equal are loaded once, and {@code toString} names it in warnings. Speakers
 * load it on a thread of their own, so it must be thread-safe. It may gain default methods.
 */
public interface Audible {
    /** Returns {@code wav}, {@code ogg} or {@code mp3}. */
    default String format() {
        return "wav";
    }

    /**
     * Returns a whole file of that format. It may be slow, and any thread may call it.
     *
     * @throws dev.kumite.core.problem.ProblemException if it cannot be read
     */
    byte[] bytes();
}
