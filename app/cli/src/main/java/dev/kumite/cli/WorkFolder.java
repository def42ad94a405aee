package dev.kumite.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A hidden folder beside a result, so that the result can be moved into place whole. Closing it, or Ctrl-C, deletes it. */
final class WorkFolder implements AutoCloseable {
    private final Path folder;
    private final Thread onCtrlC;

    WorkFolder(Path result) throws IOException {
        Path parent = result.toAbsolutePath().resolveSibling("");
        Path made = Files.createTempDirectory(
                Files.isDirectory(parent) ? parent : Files.createDirectories(parent), ".kumite-");
        folder = made;
        onCtrlC = new Thread(() -> delete(made.toFile()));
        Runtime.getRuntime().addShutdownHook(onCtrlC);
    }

    Path resolve(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() {
        delete(folder.toFile());
        try {
            Runtime.getRuntime().removeShutdownHook(onCtrlC);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook then finds nothing to delete.
        }
    }

    private static void delete(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (int i = 0; inside != null && i < inside.length; i++) {
            delete(inside[i]);
        }
        file.delete();
    }
}
