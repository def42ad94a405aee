package dev.kumite.gdx.sound;

import com.badlogic.gdx.Audio;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.view.sound.Audible;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads each sound once, on a thread of its own. Music is decoded whole, like any sound: libGDX streams inside its main loop,
 * where a file that is damaged part of the way through would end the game.
 */
final class Shelf implements Disposable {
    private static final int CLOSING_SECONDS = 5;

    private final Consumer<String> warnings;
    private final Set<Audible> ordered = new LinkedHashSet<>();
    private final Map<Audible, Sound> loaded = new HashMap<>();
    private final Queue<Runnable> arrivals = new ConcurrentLinkedQueue<>();
    private final ExecutorService loader = Executors.newSingleThreadExecutor(work -> {
        var thread = new Thread(work, "sound loader");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Audio audio;
    private int arrived;

    Shelf(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    void open(Audio opened) {
        audio = opened;
        ordered.forEach(this::fetch);
    }

    void order(Audible audible) {
        if (ordered.add(audible)) {
            fetch(audible);
        }
    }

    @Nullable
    Sound get(Audible audible) {
        return loaded.get(audible);
    }

    boolean isLoading() {
        return arrived + arrivals.size() < ordered.size();
    }

    void collect() {
        for (Runnable arrival = arrivals.poll(); arrival != null; arrival = arrivals.poll()) {
            arrived++;
            arrival.run();
        }
    }

    private void fetch(Audible audible) {
        Audio device = audio;
        if (device != null) {
            loader.execute(() -> arrivals.add(load(device, audible)));
        }
    }

    /** Returns what to do about it on libGDX's thread. */
    private Runnable load(Audio device, Audible audible) {
        String reason;
        try {
            Sound sound = device.newSound(new InMemory(audible.format(), audible.bytes()));
            return () -> loaded.put(audible, sound);
        } catch (ProblemException refusal) {
            reason = refusal.getMessage();
        } catch (RuntimeException e) {
            reason = "it is damaged, or is not " + audible.format().toUpperCase(Locale.ROOT) + " that can be decoded";
        } catch (OutOfMemoryError e) {
            reason = "it is too long to fit in memory";
        }
        String warning = Wording.plain("cannot play " + audible + ": " + reason);
        return () -> warnings.accept(warning);
    }

    @Override
    public void dispose() {
        audio = null;
        loader.shutdownNow();
        try {
            // The device must outlive a sound that is being handed to it.
            loader.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        collect();
        loaded.values().forEach(Sound::dispose);
        loaded.clear();
    }

    /** Bytes in the guise of a file, which is all that libGDX loads. */
    private static final class InMemory extends FileHandle {
        private final byte[] bytes;

        InMemory(String format, byte[] bytes) {
            super("sound." + format, Files.FileType.Classpath);
            this.bytes = bytes;
        }

        @Override
        public InputStream read() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public long length() {
            return bytes.length;
        }
    }
}
