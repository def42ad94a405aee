package dev.kumite.net.internal.link;

import java.net.SocketAddress;
import java.util.stream.IntStream;

/** The address of a machine that is reached through the relay. */
public final class RelaySeat extends SocketAddress {
    private static final RelaySeat[] ALL =
            IntStream.range(0, 1 << Byte.SIZE).mapToObj(RelaySeat::new).toArray(RelaySeat[]::new);

    private final int number;

    private RelaySeat(int number) {
        this.number = number;
    }

    /** Returns the one object for a seat from 0 to 255. */
    public static RelaySeat of(int number) {
        return ALL[number];
    }

    /** Returns its number in the room. */
    public int number() {
        return number;
    }
}
