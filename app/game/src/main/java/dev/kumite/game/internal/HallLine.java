package dev.kumite.game.internal;

import dev.kumite.game.internal.hall.Presence;
import dev.kumite.lobby.LobbyClient;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.security.SecureRandom;

/** A socket, and the lobby's client on it. */
record HallLine(Transport transport, LobbyClient client) {
    /** Opens the socket, on loopback alone if that is where the server is. */
    static HallLine open(Network network, InetSocketAddress server, String name) {
        boolean local = server.getAddress().isLoopbackAddress();
        Transport transport = network.open(
                        local ? new InetSocketAddress(server.getAddress(), 0) : new InetSocketAddress(0))
                .transport();
        String shown = Presence.clipped(name, Presence.NAME_BYTES);
        return new HallLine(
                transport,
                new LobbyClient(transport, server, network::nanos, new SecureRandom(), Presence.KIND, shown));
    }

    /** Says goodbye. Nothing may be polling the client. */
    void close() {
        client.close();
        transport.close();
    }
}
