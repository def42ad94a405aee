package dev.kumite.replay;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** The frame around each part of a replay file: a tag, two lengths, the bytes and a CRC. */
final class Chunk {
    static final String CONTENT = "DEFS";
    static final String INPUTS = "INPT";
    static final String KEYFRAME = "skey";
    static final String DELTA = "sdlt";
    static final String TRAILER = "DONE";

    /** The most that one chunk, or all of a file's together, can inflate to. */
    static final int MAX_INFLATED = 32 << 20;

    /** Its tag, two lengths and CRC. */
    private static final int FRAME_BYTES = 16;

    final String tag;
    final int offset;
    final int inflatedLength;
    private final byte[] stored;

    private Chunk(String tag, int offset, int inflatedLength, byte[] stored) {
        this.tag = tag;
        this.offset = offset;
        this.inflatedLength = inflatedLength;
        this.stored = stored;
    }

    /** Frames some bytes. They are deflated only if that makes them shorter, which the two lengths then show. */
    static byte[] write(String tag, byte[] bytes) {
        byte[] stored = deflate(bytes);
        return new Sink()
                .tag(tag)
                .int32(bytes.length)
                .int32(stored.length)
                .raw(stored)
                .sealed();
    }

    private static byte[] deflate(byte[] bytes) {
        var deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
        try {
            deflater.setInput(bytes);
            deflater.finish();
            byte[] packed = new byte[bytes.length];
            int length = deflater.deflate(packed);
            return deflater.finished() && length < bytes.length ? Arrays.copyOf(packed, length) : bytes;
        } finally {
            deflater.end();
        }
    }

    /** Reads the next chunk if it is all there and undamaged. */
    static Optional<Chunk> readIfWhole(Source file) {
        try {
            return Optional.of(read(file));
        } catch (ProblemException e) {
            return Optional.empty();
        }
    }

    static Chunk read(Source file) {
        int offset = file.position();
        if (file.remaining() < FRAME_BYTES) {
            throw new ProblemException(
                    "the file is cut short at byte " + (offset + file.remaining()) + ", before its trailer");
        }
        String tag = file.tag();
        int inflatedLength = file.int32();
        byte[] stored = file.raw(file.count("bytes in the chunk at byte " + offset, 1));
        file.requireCrc(offset, "the chunk at byte " + offset);
        return new Chunk(tag, offset, inflatedLength, stored);
    }

    /** A reader may pass over a chunk that it does not know only if its tag starts in lower case. */
    boolean isOptional() {
        return tag.charAt(0) >= 'a' && tag.charAt(0) <= 'z';
    }

    Source open(boolean deflated) {
        return new Source(bytes(deflated), toString());
    }

    byte[] bytes(boolean deflated) {
        if (inflatedLength == stored.length) {
            return stored;
        }
        if (!deflated || inflatedLength < stored.length || inflatedLength > MAX_INFLATED) {
            throw new ProblemException(this + " cannot be " + Integer.toUnsignedString(inflatedLength) + " bytes long");
        }
        var inflater = new Inflater(true);
        try {
            inflater.setInput(stored);
            byte[] bytes = new byte[inflatedLength];
            int length = inflater.inflate(bytes);
            if (length != inflatedLength
                    || inflater.inflate(new byte[1]) != 0
                    || !inflater.finished()
                    || inflater.getRemaining() > 0) {
                throw new ProblemException(this + " does not inflate to the length that it gives");
            }
            return bytes;
        } catch (DataFormatException e) {
            throw new ProblemException(this + " cannot be inflated: " + e.getMessage());
        } finally {
            inflater.end();
        }
    }

    @Override
    public String toString() {
        return "the " + Wording.plain(tag) + " chunk at byte " + offset;
    }
}
