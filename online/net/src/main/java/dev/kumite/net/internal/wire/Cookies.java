package dev.kumite.net.internal.wire;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;

/** Lets an address prove that it receives what is sent to it, with nothing kept for it meanwhile. Not thread-safe. */
public final class Cookies {
    private static final long PERIOD_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final int SECRET_BYTES = 32;
    private static final int IPV6_NETWORK_BYTES = 8;

    private final Seal seal;

    /** Draws the secret behind the cookies. */
    public Cookies(RandomGenerator random) {
        byte[] secret = new byte[SECRET_BYTES];
        random.nextBytes(secret);
        seal = new Seal(secret, "kumite cookie");
    }

    /** Returns what counts as one address in a limit: an IPv4 address, or an IPv6 network. */
    public static ByteBuffer ownerOf(InetAddress address) {
        byte[] bytes = address.getAddress();
        return ByteBuffer.wrap(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }

    /** Returns the cookie to give an address. It is good for one to two minutes. */
    public long of(InetSocketAddress address, long nanos) {
        byte[] bytes = new BitWriter().address(address).toBytes();
        return seal.tag(Math.floorDiv(nanos, PERIOD_NANOS), bytes, 0, bytes.length);
    }

    /** Returns whether this address was lately given this cookie. */
    public boolean isGood(long cookie, InetSocketAddress address, long nanos) {
        return cookie == of(address, nanos) || cookie == of(address, nanos - PERIOD_NANOS);
    }
}
