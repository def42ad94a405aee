package dev.kumite.server;

import dev.kumite.net.relay.RelayLimits;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Where a server listens, and how much it takes on. Each setter returns this object. Port 0 takes any free port. */
public final class ServerSettings {
    /** The port of the relay on UDP, and of health and metrics on TCP, unless others are set. */
    public static final int DEFAULT_PORT = 7700;

    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), DEFAULT_PORT);
    InetSocketAddress httpAddress = address;
    RelayLimits limits = RelayLimits.DEFAULT;

    /** Makes the defaults, which only this machine can reach. */
    public ServerSettings() {}

    /** Sets the UDP address that players send to. */
    public ServerSettings address(InetSocketAddress address) {
        this.address = address;
        return this;
    }

    /** Sets the TCP address of {@code /health} and {@code /metrics}. */
    public ServerSettings httpAddress(InetSocketAddress address) {
        httpAddress = address;
        return this;
    }

    /** Sets the relay's limits. */
    public ServerSettings limits(RelayLimits limits) {
        this.limits = limits;
        return this;
    }
}
