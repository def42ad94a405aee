package dev.kumite.net.internal.wire;

import static dev.kumite.net.internal.wire.BitWriter.WORD;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Tags bytes with the first 64 bits of HMAC-SHA-256 under one key. Not thread-safe. */
public final class Seal {
    /** The length of a tag. */
    public static final int TAG_BYTES = Long.BYTES;

    private static final String ALGORITHM = "HmacSHA256";

    private final Mac mac;
    private final byte[] scratch;

    /** Makes a seal whose key is {@link #derive derived} from a secret. */
    public Seal(byte[] secret, String purpose, byte[]... parts) {
        mac = macOf(derive(secret, purpose, parts));
        scratch = new byte[mac.getMacLength()];
    }

    /** Returns the HMAC of a purpose's name and some parts, which tells nothing of the secret or of other purposes. */
    public static byte[] derive(byte[] secret, String purpose, byte[]... parts) {
        Mac mac = macOf(secret);
        mac.update(purpose.getBytes(UTF_8));
        for (byte[] part : parts) {
            mac.update(part);
        }
        return mac.doFinal();
    }

    /** Returns the tag of a counter, which need not be sent, followed by a range of bytes. */
    public long tag(long counter, byte[] bytes, int from, int to) {
        WORD.set(scratch, 0, counter);
        mac.update(scratch, 0, Long.BYTES);
        mac.update(bytes, from, to - from);
        try {
            mac.doFinal(scratch, 0);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        return (long) WORD.get(scratch, 0);
    }

    /** Ends a packet with its tag. */
    public BitWriter close(long counter, BitWriter packet) {
        packet.align();
        return packet.word(tag(counter, packet.array(), 0, packet.length()));
    }

    /** Returns whether a range of bytes ends with the right tag. */
    public boolean isOn(long counter, byte[] bytes, int from, int to) {
        int body = to - TAG_BYTES;
        return body > from && tag(counter, bytes, from, body) == (long) WORD.get(bytes, body);
    }

    private static Mac macOf(byte[] key) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has " + ALGORITHM, e);
        }
    }
}
