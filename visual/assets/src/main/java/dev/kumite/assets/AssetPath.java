package dev.kumite.assets;

import dev.kumite.content.SpecFiles;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file of the user's, or one that is bundled on the class path. Reading throws {@link ProblemException}. Immutable. */
public final class AssetPath {
    /** The largest file of bytes. */
    public static final int MAX_BYTES = 256 << 20;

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

    /** Returns the file in which a piece of content was written, or empty if it came from Java or from a replay. */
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

    /** Returns the file that this one means by a path that is written in it. */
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

    /** Returns what follows the last dot of its name, in lower case. */
    public String extension() {
        String name = String.valueOf(path.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** Reads it as YAML of a shape. */
    public <K> Spec<K> yaml(Shape<K> shape) {
        try (InputStream in = open()) {
            return SpecFiles.read(
                    shape, TextFiles.read(in, location()), location().file());
        } catch (IOException e) {
            throw TextFiles.refusal(path, "read", e);
        }
    }

    /** Reads all of it. */
    public byte[] bytes() {
        try (InputStream in = open()) {
            if (loader == null && Files.size(path) > MAX_BYTES) {
                throw new ProblemException(
                        location(), "the file is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw TextFiles.refusal(path, "read", e);
        }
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
