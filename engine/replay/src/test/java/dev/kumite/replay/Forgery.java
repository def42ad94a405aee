package dev.kumite.replay;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Makes damaged files look sound, so that tests reach the checks behind the CRCs. */
final class Forgery {
    private Forgery() {}

    /** Mends the CRC that ends a V2IN or V2RM file. */
    static byte[] resealed(byte[] bytes) {
        byte[] copy = bytes.clone();
        if (copy.length >= Integer.BYTES) {
            seal(copy, 0, copy.length - Integer.BYTES);
        }
        return copy;
    }

    /** Mends the CRCs of a V2RF file's header and chunks, as far as their lengths make sense. */
    static byte[] resealedChunks(byte[] bytes) {
        byte[] copy = bytes.clone();
        ByteBuffer words = ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN);
        // In the header and in a chunk alike, the length of what follows is the third word.
        for (int at = 0; at + 16 <= copy.length; ) {
            long end = at + 12 + Integer.toUnsignedLong(words.getInt(at + 8));
            if (end + Integer.BYTES > copy.length) {
                break;
            }
            seal(copy, at, (int) end);
            at = (int) end + Integer.BYTES;
        }
        return copy;
    }

    /** Returns a header followed by chunks. */
    static byte[] file(byte[]... chunks) {
        Sink out = new Sink().raw(new Header(Tally.INFO, 1, 9, true, new Tally().outcomeHash()).encode());
        Arrays.stream(chunks).forEach(out::raw);
        return out.toArray();
    }

    private static void seal(byte[] bytes, int from, int to) {
        var crc = new CRC32();
        crc.update(bytes, from, to - from);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(to, (int) crc.getValue());
    }
}
