package dev.kumite.replay;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;

/**
 * Reads and writes {@code V2RF}, the format of whole replays. To write one as a match runs, use a {@link Recorder}.
 * Thread-safe.
 */
public final class ReplayFile {
    /** What the names of replay files end in. */
    public static final String EXTENSION = ".kumite";

    private ReplayFile() {}

    /**
     * Reads a file.
     *
     * @throws ProblemException naming the file, if it cannot be read or is not a whole replay
     */
    public static Replay read(Path file) {
        var problems = new Problems();
        Optional<Replay> replay =
                problems.attempt(Location.of(Wording.plain(file.toString())), () -> decode(Format.readFile(file)));
        problems.throwIfAny();
        return replay.orElseThrow();
    }

    /**
     * Reads a file's bytes.
     *
     * @throws ProblemException if they are not a whole replay
     */
    public static Replay decode(byte[] bytes) {
        return new ReplayReader(bytes).readWhole();
    }

    /**
     * Reads every complete chunk of a file that was cut short, as a whole replay of the match up to there.
     *
     * @throws ProblemException if not even its header and content are complete
     */
    public static Replay recover(byte[] bytes) {
        return new ReplayReader(bytes).readCompleteChunks();
    }

    /**
     * Returns a replay's bytes, which are those that its recorder wrote.
     *
     * @throws ProblemException if they are more than a reader accepts, or if it was made from an {@link Exchange} and
     *     so has no hashes. Record that as it plays
     */
    public static byte[] encode(Replay replay) {
        long lastHash = replay.lastHash()
                .orElseThrow(
                        () -> new ProblemException("this match has no outcome hashes until it is played and recorded"));
        var out = new Sink();
        var header = new Header(
                replay.info(),
                replay.revision(),
                replay.inputBits(),
                true,
                replay.checkpoints.get(0).hash());
        var writer = new ReplayWriter(header, replay.content(), out::raw);
        var snapshots = new ArrayDeque<>(replay.snapshots);
        long[] inputs = new long[replay.playerCount()];
        for (Checkpoint checkpoint : replay.checkpoints) {
            while (writer.ticks() < checkpoint.tick()) {
                replay.inputs(writer.ticks(), inputs);
                writer.tick(inputs);
            }
            writer.checkpoint(checkpoint.hash());
            if (!snapshots.isEmpty() && snapshots.element().tick == checkpoint.tick()) {
                writer.snapshot(snapshots.remove());
            }
        }
        writer.finish(lastHash);
        if (writer.isTooLarge()) {
            throw new ProblemException("as a whole file " + Format.tooLarge());
        }
        return out.toArray();
    }
}
