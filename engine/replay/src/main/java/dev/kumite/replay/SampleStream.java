package dev.kumite.replay;

import dev.kumite.core.problem.ProblemException;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One player's samples, and {@code V2IN}, their format. Ticks may be left out, and what was last held then stays held.
 * Immutable.
 */
public final class SampleStream {
    private final int slot;
    private final String id;
    private final int[] ticks;
    private final long[] held;
    private final boolean replayed;

    private SampleStream(int slot, String id, int[] ticks, long[] held, boolean replayed) {
        if (slot < 0 || slot >= Format.MAX_PLAYERS) {
            throw new ProblemException("the slot " + slot + " is outside 0 to " + (Format.MAX_PLAYERS - 1));
        }
        this.slot = slot;
        this.id = ReplayInfo.checked(id);
        this.ticks = ticks;
        this.held = held;
        this.replayed = replayed;
    }

    /** Takes a copy of what a player held on each tick from 0. */
    public static SampleStream of(int slot, String id, long[] heldByTick) {
        return new SampleStream(
                slot, id, IntStream.range(0, Format.ticks(heldByTick.length)).toArray(), heldByTick.clone(), false);
    }

    /**
     * Takes a sample of one player on every tick of a replay.
     *
     * @throws ProblemException if they are more than a file can hold
     */
    public static SampleStream of(Replay replay, int slot) {
        requireFitsAFile(replay.ticks());
        int[] ticks = IntStream.range(0, replay.ticks()).toArray();
        long[] held =
                Arrays.stream(ticks).mapToLong(tick -> replay.input(slot, tick)).toArray();
        return new SampleStream(slot, replay.info().playerIds().get(slot), ticks, held, true);
    }

    /**
     * Reads a {@code V2IN} file's bytes.
     *
     * @throws ProblemException if they are not one
     */
    public static SampleStream decode(byte[] bytes) {
        Source in = Format.SAMPLES.open(bytes);
        SampleStream stream = read(in);
        in.requireCrc(0, "the stream");
        in.requireEnd();
        return stream;
    }

    /**
     * Returns it as a {@code V2IN} file.
     *
     * @throws ProblemException if that would be larger than a reader accepts
     */
    public byte[] encode() {
        requireFitsAFile(List.of(this));
        return write(Format.SAMPLES.begin()).sealed();
    }

    /** Returns the player's slot. */
    public int slot() {
        return slot;
    }

    /** Returns the player's id. */
    public String id() {
        return id;
    }

    /** Returns its samples by rising tick, in a list that cannot be changed. */
    public List<Sample> samples() {
        return new AbstractList<>() {
            @Override
            public Sample get(int index) {
                return new Sample(ticks[index], held[index], index == 0 ? 0 : held[index - 1], replayed);
            }

            @Override
            public int size() {
                return ticks.length;
            }
        };
    }

    static void requireFitsAFile(List<SampleStream> streams) {
        requireFitsAFile(
                streams.stream().mapToLong(stream -> stream.ticks.length).sum());
    }

    /** A megabyte is left for all that is not a sample. */
    static void requireFitsAFile(long samples) {
        if (samples * Sample.BYTES > Format.MAX_BYTES - (1 << 20)) {
            throw new ProblemException(samples + " samples would make a file larger than the limit of "
                    + (Format.MAX_BYTES >> 20) + " MB");
        }
    }

    /** Returns one past its last tick. */
    int end() {
        return ticks.length == 0 ? 0 : ticks[ticks.length - 1] + 1;
    }

    /** Returns every bit that is ever held. */
    long bitsUsed() {
        return Arrays.stream(held).reduce(0, (a, b) -> a | b);
    }

    Track track() {
        var track = new Track();
        for (int i = 0; i < ticks.length; i++) {
            track.hold(ticks[i], held[i]);
        }
        return track;
    }

    Sink write(Sink out) {
        out.int32(slot).text(id).int32(ticks.length);
        for (Sample sample : samples()) {
            out.int32(sample.tick()).int8(sample.direction().digit());
            out.int64(sample.held()).int64(sample.pressed()).int64(sample.released());
        }
        return out;
    }

    static SampleStream read(Source in) {
        int slot = in.int32();
        String id = in.text();
        int[] ticks = new int[in.count("samples", Sample.BYTES)];
        long[] held = new long[ticks.length];
        var stream = new SampleStream(slot, id, ticks, held, true);
        List<Sample> samples = stream.samples();
        for (int i = 0; i < ticks.length; i++) {
            ticks[i] = in.int32();
            int digit = in.int8();
            held[i] = in.int64();
            Sample expected = samples.get(i);
            if (ticks[i] < (i == 0 ? 0 : ticks[i - 1] + 1) || ticks[i] >= Format.MAX_TICKS) {
                throw new ProblemException(
                        "sample " + i + " has the tick " + ticks[i] + ", which is out of order or range");
            }
            if (in.int64() != expected.pressed() || in.int64() != expected.released()) {
                throw new ProblemException("the edges of sample " + i + " contradict the held masks");
            }
            if (digit != expected.direction().digit()) {
                throw new ProblemException("the direction of sample " + i + " contradicts its held mask");
            }
        }
        return stream;
    }
}
