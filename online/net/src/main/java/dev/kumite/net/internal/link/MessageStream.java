package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Messages that arrive once and in order. Every packet repeats the oldest bytes that are not yet acknowledged, so there
 * are no timers and no gaps to fill.
 */
final class MessageStream {
    private static final int MAX_PIECE_BYTES = 512;
    private static final int OFFSET_BITS = 16;
    private static final int OFFSET_MASK = (1 << OFFSET_BITS) - 1;
    private static final int LENGTH_BYTES = 3;

    private final Bytes unacknowledged = new Bytes();
    private final Bytes unread = new Bytes();
    private int acknowledged;
    private int sent;
    private int received;
    private boolean owesAcknowledgement;

    void add(byte[] message) {
        if (message.length > Link.MAX_MESSAGE_BYTES) {
            throw new IllegalArgumentException("a message of " + message.length + " bytes is too long");
        }
        for (int i = LENGTH_BYTES - 1; i >= 0; i--) {
            unacknowledged.add(message.length >> (i * Byte.SIZE));
        }
        for (byte b : message) {
            unacknowledged.add(b);
        }
    }

    int backlogBytes() {
        return unacknowledged.size();
    }

    boolean owesAcknowledgement() {
        return owesAcknowledgement;
    }

    /** Returns whether a packet sent now would say something that none has said. */
    boolean hasNews() {
        return owesAcknowledgement || sent - acknowledged < pieceBytes();
    }

    void write(BitWriter out) {
        if (out.flag(owesAcknowledgement)) {
            out.bits(received, OFFSET_BITS);
            owesAcknowledgement = false;
        }
        int count = pieceBytes();
        if (out.flag(count > 0)) {
            out.bits(acknowledged, OFFSET_BITS).number(count).raw(unacknowledged.array, unacknowledged.start, count);
            sent = acknowledged + count;
        }
    }

    /** Reads a packet that is newer than all before it. */
    void read(BitReader in) {
        if (in.flag()) {
            int more = (in.small(OFFSET_BITS) - acknowledged) & OFFSET_MASK;
            Malformed.unless(more <= sent - acknowledged, "it acknowledges bytes that were never sent");
            unacknowledged.drop(more);
            acknowledged += more;
        }
        if (in.flag()) {
            int known = (received - in.small(OFFSET_BITS)) & OFFSET_MASK;
            byte[] piece = in.blob(MAX_PIECE_BYTES);
            Malformed.unless(known <= piece.length, "it leaves a gap in the stream");
            Malformed.unless(unread.size() <= Link.MAX_MESSAGE_BYTES + LENGTH_BYTES, "a message is too long");
            for (int i = known; i < piece.length; i++) {
                unread.add(piece[i]);
            }
            received += piece.length - known;
            owesAcknowledgement = true;
        }
    }

    /** Returns the next whole message, or null. */
    byte @Nullable [] next() {
        if (unread.size() < LENGTH_BYTES) {
            return null;
        }
        int length = new BitReader(unread.array).over(unread.start, unread.end).small(LENGTH_BYTES * Byte.SIZE);
        Malformed.unless(length <= Link.MAX_MESSAGE_BYTES, "a message is too long");
        if (unread.size() < LENGTH_BYTES + length) {
            return null;
        }
        int from = unread.start + LENGTH_BYTES;
        byte[] message = Arrays.copyOfRange(unread.array, from, from + length);
        unread.drop(LENGTH_BYTES + length);
        return message;
    }

    private int pieceBytes() {
        return Math.min(unacknowledged.size(), MAX_PIECE_BYTES);
    }

    /** A queue of bytes. */
    private static final class Bytes {
        private static final int LEAST_CAPACITY = 256;

        byte[] array = new byte[LEAST_CAPACITY];
        int start;
        int end;

        int size() {
            return end - start;
        }

        void add(int value) {
            if (end == array.length) {
                array = Arrays.copyOfRange(array, start, start + Math.max(LEAST_CAPACITY, 2 * size()));
                end -= start;
                start = 0;
            }
            array[end++] = (byte) value;
        }

        void drop(int count) {
            start += count;
        }
    }
}
