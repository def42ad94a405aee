package dev.kumite.content.watch;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The files on disk that a load read or looked for, each as it was just before. Every reader of content {@linkplain #note
 * notes} its files, so a trail needs no list of what may name what. Bundled content leaves none. Not thread-safe.
 */
public final class FileTrail {
    private static final ThreadLocal<FileTrail> FOLLOWED = new ThreadLocal<>();

    private final Map<Path, Stamp> stamps = new LinkedHashMap<>();

    /** Starts with no files. */
    public FileTrail() {}

    /** For a reader that is about to open or look for a file: adds it to the trail of this thread's load, if it has one. */
    public static void note(Path file) {
        FileTrail trail = FOLLOWED.get();
        if (trail != null) {
            trail.stamps.computeIfAbsent(file, Stamp::of);
        }
    }

    /** Runs a load on this thread, and adds its files even if it fails. Any load that it is part of gets them too. */
    public <T> T follow(Supplier<T> load) {
        FileTrail outer = FOLLOWED.get();
        FOLLOWED.set(this);
        try {
            return load.get();
        } finally {
            FOLLOWED.set(outer);
            repeat();
        }
    }

    /** For a cache that spares a load: adds these files to the trail of this thread's load, as if they had been read. */
    public void repeat() {
        FileTrail trail = FOLLOWED.get();
        if (trail != null) {
            trail.add(this);
        }
    }

    /** Returns the files that were there, in the order that they were first read. */
    public List<Path> files() {
        return stamps.keySet().stream()
                .filter(file -> !Stamp.NONE.equals(stamps.get(file)))
                .toList();
    }

    /** Reads the disk, and returns whether every file is as it was. */
    public boolean isCurrent() {
        return changedIn(now()).isEmpty();
    }

    /** Returns the same files as they are now. */
    FileTrail now() {
        var now = new FileTrail();
        stamps.keySet().forEach(file -> now.stamps.put(file, Stamp.of(file)));
        return now;
    }

    List<Path> changedIn(FileTrail later) {
        return stamps.entrySet().stream()
                .filter(file -> !file.getValue().equals(later.stamps.get(file.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    void add(FileTrail other) {
        other.stamps.forEach(stamps::putIfAbsent);
    }
}
