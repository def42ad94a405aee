package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.Seal;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.random.RandomGenerator;
import javax.crypto.KeyAgreement;

/** One end's X25519 key pair. Two ends agree on a link's keys with them, which nobody who only listens can learn. */
public final class Keys {
    /** The length of a public key. */
    public static final int BYTES = 32;

    private static final String ALGORITHM = "XDH";
    private static final BigInteger BASE_POINT = BigInteger.valueOf(9);

    private final byte[] secret = new byte[BYTES];
    private final byte[] published;

    /** Draws a pair. */
    public Keys(RandomGenerator random) {
        random.nextBytes(secret);
        published = times(BASE_POINT);
    }

    /** The seals of one link, from the client and from the server. */
    public record Seals(Seal up, Seal down) {}

    /** Returns the public key. */
    public byte[] published() {
        return published.clone();
    }

    /** Returns the seals of a link, which both ends work out alike. Throws {@link Malformed} for a useless key. */
    public Seals agree(byte[] theirs, long token, int actorId) {
        byte[] bigEndian = new byte[BYTES];
        for (int i = 0; i < BYTES; i++) {
            bigEndian[i] = theirs[BYTES - 1 - i];
        }
        byte[] shared = times(new BigInteger(1, bigEndian).clearBit(BYTES * Byte.SIZE - 1));
        byte[] link = new BitWriter().word(token).bits(actorId, Integer.SIZE).toBytes();
        return new Seals(new Seal(shared, "kumite lobby up", link), new Seal(shared, "kumite lobby down", link));
    }

    private byte[] times(BigInteger point) {
        try {
            KeyFactory factory = KeyFactory.getInstance(ALGORITHM);
            KeyAgreement agreement = KeyAgreement.getInstance(ALGORITHM);
            agreement.init(factory.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, secret)));
            agreement.doPhase(factory.generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, point)), true);
            return agreement.generateSecret();
        } catch (InvalidKeyException e) {
            throw new Malformed("a public key is of small order");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has " + ALGORITHM, e);
        }
    }
}
