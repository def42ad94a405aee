package dev.kumite.assets.internal.moveset;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.moveset.MoveSetFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds move sets for the lab to offer. */
public final class MoveSetFolders {
    private static final int MAX_FOUND = 256;
    private static final int MAX_LISTED = 2000;

    private MoveSetFolders() {}

    /** Lists the sets in a folder and in the folders directly in it, by name, as far as they can be listed. */
    public static List<Path> in(Path folder) {
        return entries(folder).stream()
                .flatMap(entry -> Files.isDirectory(entry) ? entries(entry).stream() : Stream.of(entry))
                .filter(file -> AssetPath.of(file).extension().equals(MoveSetFiles.EXTENSION))
                .limit(MAX_FOUND)
                .toList();
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.limit(MAX_LISTED)
                    .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException unlisted) {
            return List.of();
        }
    }
}
