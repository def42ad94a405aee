package dev.kumite.assets.sound;

import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.Location;
import dev.kumite.view.sound.Audible;
import dev.kumite.view.sound.CueFiles;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a cue's WAV, OGG or MP3 file beside the content that names it. Content that has no file of its own, as in a replay,
 * can name none. Nothing is read until the sound is loaded, which is also when a file that is missing or over 64 MB is
 * reported. Finding allocates. Immutable.
 */
public final class SoundFiles implements CueFiles {
    /** A compressed file is ten times the size once it is loaded. */
    private static final int MAX_BYTES = 64 << 20;

    private static final Pattern FILE_NAME = Pattern.compile("(?is).+\\.(wav|ogg|mp3)");

    private final ClassLoader loader;

    /** Takes the class loader that has the bundled content. */
    public SoundFiles(ClassLoader loader) {
        this.loader = loader;
    }

    @Override
    public Optional<Audible> find(Location place, String written) {
        if (!FILE_NAME.matcher(written).matches()) {
            return Optional.empty();
        }
        return AssetPath.holding(place, loader).map(content -> new SoundFile(content, written));
    }

    private record SoundFile(AssetPath content, String written) implements Audible {
        @Override
        public String format() {
            return written.substring(written.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        }

        @Override
        public byte[] bytes() {
            return content.resolve(written).bytes(MAX_BYTES);
        }

        @Override
        public String toString() {
            return written + " in " + content;
        }
    }
}
