package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.Seal;
import java.util.random.RandomGenerator;

/** How two holders of a secret come to share keys that no other link has had. */
final class Handshake {
    static final int PROTOCOL = 1;
    static final int NONCE_BYTES = 16;

    private Handshake() {}

    static byte[] nonce(RandomGenerator random) {
        byte[] nonce = new byte[NONCE_BYTES];
        random.nextBytes(nonce);
        return nonce;
    }

    static Seal helloSeal(byte[] secret) {
        return new Seal(secret, "kumite hello");
    }

    static Seal welcomeSeal(byte[] secret, byte[] callerNonce) {
        return new Seal(secret, "kumite welcome", callerNonce);
    }

    static Link.Keys callerKeys(byte[] secret, byte[] callerNonce, byte[] answerNonce) {
        return new Link.Keys(
                new Seal(secret, "kumite call", callerNonce, answerNonce),
                new Seal(secret, "kumite answer", callerNonce, answerNonce));
    }

    static Link.Keys answerKeys(byte[] secret, byte[] callerNonce, byte[] answerNonce) {
        Link.Keys callers = callerKeys(secret, callerNonce, answerNonce);
        return new Link.Keys(/* ours= */ callers.theirs(), /* theirs= */ callers.ours());
    }
}
