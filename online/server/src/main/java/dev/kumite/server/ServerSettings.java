package dev.kumite.server;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.net.relay.RelayLimits;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a server listens, and how much it takes on. Each setter returns this object. Port 0 takes any free port. Not
 * thread-safe.
 */
public final class ServerSettings {
    /** The port of the relay and lobby on UDP, and of health and metrics on TCP, unless others are set. It never changes. */
    public static final int DEFAULT_PORT = 7700;

    /** How far above the UDP port the gateway's TCP port is, unless it is set. It never changes. */
    public static final int GATEWAY_PORT_OFFSET = 10;

    /** The most scripts on the gateway, which is 32 unless another number is set. */
    public static final int DEFAULT_SCRIPTS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        DEFAULT_SCRIPTS = 32;
    }

    private static final int MAX_PORT = 65_535;

    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), DEFAULT_PORT);
    InetSocketAddress httpAddress = address;
    RelayLimits limits = RelayLimits.DEFAULT;
    LobbyLimits lobbyLimits = LobbyLimits.DEFAULT;
    int scripts = DEFAULT_SCRIPTS;
    final List<ActorKind> pinned = new ArrayList<>();
    boolean hasLobby = true;
    boolean hasGateway = true;
    private @Nullable InetSocketAddress gatewayAddress;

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

    /** Sets the lobby's limits, which hold for scripts too. */
    public ServerSettings lobbyLimits(LobbyLimits limits) {
        lobbyLimits = limits;
        return this;
    }

    /** Sets the gateway's TCP address. Otherwise it is the UDP address, {@value #GATEWAY_PORT_OFFSET} ports higher. */
    public ServerSettings gatewayAddress(InetSocketAddress address) {
        gatewayAddress = address;
        return this;
    }

    /**
     * Sets how many of the lobby's actors may be scripts. JSON costs the server far more than packets do.
     *
     * @throws ProblemException if it is under 1
     */
    public ServerSettings scripts(int most) {
        if (most < 1) {
            throw new ProblemException("the limit of scripts must be at least 1, not " + most);
        }
        scripts = most;
        return this;
    }

    /** Refuses actors that have this kind's name and other variables, which are otherwise matched by name. */
    public ServerSettings pin(ActorKind kind) {
        pinned.add(kind);
        return this;
    }

    /** Opens no gateway. */
    public ServerSettings withoutGateway() {
        hasGateway = false;
        return this;
    }

    /** Runs only the relay, with no lobby or gateway. */
    public ServerSettings withoutLobby() {
        hasLobby = false;
        return this;
    }

    InetSocketAddress gatewayAddress() {
        if (gatewayAddress != null) {
            return gatewayAddress;
        }
        int port = address.getPort() == 0 ? 0 : address.getPort() + GATEWAY_PORT_OFFSET;
        if (port > MAX_PORT) {
            throw new ProblemException("the gateway's port would be " + port + ", past " + MAX_PORT + "; choose one");
        }
        return new InetSocketAddress(address.getAddress(), port);
    }
}
