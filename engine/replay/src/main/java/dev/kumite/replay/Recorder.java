package dev.kumite.replay;

import dev.kumite.core.Simulation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a replay as its match runs, a whole chunk at a time, so that a crash loses at most the last few seconds.
 *
 * <p>It never throws for want of a disk: it warns once, stops, and lets the match go on. It allocates only when a chunk
 * ends. Not thread-safe.
 */
public final class Recorder implements AutoCloseable {
    /** The ticks in each chunk but the last, which is 300. */
    public static final int CHUNK_TICKS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        CHUNK_TICKS = 300;
    }

    private final Simulation game;
    private final Consumer<String> warn;
    private final ReplayWriter writer;
    private @Nullable OutputStream out;
    private boolean failed;
    private int snapshotChunks;
    private long lastHash;

    private interface Opener {
        OutputStream open() throws IOException;
    }

    private Recorder(Opener opener, ReplayInfo info, byte[] content, Simulation game, Consumer<String> warn) {
        if (game.tick() != 0 || game.playerCount() != info.playerIds().size()) {
            throw new IllegalArgumentException("a recording starts at tick 0, with an id for each player");
        }
        if (content.length > Chunk.MAX_INFLATED / 2) {
            throw new IllegalArgumentException("a replay's content has at most " + Chunk.MAX_INFLATED / 2 + " bytes");
        }
        this.game = game;
        this.warn = warn;
        lastHash = game.outcomeHash();
        var header = new Header(info, game.revision(), Header.inputBits(game.inputBits()), true, lastHash);
        try {
            out = opener.open();
        } catch (IOException e) {
            fail(Format.reason(e));
        }
        writer = new ReplayWriter(header, content, this::write);
    }

    /**
     * Starts recording to a new file, making its folder if need be. An existing file is never overwritten.
     *
     * @param content the bytes from which the game can build this simulation again
     * @param game at its tick 0
     * @param warn is told once, in words for a user, why the recording stopped. It is for the caller to name the file
     */
    public static Recorder start(Path file, ReplayInfo info, byte[] content, Simulation game, Consumer<String> warn) {
        Opener opener = () -> {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            return Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
        };
        return new Recorder(opener, info, content, game, warn);
    }

    /** Starts recording to a stream, which it flushes after each chunk and closes at the end. */
    public static Recorder start(
            OutputStream stream, ReplayInfo info, byte[] content, Simulation game, Consumer<String> warn) {
        return new Recorder(() -> stream, info, content, game, warn);
    }

    /** Makes this recorder also store a snapshot after every so many chunks, which speeds up seeking if a step is slow. */
    public Recorder withSnapshotsEvery(int chunks) {
        if (chunks < 1) {
            throw new IllegalArgumentException("snapshots come every 1 or more chunks, not " + chunks);
        }
        snapshotChunks = chunks;
        return this;
    }

    /**
     * Records the inputs of the step that the simulation has just taken, and does not keep the array. Online, that must be a
     * confirmed step.
     *
     * @throws IllegalStateException if a step was missed or is recorded twice, or there is not one input for each player
     */
    public void record(long[] inputs) {
        if (out == null) {
            return;
        }
        if (inputs.length != game.playerCount() || game.tick() != writer.ticks() + 1) {
            throw new IllegalStateException(
                    "record each step once, after it, with an input for each player; this is tick " + game.tick()
                            + " and " + writer.ticks() + " are recorded");
        }
        writer.tick(inputs);
        lastHash = game.outcomeHash();
        if (writer.ticks() % CHUNK_TICKS == 0) {
            endChunk();
        }
    }

    private void endChunk() {
        writer.checkpoint(lastHash);
        if (snapshotChunks > 0 && writer.ticks() / CHUNK_TICKS % snapshotChunks == 0 && writer.hasRoomForSnapshots()) {
            writer.snapshot(StoredState.of(game));
        }
        if (writer.isNearALimit(CHUNK_TICKS)) {
            close();
            fail("it has grown as long as a replay can be");
        }
    }

    /** Returns whether it has stopped early. What it had written can be {@linkplain ReplayFile#recover recovered}. */
    public boolean hasFailed() {
        return failed;
    }

    /** Ends the file at the last tick recorded, whatever has become of the simulation since. */
    @Override
    public void close() {
        if (out != null) {
            writer.finish(lastHash);
            release();
        }
    }

    private void write(byte[] bytes) {
        try {
            if (out != null) {
                out.write(bytes);
                out.flush();
            }
        } catch (IOException e) {
            fail(Format.reason(e));
            release();
        }
    }

    private void release() {
        OutputStream open = out;
        out = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            fail(Format.reason(e));
        }
    }

    private void fail(String reason) {
        if (!failed) {
            failed = true;
            warn.accept("The match is not being recorded: " + reason);
        }
    }
}
