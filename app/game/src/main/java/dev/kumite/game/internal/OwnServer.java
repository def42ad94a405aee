package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.server.Server;
import dev.kumite.server.ServerSettings;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The server of one's own hall, on loopback. */
final class OwnServer {
    /** Beyond the bots, for the player, other windows and scripts. */
    private static final int SPARE_PLACES = 64;

    private OwnServer() {}

    /** Starts on a port, or with null on the usual one if it is free and otherwise on any. */
    static Server start(@Nullable Integer port, int bots) {
        try {
            return startOn(port == null ? ServerSettings.DEFAULT_PORT : port, bots);
        } catch (ProblemException busy) {
            if (port != null) {
                throw busy;
            }
            return startOn(0, bots);
        }
    }

    private static Server startOn(int port, int bots) {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        int places = bots + SPARE_PLACES;
        return Server.start(new ServerSettings()
                .address(new InetSocketAddress(loopback, port))
                .httpAddress(new InetSocketAddress(loopback, 0))
                .lobbyLimits(LobbyLimits.DEFAULT.withActors(places).withActorsPerAddress(places)));
    }

    /** Returns lines that say how to join it. */
    static List<String> directions(Server server) {
        var lines = new ArrayList<String>();
        lines.add("Another window on this machine joins with: kumite lobby " + Address.typed(server.address()));
        server.gatewayAddress()
                .ifPresent(
                        gateway -> lines.add("A script joins by sending JSON lines to TCP " + Address.typed(gateway)));
        return lines;
    }
}
