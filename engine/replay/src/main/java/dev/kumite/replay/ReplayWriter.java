package dev.kumite.replay;

import dev.kumite.core.Hashes;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a match into the bytes of a replay file, piece by piece, keeping only the chunk that it is filling. */
final class ReplayWriter {
    /** One snapshot in this many is whole, and the rest are deltas. */
    private static final int KEYFRAME_EVERY = 8;

    /** No change of input, with its tick, is longer. */
    private static final int LONGEST_CHANGE = 15;

    private final Consumer<byte[]> out;
    private final long inputMask;
    private final long[] held;
    private final long[] hashes;
    private final int[] changeCounts;
    private final int[] changedAt;
    private final Sink[] changes;
    private final Sink index = new Sink();
    private int chunks;
    private int size;
    private int inflatedSize;
    private int allChanges;
    private int ticks;
    private int chunkStart;
    private int snapshots;
    private @Nullable StoredState lastSnapshot;

    ReplayWriter(Header header, byte[] content, Consumer<byte[]> out) {
        this.out = out;
        inputMask = header.inputMask();
        int players = header.info().playerIds().size();
        held = new long[players];
        hashes = new long[players];
        changeCounts = new int[players];
        changedAt = new int[players];
        changes = new Sink[players];
        Arrays.fill(hashes, Hashes.START);
        Arrays.setAll(changes, slot -> new Sink(Recorder.CHUNK_TICKS * LONGEST_CHANGE));
        emit(header.encode());
        chunk(Chunk.CONTENT, content);
    }

    int ticks() {
        return ticks;
    }

    /** Returns whether so many more ticks could take the file past what a reader accepts. */
    boolean isNearALimit(int moreTicks) {
        long moreChanges = (long) moreTicks * held.length;
        return ticks + moreTicks > Format.MAX_TICKS
                || allChanges + moreChanges > ReplayReader.MAX_CHANGES
                || inflatedSize + moreChanges * LONGEST_CHANGE > Chunk.MAX_INFLATED * 3L / 4;
    }

    /** Returns whether a reader would refuse what has been written, for its size. */
    boolean isTooLarge() {
        return size > Format.MAX_BYTES || inflatedSize > Chunk.MAX_INFLATED;
    }

    /** Returns whether there is room for snapshots, which a long match can do without. */
    boolean hasRoomForSnapshots() {
        return inflatedSize < Chunk.MAX_INFLATED / 4;
    }

    void tick(long[] inputs) {
        for (int slot = 0; slot < held.length; slot++) {
            long now = inputs[slot] & inputMask;
            if (now != held[slot]) {
                changes[slot].varint(ticks - changedAt[slot]).varint(now ^ held[slot]);
                changeCounts[slot]++;
                allChanges++;
                changedAt[slot] = ticks;
                held[slot] = now;
                hashes[slot] = Track.extend(hashes[slot], ticks, now);
            }
        }
        ticks++;
    }

    /** Ends the chunk of inputs, unless it has no ticks. */
    void checkpoint(long outcomeHash) {
        if (ticks == chunkStart) {
            return;
        }
        Sink body = new Sink().int32(chunkStart).int32(ticks - chunkStart).int64(outcomeHash);
        for (int slot = 0; slot < held.length; slot++) {
            body.varint(changeCounts[slot]).raw(changes[slot].toArray());
            changes[slot].clear();
            changeCounts[slot] = 0;
            changedAt[slot] = ticks;
        }
        chunkStart = ticks;
        chunk(Chunk.INPUTS, body.toArray());
    }

    void snapshot(StoredState state) {
        StoredState before = snapshots++ % KEYFRAME_EVERY != 0 && lastSnapshot != null && state.canFollow(lastSnapshot)
                ? lastSnapshot
                : null;
        chunk(before == null ? Chunk.KEYFRAME : Chunk.DELTA, state.encode(before));
        lastSnapshot = state;
    }

    void finish(long outcomeHash) {
        checkpoint(outcomeHash);
        Sink body = new Sink().int32(chunks).raw(index.toArray()).int32(ticks);
        body.int64(Track.hashOfAll(ticks, Arrays.stream(hashes))).int64(outcomeHash);
        inflatedSize += body.size();
        emit(Chunk.write(Chunk.TRAILER, body.toArray()));
    }

    private void chunk(String tag, byte[] bytes) {
        index.int32(size);
        chunks++;
        inflatedSize += bytes.length;
        emit(Chunk.write(tag, bytes));
    }

    private void emit(byte[] bytes) {
        size += bytes.length;
        out.accept(bytes);
    }
}
