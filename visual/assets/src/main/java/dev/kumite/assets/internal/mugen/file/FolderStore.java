package dev.kumite.assets.internal.mugen.file;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A folder on disk. A path is matched against what the folder lists, and so can name nothing else. */
final class FolderStore implements Store {
    private static final int MAX_DEPTH = 4;

    private final Path top;

    FolderStore(Path top) {
        this.top = top;
    }

    @Override
    public List<List<String>> defs() {
        try (Stream<Path> files = Files.walk(top.toRealPath(), MAX_DEPTH)) {
            int skipped = top.toRealPath().getNameCount();
            return files.limit(MAX_FILES)
                    .filter(file -> Store.isDef(nameOf(file)) && !Files.isDirectory(file))
                    .map(file -> IntStream.range(skipped, file.getNameCount())
                            .mapToObj(i -> file.getName(i).toString())
                            .toList())
                    .toList();
        } catch (UncheckedIOException e) {
            throw TextFiles.refusal(top, "list", Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw TextFiles.refusal(top, "list", e);
        }
    }

    @Override
    public Optional<CharacterFile> find(List<String> folder, List<String> path) {
        try {
            Optional<Path> home = descend(top, folder);
            Optional<Path> file = home.isEmpty() ? home : descend(home.get(), path);
            if (file.isEmpty() || !Files.isRegularFile(file.get())) {
                return Optional.empty();
            }
            String name = home.get().relativize(file.get()).toString().replace('\\', '/');
            return Optional.of(CharacterFile.of(file.get(), name));
        } catch (IOException e) {
            throw TextFiles.refusal(top, "list", e);
        }
    }

    private static Optional<Path> descend(Path start, List<String> names) throws IOException {
        Path at = start;
        for (String name : names) {
            Optional<Path> child = child(at, name).filter(Files::exists);
            if (child.isEmpty()) {
                return child;
            }
            at = child.get();
            if (!at.toRealPath().startsWith(start.toRealPath())) {
                throw new ProblemException(
                        TextFiles.locate(at),
                        "this is a link that leaves the character's folder; put a copy in its place");
            }
        }
        return Optional.of(at);
    }

    /** Where names differ only in case, the exact one wins, and then the first in order. */
    private static Optional<Path> child(Path folder, String name) throws IOException {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        String wanted = Store.folded(name);
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> Store.folded(nameOf(file)).equals(wanted))
                    .min(Comparator.comparing((Path file) -> !nameOf(file).equals(name))
                            .thenComparing(FolderStore::nameOf));
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    @Override
    public void close() {}
}
