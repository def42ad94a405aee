package dev.kumite.net.internal.link;

import java.net.InetSocketAddress;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * The way to one peer. It follows the peer to a new address, and leaves the relay for as long as the peer says that it
 * hears us directly.
 */
final class Route {
    private static final long FRESH = 500 * Millis.ONE;
    private static final long PROBE_EVERY = 200 * Millis.ONE;

    /** The peer names the address, so it may be anybody's. Few probes go to one that has not answered. */
    private static final int PROBES = 25;

    private SocketAddress usual;
    private @Nullable InetSocketAddress shortcut;
    private boolean theyHearUs;
    private long heardAt;
    private long heardDirectlyAt;
    private long probedAt;
    private int probesLeft;

    Route(SocketAddress address, long now) {
        usual = address;
        heardAt = now;
        heardDirectlyAt = Millis.longBefore(now);
        probedAt = heardDirectlyAt;
    }

    /** Notes where the newest authentic data packet came from. */
    void heard(SocketAddress source, boolean theyHearUs, long now) {
        this.theyHearUs = theyHearUs;
        heardAt = now;
        if (usual instanceof RelaySeat && source instanceof InetSocketAddress direct) {
            heardDirectly(direct, now);
        } else {
            usual = source;
        }
    }

    void heardDirectly(InetSocketAddress source, long now) {
        shortcut = source;
        heardDirectlyAt = now;
        probesLeft = PROBES;
    }

    void suggest(InetSocketAddress address) {
        if (shortcut == null && usual instanceof RelaySeat) {
            shortcut = address;
            probesLeft = PROBES;
        }
    }

    boolean hearsDirectly(long now) {
        return now - heardDirectlyAt < FRESH;
    }

    SocketAddress best(long now) {
        return shortcut != null && theyHearUs && silentNanos(now) < FRESH ? shortcut : usual;
    }

    SocketAddress usual() {
        return usual;
    }

    long silentNanos(long now) {
        return now - heardAt;
    }

    /** Returns the address to probe now, if any. */
    @Nullable
    InetSocketAddress takeProbe(long now) {
        if (probesLeft == 0 || now - probedAt < PROBE_EVERY || !(best(now) instanceof RelaySeat)) {
            return null;
        }
        probesLeft--;
        probedAt = now;
        return shortcut;
    }
}
