package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Copies and zips folders. Links are followed, and hidden files, such as {@code .git}, are left out. */
final class FileTrees {
    private FileTrees() {}

    static void copy(Path from, Path to) throws IOException {
        for (Path file : files(from)) {
            Files.copy(from.resolve(file), place(to, file));
        }
    }

    /** Zips a folder under a name, which is also that of the one file that unpacks as executable. Returns the zip. */
    static Path zip(Path folder, String name, Path zip) throws IOException {
        try (FileSystem archive =
                FileSystems.newFileSystem(zip, Map.of("create", true, "enablePosixFileAttributes", true))) {
            for (Path file : files(folder)) {
                Path entry = Files.copy(folder.resolve(file), place(archive.getPath(name), file));
                String mode = file.toString().equals(name) ? "rwxr-xr-x" : "rw-r--r--";
                Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString(mode));
            }
        }
        return zip;
    }

    /** Returns the paths from a folder to the files under it, in order. */
    static List<Path> files(Path folder) {
        Path root = folder.toAbsolutePath().normalize();
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(Files::isRegularFile)
                    .map(root::relativize)
                    .filter(file -> !isHidden(file))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw TextFiles.refusal(folder, "list", e);
        } catch (UncheckedIOException e) {
            throw TextFiles.refusal(folder, "list", Objects.requireNonNull(e.getCause()));
        }
    }

    private static boolean isHidden(Path file) {
        return StreamSupport.stream(file.spliterator(), false)
                .anyMatch(part -> part.toString().startsWith("."));
    }

    /** Goes by names, since the two paths may be of different file systems. */
    private static Path place(Path root, Path file) throws IOException {
        Path place = root;
        for (Path part : file) {
            place = Files.createDirectories(place).resolve(part.toString());
        }
        return place;
    }
}
