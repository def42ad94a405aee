package dev.kumite.net;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.RelayWire;
import dev.kumite.net.internal.wire.Seal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * All that it takes to reach a room: an address and an 80-bit secret, written as one code. Whoever has the code can come
 * in, so {@link #toString()} leaves it out. Immutable.
 */
public final class Invite {
    /** Crockford's base 32, which has no letters that look like digits. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int DIGIT_BITS = 5;
    private static final int GROUP_DIGITS = 5;
    private static final int VERSION = 1;
    private static final int VERSION_BITS = 4;
    private static final int PATH_BITS = 2;
    private static final int SECRET_BYTES = 10;
    private static final int IPV4_BYTES = 4;
    private static final int IPV6_BYTES = 16;
    private static final int IPV4_DIGITS = 30;
    private static final int IPV6_DIGITS = 50;
    private static final int MAX_TYPED_CHARS = 1000;

    /** How packets travel. Later releases may add ways. */
    public enum Path {
        /** Straight to the host, whose address is in the code. */
        DIRECT(0),
        /** Through the relay whose address is in the code, until the players find a direct way. */
        RELAY(1),
        /** Always through the relay, so that no player learns another's address. */
        RELAY_ONLY(2);

        private final int code;

        Path(int code) {
            this.code = code;
        }
    }

    private final Path path;
    private final InetSocketAddress address;
    private final boolean spectating;
    final byte[] secret;

    private Invite(Path path, InetSocketAddress address, boolean spectating, byte[] secret) {
        if (address.isUnresolved()) {
            throw new ProblemException("cannot find the address " + Wording.quote(address.getHostString()));
        }
        InetAddress host = address.getAddress();
        if (host.isAnyLocalAddress() || host.isMulticastAddress() || address.getPort() == 0) {
            throw new ProblemException("a code needs one machine's address and port, which " + host.getHostAddress()
                    + " port " + address.getPort() + " is not");
        }
        this.path = path;
        this.address = address;
        this.spectating = spectating;
        this.secret = secret;
    }

    /**
     * Makes a players' invite with a new secret.
     *
     * @param address is the host's as others reach it, or the relay's
     */
    public static Invite create(Path path, InetSocketAddress address) {
        return create(path, address, new SecureRandom());
    }

    /** Makes a players' invite whose secret comes from a test's own random numbers. */
    public static Invite create(Path path, InetSocketAddress address, RandomGenerator random) {
        byte[] secret = new byte[SECRET_BYTES];
        random.nextBytes(secret);
        return new Invite(path, address, false, secret);
    }

    /**
     * Reads a code as people type and paste it: in either case, with any dashes, spaces or quotes, O for 0 and I or L for 1.
     *
     * @throws ProblemException if it is mistyped, cut short, over 1,000 characters long or from a later release
     */
    public static Invite parse(String code) {
        if (code.length() > MAX_TYPED_CHARS) {
            throw wrongLength("text has over " + MAX_TYPED_CHARS + " characters");
        }
        String digits = code.toUpperCase(Locale.ROOT)
                .replaceAll("[\\p{Z}\\p{P}\\p{C}`]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (digits.length() != IPV4_DIGITS && digits.length() != IPV6_DIGITS) {
            throw wrongLength("has " + digits.length());
        }
        var bits = new BitWriter();
        digits.codePoints().forEach(digit -> {
            if (DIGITS.indexOf(digit) < 0) {
                throw new ProblemException("no code has " + Wording.quote(Character.toString(digit)) + " in it");
            }
            bits.bits(DIGITS.indexOf(digit), DIGIT_BITS);
        });
        int bodyBytes = 1 + (digits.length() == IPV4_DIGITS ? IPV4_BYTES : IPV6_BYTES) + Short.BYTES + SECRET_BYTES;
        byte[] body = Arrays.copyOf(bits.array(), bodyBytes);
        if (!digitsOf(body).equals(digits)) {
            throw new ProblemException("the code is mistyped: its last letters do not fit the rest");
        }
        return read(new BitReader(body));
    }

    private static ProblemException wrongLength(String fault) {
        return new ProblemException(
                "a code has " + IPV4_DIGITS + " letters and digits (or " + IPV6_DIGITS + "), and this " + fault);
    }

    private static Invite read(BitReader in) {
        int version = in.small(VERSION_BITS);
        int pathCode = in.small(PATH_BITS);
        Optional<Path> path =
                Stream.of(Path.values()).filter(known -> known.code == pathCode).findFirst();
        if (version != VERSION || path.isEmpty()) {
            throw new ProblemException("the code was made by another release, which this one cannot play with");
        }
        boolean spectating = in.flag();
        try {
            InetAddress host = InetAddress.getByAddress(in.raw(in.flag() ? IPV6_BYTES : IPV4_BYTES));
            var address = new InetSocketAddress(host, in.small(Short.SIZE));
            return new Invite(path.get(), address, spectating, in.raw(SECRET_BYTES));
        } catch (UnknownHostException | Malformed e) {
            throw new ProblemException("the code is mistyped: its length does not fit its address");
        }
    }

    /** Returns the code, in groups of five. */
    public String code() {
        byte[] host = address.getAddress().getAddress();
        BitWriter body = new BitWriter().bits(VERSION, VERSION_BITS).bits(path.code, PATH_BITS);
        body.flag(spectating);
        body.flag(host.length == IPV6_BYTES);
        body.raw(host).bits(address.getPort(), Short.SIZE).raw(secret);
        return digitsOf(body.toBytes()).replaceAll("(.{" + GROUP_DIGITS + "})(?!$)", "$1-");
    }

    /** Returns the digits of a body, followed by as much of its CRC as fills the last group. */
    private static String digitsOf(byte[] body) {
        var crc = new CRC32();
        crc.update(body);
        var in = new BitReader(
                new BitWriter().raw(body).bits(crc.getValue(), Integer.SIZE).toBytes());
        var digits = new StringBuilder();
        for (int left = body.length * Byte.SIZE < IPV4_DIGITS * DIGIT_BITS ? IPV4_DIGITS : IPV6_DIGITS;
                left > 0;
                left--) {
            digits.append(DIGITS.charAt(in.small(DIGIT_BITS)));
        }
        return digits.toString();
    }

    /** Returns the invite to watch the same room. The players' invite cannot be worked out from it. */
    public Invite forSpectators() {
        return spectating
                ? this
                : new Invite(path, address, true, Arrays.copyOf(Seal.derive(secret, "kumite watch"), SECRET_BYTES));
    }

    /**
     * Returns the invite to the same room, by way of a relay and nothing else. Use it on a code from a stranger whose room
     * should be at a relay that you know, so that the code cannot lead your packets elsewhere.
     */
    public Invite onlyThrough(InetSocketAddress relay) {
        return new Invite(Path.RELAY_ONLY, relay, spectating, secret);
    }

    /** Returns whether it lets its holder only watch. */
    public boolean isForSpectators() {
        return spectating;
    }

    /** Returns how packets travel. */
    public Path path() {
        return path;
    }

    /** Returns the address of the host, or of the relay. */
    public InetSocketAddress address() {
        return address;
    }

    /** Returns the room's name at the relay, from which no key can be worked out. */
    byte[] roomId() {
        return Arrays.copyOf(Seal.derive(forSpectators().secret, "kumite room"), RelayWire.ROOM_ID_BYTES);
    }

    @Override
    public String toString() {
        return "an invite to " + (spectating ? "watch" : "play") + " by way of " + address;
    }
}
