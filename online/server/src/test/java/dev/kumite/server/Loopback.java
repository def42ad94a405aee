package dev.kumite.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.transport.UdpTransport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A real server on free loopback ports, and the rooms, players and scripts that a test opens on it. */
final class Loopback implements AutoCloseable {
    static final InetSocketAddress FREE_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    final Server server;
    private final List<Room> rooms = new ArrayList<>();
    private final List<Onlooker> players = new ArrayList<>();
    private final List<Terminal> scripts = new ArrayList<>();
    private final List<UdpTransport> sockets = new ArrayList<>();

    Loopback(RelayLimits limits) {
        this(onFreePorts().limits(limits));
    }

    Loopback(ServerSettings settings) {
        server = Server.start(settings);
    }

    static ServerSettings onFreePorts() {
        return new ServerSettings().address(FREE_PORT).httpAddress(FREE_PORT);
    }

    Invite invite() {
        return Invite.create(Invite.Path.RELAY_ONLY, server.address());
    }

    Room host(Invite invite) {
        return keep(Room.host(invite, socket(), new NetSettings("toy", 1)));
    }

    Room join(Invite invite) {
        return keep(Room.join(invite, socket(), new NetSettings("toy", 1)));
    }

    /** Opens a room, and waits until the relay has seated its host. */
    Room open(Invite invite) {
        Room host = host(invite);
        pollUntil(() -> host.stage() == Room.Stage.WAITING);
        return host;
    }

    /** Returns the line that a room closes with. */
    String refusalOf(Room room) {
        pollUntil(() -> room.stage() == Room.Stage.CLOSED);
        return room.problem().orElseThrow();
    }

    /** Returns a player whom the lobby has admitted or refused. */
    Onlooker player() {
        var player = new Onlooker(socket(), server.address());
        players.add(player);
        pollUntil(() -> player.client.isJoined() || player.client.dismissal() != null);
        return player;
    }

    Terminal script() {
        scripts.add(new Terminal(this, server.gatewayAddress().orElseThrow()));
        return scripts.get(scripts.size() - 1);
    }

    UdpTransport socket() {
        sockets.add(UdpTransport.bind(FREE_PORT));
        return sockets.get(sockets.size() - 1);
    }

    void pollUntil(BooleanSupplier done) {
        await(() -> {
            rooms.forEach(Room::poll);
            players.forEach(Onlooker::frame);
            return done.getAsBoolean();
        });
    }

    static void await(BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("the wait")
                    .isLessThan(PATIENCE);
            LockSupport.parkNanos(1_000_000);
        }
    }

    Socket connect() throws IOException {
        var socket = new Socket(
                server.httpAddress().getAddress(), server.httpAddress().getPort());
        socket.setSoTimeout((int) PATIENCE.toMillis());
        return socket;
    }

    /** Sends text to the HTTP port, and returns all that comes back. */
    String exchange(String request) {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String get(String path) {
        return exchange("GET " + path + " HTTP/1.1\r\nHost: test\r\n\r\n");
    }

    long metric(String name) {
        return metricOf("relay_" + name);
    }

    long metricOf(String name) {
        String start = "kumite_" + name + " ";
        return get("/metrics")
                .lines()
                .filter(line -> line.startsWith(start))
                .mapToLong(line -> Long.parseLong(line.substring(start.length())))
                .findFirst()
                .orElseThrow();
    }

    private Room keep(Room room) {
        rooms.add(room);
        return room;
    }

    @Override
    public void close() {
        sockets.forEach(UdpTransport::close);
        scripts.forEach(Terminal::close);
        server.close();
    }
}
