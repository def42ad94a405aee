package dev.kumite.assets;

import dev.kumite.assets.internal.Loading;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file on disk, or a resource on the class path. Two are equal if they have one path, as it is spelt, and one class loader.
 * Immutable.
 */
public final class AssetPath {
    private static final int MAX_BYTES = 256 << 20;

    /** A channel copies each read through native memory of the same size. */
    private static final int BYTES_A_READ = 1 << 20;

    private final Path path;
    private final @Nullable ClassLoader loader;

    private AssetPath(Path path, @Nullable ClassLoader loader) {
        this.path = path;
        this.loader = loader;
    }

    /** Returns a file on disk. */
    public static AssetPath of(Path file) {
        return new AssetPath(file, null);
    }

    /** Returns a resource, such as {@code kumite/fighters/asha.yaml}. */
    public static AssetPath bundled(ClassLoader loader, String resource) {
        return new AssetPath(Path.of(resource), loader);
    }

    /**
     * Returns the file in which a piece of content was written: one on disk, or else a resource of the loader's. It is empty
     * if there is neither, as for content that came from Java or from a replay.
     */
    public static Optional<AssetPath> holding(Location place, ClassLoader loader) {
        if (place.file().isEmpty()) {
            return Optional.empty();
        }
        Path file = TextFiles.path(place.file());
        if (Files.isRegularFile(file)) {
            return Optional.of(of(file));
        }
        return Optional.of(bundled(loader, place.file())).filter(AssetPath::exists);
    }

    /**
     * Returns the file that this one means by a path that is written in it, with slashes or backslashes. The path may be absolute or
     * climb out of the folder.
     *
     * @throws ProblemException if no file can have that name
     */
    public AssetPath resolve(String written) {
        return new AssetPath(
                path.resolveSibling(TextFiles.path(written.replace('\\', '/'))).normalize(), loader);
    }

    /** Returns whether there is such a file. */
    public boolean exists() {
        if (loader != null) {
            return loader.getResource(resource()) != null;
        }
        FileTrail.note(path);
        return Files.isRegularFile(path);
    }

    /** Returns the place that problems show. */
    public Location location() {
        return loader == null ? TextFiles.locate(path) : Location.of(resource());
    }

    /** Returns what follows the last dot of its name, in lower case, or empty if it has no dot. */
    public String extension() {
        String name = String.valueOf(path.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /**
     * Reads all of it into a new array.
     *
     * @throws ProblemException if it cannot be read, or is over 256 MB
     */
    public byte[] bytes() {
        return bytes(MAX_BYTES);
    }

    /**
     * Reads all of it into a new array. A file on disk that is too large is refused unread.
     *
     * @throws ProblemException if it cannot be read, or has more bytes than this
     */
    public byte[] bytes(int maxBytes) {
        return Loading.at(location(), () -> {
            try (InputStream in = open()) {
                if (loader == null) {
                    return read(in, Files.size(path), maxBytes);
                }
                byte[] bytes = in.readNBytes(maxBytes);
                if (in.read() >= 0) {
                    throw tooLarge(maxBytes);
                }
                return bytes;
            } catch (IOException e) {
                throw TextFiles.refusal(path, "read", e);
            }
        });
    }

    private byte[] read(InputStream in, long size, int maxBytes) throws IOException {
        if (size > maxBytes) {
            throw tooLarge(maxBytes);
        }
        byte[] bytes = new byte[(int) size];
        for (int at = 0; at < bytes.length; ) {
            int read = in.read(bytes, at, Math.min(BYTES_A_READ, bytes.length - at));
            if (read < 0) {
                return Arrays.copyOf(bytes, at);
            }
            at += read;
        }
        return bytes;
    }

    private ProblemException tooLarge(int maxBytes) {
        String limit = maxBytes % (1 << 20) == 0 ? (maxBytes >> 20) + " MB" : maxBytes + " bytes";
        return new ProblemException(location(), "the file is larger than the limit of " + limit);
    }

    private InputStream open() throws IOException {
        if (loader == null && !exists() && Files.exists(path)) {
            throw new ProblemException(location(), "this is a folder or a device, not a file");
        }
        InputStream in = loader == null ? Files.newInputStream(path) : loader.getResourceAsStream(resource());
        if (in == null) {
            throw new NoSuchFileException(resource());
        }
        return in;
    }

    private String resource() {
        return path.toString().replace('\\', '/');
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AssetPath that && path.equals(that.path) && loader == that.loader;
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return location().file();
    }
}
