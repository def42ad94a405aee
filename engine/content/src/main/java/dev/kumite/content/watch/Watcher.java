package dev.kumite.content.watch;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a load again, on a thread of its own, whenever one of its files is saved. It compares the files by their paths
 * twenty times a second, so it does not matter how an editor saves or on what kind of disk.
 *
 * <p>One thread {@linkplain #poll polls} it, which allocates only to start the looking thread. It looks only while it is being polled, and so needs no closing.
 *
 * @param <T> what the load makes
 */
public final class Watcher<T> {
    /** A refusal waits this many looks, since a file is often missing or empty for a moment while it is saved. */
    static final int LOOKS_BEFORE_REFUSAL = 4;

    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final int LOOKS_UNASKED = 40;

    /** How a load went. Immutable, if what was loaded is. */
    public sealed interface News<T> permits Outcome {
        /** Returns what was loaded, or null if the load was refused. */
        @Nullable
        T loaded();

        /** Returns why it was refused, or nothing. */
        List<Problem> problems();

        /** Returns the files whose change brought it about. */
        List<Path> saved();

        /** Returns the latest of those files' times as it began, in milliseconds since 1970. */
        long savedMillis();
    }

    record Outcome<T>(@Nullable T loaded, List<Problem> problems, List<Path> saved, long savedMillis)
            implements News<T> {}

    private final Supplier<T> load;
    private final boolean hasFiles;
    private final AtomicReference<@Nullable News<T>> news = new AtomicReference<>();
    private volatile boolean asked;
    private @Nullable Thread looker;

    // These are the looking thread's.
    private FileTrail loaded;
    private FileTrail seen;
    private @Nullable News<T> refusal;
    private int quietLooks;

    /**
     * Starts from a load that has been done.
     *
     * @param trail is that load's, and is now the watcher's
     * @param load does it again, from any thread. It never returns null, and may throw {@link ProblemException}
     */
    public Watcher(FileTrail trail, Supplier<T> load) {
        this.load = load;
        hasFiles = !trail.files().isEmpty();
        loaded = trail;
        seen = trail;
    }

    /** Returns the next news once, or null. It never waits. After two seconds with no call, looking stops until the next. */
    public @Nullable News<T> poll() {
        asked = true;
        if (hasFiles && (looker == null || !looker.isAlive())) {
            looker = new Thread(this::lookWhileAsked, "kumite-watcher");
            looker.setDaemon(true);
            looker.start();
        }
        return news.getAndSet(null);
    }

    private void lookWhileAsked() {
        for (int unasked = 0; unasked < LOOKS_UNASKED; unasked = asked ? 0 : unasked + 1) {
            asked = false;
            lookAndPost();
            LockSupport.parkNanos(LOOK_NANOS);
        }
    }

    /** Waits until the last news is taken, since a refusal must not replace a good version that nobody has seen. */
    void lookAndPost() {
        if (news.get() == null) {
            news.set(look());
        }
    }

    /** Loads once the files have changed and then stayed as they are from one look to the next. */
    @Nullable
    News<T> look() {
        FileTrail now = loaded.now();
        quietLooks = seen.changedIn(now).isEmpty() ? Math.min(quietLooks + 1, LOOKS_BEFORE_REFUSAL) : 0;
        seen = now;
        List<Path> saved = loaded.changedIn(now);
        if (!saved.isEmpty()) {
            return quietLooks == 0 ? null : reload(saved);
        }
        News<T> due = quietLooks == LOOKS_BEFORE_REFUSAL ? refusal : null;
        if (due != null) {
            refusal = null;
        }
        return due;
    }

    private @Nullable News<T> reload(List<Path> saved) {
        var trail = new FileTrail();
        News<T> outcome = attempt(trail, saved);
        if (!trail.isCurrent()) {
            return null; // It may have read half of another save, which the next looks will find.
        }
        boolean refused = outcome.loaded() == null;
        if (refused) {
            trail.add(seen); // It stopped short of some files.
        }
        loaded = trail;
        seen = trail;
        refusal = refused ? outcome : null;
        return refused ? null : outcome;
    }

    private News<T> attempt(FileTrail trail, List<Path> saved) {
        long millis = saved.stream()
                .mapToLong(file -> file.toFile().lastModified())
                .max()
                .orElseThrow();
        try {
            return new Outcome<>(trail.follow(load), List.of(), saved, millis);
        } catch (ProblemException refused) {
            return new Outcome<>(null, refused.problems(), saved, millis);
        } catch (RuntimeException fault) {
            var problem = new Problem(Location.of(saved.get(0).toString()), "loading it failed with " + fault);
            return new Outcome<>(null, List.of(problem), saved, millis);
        }
    }
}
