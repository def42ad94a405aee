package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.Invite;
import dev.kumite.net.transport.Transport;
import dev.kumite.server.ServerSettings;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The way into a room: an open socket and the invite.
 *
 * @param reach tells a host who can get in, and is empty for anyone else
 */
record Approach(Transport transport, Invite invite, String reach) {
    /** Opens the socket that a meeting needs, or throws {@link ProblemException} and leaves none open. */
    static Approach open(Meeting meeting, Settings settings, Network network) {
        if (meeting.lobby != null) {
            Invite invite = meeting.invite == null
                    ? Invite.create(Invite.Path.RELAY_ONLY, meeting.lobby)
                    : meeting.invite.onlyThrough(meeting.lobby);
            return toward(invite, "", meeting, network);
        }
        if (meeting.invite != null) {
            return toward(meeting.invite, "", meeting, network);
        }
        Optional<Address> destination = meeting.destination(settings);
        if (meeting.relay(settings).isEmpty()) {
            if (meeting.relayOnly) {
                throw new ProblemException("a room can be relay-only only if it has a relay");
            }
            return direct(destination.map(given -> given.resolve(0)).orElse(null), meeting, network);
        }
        InetSocketAddress server = destination.orElseThrow().resolve(ServerSettings.DEFAULT_PORT);
        String reach = "The code leads to the relay at " + Address.spell(server) + ". "
                + (meeting.relayOnly
                        ? "All traffic goes through it, so no player learns another's address."
                        : "Players connect directly where they can.");
        Invite.Path path = meeting.relayOnly ? Invite.Path.RELAY_ONLY : Invite.Path.RELAY;
        return toward(Invite.create(path, server), reach, meeting, network);
    }

    private static Approach toward(Invite invite, String reach, Meeting meeting, Network network) {
        InetSocketAddress local = local(meeting, invite.address().getAddress(), 0);
        return new Approach(network.open(local).transport(), invite, reach);
    }

    private static Approach direct(@Nullable InetSocketAddress given, Meeting meeting, Network network) {
        InetAddress host = given != null ? given.getAddress() : ownAddress(meeting, network);
        Network.Socket socket = network.open(local(meeting, host, Meeting.HOST_PORT));
        try {
            int port = given == null || given.getPort() == 0 ? socket.port() : given.getPort();
            var invite = Invite.create(Invite.Path.DIRECT, new InetSocketAddress(host, port));
            return new Approach(socket.transport(), invite, reach(invite.address(), socket.port()));
        } catch (ProblemException refusal) {
            socket.transport().close();
            throw refusal;
        }
    }

    private static InetAddress ownAddress(Meeting meeting, Network network) {
        InetAddress bound = meeting.bind.isEmpty()
                ? null
                : Address.parse(meeting.bind).resolve(0).getAddress();
        return bound == null || bound.isAnyLocalAddress() ? network.ownAddress() : bound;
    }

    /** What only this machine can reach is listened for only on loopback. */
    private static InetSocketAddress local(Meeting meeting, InetAddress inCode, int usualPort) {
        int port = Objects.requireNonNullElse(meeting.port, usualPort);
        if (!meeting.bind.isEmpty()) {
            return Address.parse(meeting.bind).resolve(port);
        }
        return inCode.isLoopbackAddress() ? new InetSocketAddress(inCode, port) : new InetSocketAddress(port);
    }

    private static String reach(InetSocketAddress inCode, int ownPort) {
        String leads = "The code leads to " + Address.spell(inCode) + ". ";
        if (inCode.getAddress().isLoopbackAddress()) {
            return leads + "It works only on this machine.";
        }
        if (inCode.getAddress().isSiteLocalAddress()) {
            return leads + "It works on this LAN. From outside it takes a relay, or UDP port " + ownPort
                    + " forwarded to this machine and your public address in the code.";
        }
        return leads + "It works on a LAN that has that address, or if what is sent there is forwarded to UDP port "
                + ownPort + " of this machine.";
    }
}
