package dev.kumite.content.internal.text;

import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that appear in a folder together or not at all. They are written to a hidden folder, where they can be loaded and
 * checked, and then moved into place. Other files in the folder are left alone. Not thread-safe.
 */
public final class OutputFolder implements AutoCloseable {
    private interface Undo {
        void run() throws IOException;
    }

    private final Path folder;
    private final Path hidden;
    private final Set<String> names = new LinkedHashSet<>();
    private final Thread onExit = new Thread(this::discard);
    private boolean keepsOriginals;

    private OutputFolder(Path folder, Path hidden) {
        this.folder = folder;
        this.hidden = hidden;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /**
     * Starts on the files of a folder, which need not exist.
     *
     * @throws ProblemException if nothing can be written there
     */
    public static OutputFolder stage(Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new ProblemException(TextFiles.locate(existing), "this is a file, not a folder");
        }
        try {
            return new OutputFolder(folder, Files.createDirectory(existing.resolve("." + UUID.randomUUID() + ".tmp")));
        } catch (IOException e) {
            throw TextFiles.refusal(folder, "write", e);
        }
    }

    /** Writes a file as UTF-8, or writes it again. Its name may have folders, divided by {@code /}. */
    public void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a file, or writes it again. Its name may have folders, divided by {@code /}. */
    public void write(String name, byte[] bytes) {
        Path file = staged(name);
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw TextFiles.refusal(folder.resolve(name), "write", e);
        }
        names.add(name);
    }

    /** Returns where a file is until the commit. */
    public Path staged(String name) {
        Path root = hidden.resolve("new");
        Path file = root.resolve(name);
        if (!file.normalize().startsWith(root.normalize())) {
            throw new IllegalArgumentException(name + " is outside the folder");
        }
        return file;
    }

    /**
     * Refuses a name that the commit would refuse, so that long work need not start.
     *
     * @throws ProblemException if a folder has that name, or a file does and may not be replaced
     */
    public void requireFree(String name, boolean overwrite) {
        Path file = folder.resolve(name);
        if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new ProblemException(TextFiles.locate(file), "this folder is in the way of a file of that name");
        }
        if (!overwrite && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new ProblemException(TextFiles.locate(file), "it exists already; --force replaces it");
        }
    }

    /**
     * Moves every file into place.
     *
     * @param overwrite whether to replace files that are there
     * @throws ProblemException if one is in the way or cannot be moved. The folder is then as it was
     */
    public synchronized void commit(boolean overwrite) {
        names.forEach(name -> requireFree(name, overwrite));
        Deque<Undo> done = new ArrayDeque<>();
        for (String name : names) {
            try {
                place(name, done);
            } catch (IOException e) {
                undo(done);
                throw TextFiles.refusal(folder.resolve(name), "write", e);
            }
        }
    }

    private void place(String name, Deque<Undo> done) throws IOException {
        Path file = folder.resolve(name).toAbsolutePath();
        makeFolder(file.getParent(), done);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Path original = hidden.resolve("old").resolve(name);
            Files.createDirectories(original.getParent());
            Files.move(file, original);
            done.push(() -> Files.move(original, file));
        }
        Files.move(staged(name), file);
        done.push(() -> Files.delete(file));
    }

    private static void makeFolder(@Nullable Path wanted, Deque<Undo> done) throws IOException {
        if (wanted != null && !Files.isDirectory(wanted)) {
            makeFolder(wanted.getParent(), done);
            if (!Files.isDirectory(wanted)) { // As "new/.." now is.
                Files.createDirectory(wanted);
                done.push(() -> Files.delete(wanted));
            }
        }
    }

    private void undo(Deque<Undo> done) {
        try {
            for (Undo step : done) {
                step.run();
            }
        } catch (IOException e) {
            keepsOriginals = true;
            throw new ProblemException(
                    TextFiles.locate(folder),
                    "writing failed half way; the files that were replaced are in " + hidden.resolve("old"));
        }
    }

    /** Deletes what was not committed. */
    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook finds nothing left to delete.
        }
    }

    private synchronized void discard() {
        if (keepsOriginals) {
            return;
        }
        try (Stream<Path> files = Files.walk(hidden)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException gone) {
            // At worst a hidden folder stays behind, which is no reason to fail finished work.
        }
    }
}
