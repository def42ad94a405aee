package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import javax.imageio.ImageIO;

/** Files that appear whole or not at all: each is written under a temporary name, and then all are moved into place. */
final class OutputFiles {
    /** Writes one of the files. */
    interface Author {
        /** The temporary file does not exist yet. */
        void write(int index, Path temporary) throws IOException;
    }

    private OutputFiles() {}

    /** Refuses a file that is there, unless forced, and anything that is not a plain file. */
    static void requireFree(Path file, boolean force) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new ProblemException(TextFiles.locate(file), "this is a folder or a device; name a file");
        }
        if (!force && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new ProblemException(TextFiles.locate(file), "it exists already; --force replaces it");
        }
    }

    /** Draws a picture, once it is known that the file is free, and writes it as a PNG. */
    static void writePng(Path file, boolean force, Supplier<BufferedImage> picture) {
        System.setProperty("java.awt.headless", "true"); // Or Java2D would call on whatever display is named.
        write(List.of(file), force, (unused, temporary) -> {
            try (OutputStream out = Files.newOutputStream(temporary)) {
                ImageIO.write(picture.get(), "png", out);
            }
        });
    }

    static void write(List<Path> files, boolean force, Author author) {
        files.forEach(file -> requireFree(file, force));
        List<Path> temporaries = files.stream()
                .map(file -> file.resolveSibling("." + UUID.randomUUID() + ".tmp"))
                .toList();
        temporaries.forEach(temporary -> temporary.toFile().deleteOnExit()); // For Ctrl-C.
        int at = 0;
        try {
            for (; at < files.size(); at++) {
                Path folder = files.get(at).toAbsolutePath().getParent();
                if (folder != null && !Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
                author.write(at, temporaries.get(at));
            }
            for (at = 0; at < files.size(); at++) {
                if (force) {
                    Files.move(temporaries.get(at), files.get(at), StandardCopyOption.ATOMIC_MOVE);
                } else {
                    Files.move(temporaries.get(at), files.get(at));
                }
            }
        } catch (IOException e) {
            throw TextFiles.refusal(files.get(at), "write", e);
        } finally {
            temporaries.forEach(temporary -> temporary.toFile().delete());
        }
    }
}
