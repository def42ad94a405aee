package dev.kumite.replay;

import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the chunks of one replay file into a {@link Replay}. */
final class ReplayReader {
    /** The most changes of input in one replay, over all its players. */
    static final int MAX_CHANGES = 1 << 22;

    private final Source file;
    private final Header header;
    private final List<Track> tracks = new ArrayList<>();
    private final List<Checkpoint> checkpoints = new ArrayList<>();
    private final List<StoredState> snapshots = new ArrayList<>();
    private final IntStream.Builder offsets = IntStream.builder();
    private byte @Nullable [] content;
    private long inflated;
    private int changes;
    private int ticks;

    ReplayReader(byte[] bytes) {
        file = Format.REPLAY.open(bytes);
        header = Header.read(file);
        header.info().playerIds().forEach(id -> tracks.add(new Track()));
        checkpoints.add(new Checkpoint(0, header.firstHash()));
    }

    Replay readWhole() {
        Chunk chunk = Chunk.read(file);
        for (; !chunk.tag.equals(Chunk.TRAILER); chunk = Chunk.read(file)) {
            add(chunk);
        }
        file.requireEnd();
        Replay replay = replay();
        checkTrailer(open(chunk), replay);
        return replay;
    }

    /** Reads up to the trailer, or to the first chunk that is cut short or damaged. */
    Replay readCompleteChunks() {
        Optional<Chunk> chunk = Chunk.readIfWhole(file);
        for (; chunk.isPresent() && !chunk.get().tag.equals(Chunk.TRAILER); chunk = Chunk.readIfWhole(file)) {
            add(chunk.get());
        }
        return replay();
    }

    private Replay replay() {
        if (content == null) {
            throw new ProblemException("the file has no complete chunk of content, so nothing in it can be played");
        }
        return new Replay(header, content, tracks, ticks, checkpoints, snapshots);
    }

    private void add(Chunk chunk) {
        offsets.add(chunk.offset);
        if (chunk.tag.equals(Chunk.CONTENT) != (content == null)) {
            throw new ProblemException(chunk + " is out of place: the content comes first, and once");
        }
        switch (chunk.tag) {
            case Chunk.CONTENT -> {
                Source in = open(chunk);
                content = in.raw(in.remaining());
            }
            case Chunk.INPUTS -> readInputs(open(chunk), chunk);
            case Chunk.KEYFRAME, Chunk.DELTA -> readSnapshot(open(chunk), chunk);
            default -> {
                if (!chunk.isOptional()) {
                    throw new ProblemException(chunk + " is of a kind that this build does not know; update Kumite");
                }
            }
        }
    }

    private Source open(Chunk chunk) {
        inflated += Integer.toUnsignedLong(chunk.inflatedLength);
        if (inflated > Chunk.MAX_INFLATED) {
            throw new ProblemException(
                    "the file's chunks inflate to more than the limit of " + (Chunk.MAX_INFLATED >> 20) + " MB");
        }
        return chunk.open(header.deflated());
    }

    private void readInputs(Source in, Chunk chunk) {
        int start = in.int32();
        int length = in.int32();
        if (start != ticks || length < 1) {
            throw new ProblemException(
                    chunk + " has " + length + " ticks from tick " + start + ", where tick " + ticks + " comes next");
        }
        ticks = Format.ticks((long) start + length);
        checkpoints.add(new Checkpoint(ticks, in.int64()));
        for (Track track : tracks) {
            long count = in.varint();
            if (count < 0 || count > length || count > MAX_CHANGES - changes) {
                throw new ProblemException("a count of " + Long.toUnsignedString(count) + " changes overruns " + chunk);
            }
            changes += (int) count;
            readChanges(in, track, (int) count, start, chunk);
        }
        in.requireEnd();
    }

    private void readChanges(Source in, Track track, int count, int start, Chunk chunk) {
        int tick = start;
        for (int i = 0; i < count; i++) {
            long wait = in.varint();
            long toggled = in.varint();
            if (wait < (i == 0 ? 0 : 1) || wait >= ticks - tick) {
                throw new ProblemException(chunk + " has a change of input that is out of order or past its end");
            }
            if (toggled == 0 || (toggled & ~header.inputMask()) != 0) {
                throw new ProblemException(
                        chunk + " changes no input, or one beyond its " + header.inputBits() + " bits");
            }
            tick += (int) wait;
            track.hold(tick, track.last() ^ toggled);
        }
    }

    private void readSnapshot(Source in, Chunk chunk) {
        StoredState last = snapshots.isEmpty() ? null : snapshots.get(snapshots.size() - 1);
        boolean delta = chunk.tag.equals(Chunk.DELTA);
        if (delta && last == null) {
            throw new ProblemException(chunk + " is a delta with no keyframe before it");
        }
        StoredState state = StoredState.read(in, delta ? last : null);
        if (state.tick != ticks || ticks == (last == null ? 0 : last.tick)) {
            throw new ProblemException(
                    chunk + " is of tick " + state.tick + ", and is out of place after tick " + ticks);
        }
        snapshots.add(state);
    }

    private void checkTrailer(Source in, Replay replay) {
        int[] index = new int[in.count("chunks", Integer.BYTES)];
        Arrays.setAll(index, i -> in.int32());
        if (!Arrays.equals(index, offsets.build().toArray())) {
            throw new ProblemException("the trailer's index does not list the chunks that the file has");
        }
        if (in.int32() != ticks || in.int64() != replay.inputHash()) {
            throw new ProblemException("the trailer's hash of the inputs is not that of the inputs in the file");
        }
        if (in.int64() != replay.lastHash().orElseThrow()) {
            throw new ProblemException("the trailer's hash of the last state is not the last chunk's");
        }
        in.requireEnd();
    }
}
