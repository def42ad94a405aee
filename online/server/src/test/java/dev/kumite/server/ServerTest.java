package dev.kumite.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.InputSource;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.SessionListener;
import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.sim.ToyGame;
import dev.kumite.net.transport.Transport;
import dev.kumite.net.transport.UdpTransport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ServerTest {
    private static final int TICKS = 300;

    /** One machine's toy match, beside an offline one that is given only its confirmed inputs. */
    private static final class Side implements SessionListener {
        final ToyGame game = new ToyGame(2, 7);
        final ToyGame offline = new ToyGame(2, 7);
        final Session session;
        final InputSource hands;

        Side(Room room, long seed) {
            session = room.play(GameAdapter.of(game, () -> game.tick() >= TICKS));
            session.listen(this);
            hands = ToyGame.randomPlayers(new SplittableRandom(seed));
        }

        @Override
        public void confirmedTick(int tick, long[] inputs) {
            offline.step(inputs, new Events());
        }
    }

    private Loopback loopback;

    @AfterEach
    void stop() {
        if (loopback != null) {
            loopback.close();
        }
    }

    private Server start(RelayLimits limits) {
        loopback = new Loopback(limits);
        return loopback.server;
    }

    private void assertAMatchIsPlayed(Room host, Room guest, Runnable eachFrame) {
        loopback.pollUntil(() -> host.stage() == Room.Stage.READY && guest.stage() == Room.Stage.READY);
        List<Side> sides = List.of(new Side(host, 1), new Side(guest, 2));
        Loopback.await(() -> {
            eachFrame.run();
            sides.forEach(side -> side.session.advance(side.hands));
            return sides.stream().allMatch(side -> side.session.status().isOver());
        });

        assertThat(sides).allSatisfy(side -> {
            assertThat(side.session.status()).isEqualTo(Session.Status.FINISHED);
            assertThat(side.offline.tick()).isEqualTo(TICKS);
            assertThat(side.game.outcomeHash())
                    .isEqualTo(side.offline.outcomeHash())
                    .isEqualTo(sides.get(0).game.outcomeHash());
        });
    }

    @Test
    void twoRoomsPlayThroughItAndLeaveNothingBehind() {
        start(RelayLimits.DEFAULT);
        Invite invite = loopback.invite();
        Room host = loopback.open(invite);
        Room guest = loopback.join(Invite.parse(invite.code()));

        assertAMatchIsPlayed(host, guest, () -> {});

        assertThat(Stream.of("rooms", "seats", "malformed_packets_total", "unsent_packets_total")
                        .map(loopback::metric))
                .containsExactly(1L, 2L, 0L, 0L);
        assertThat(loopback.metric("forwarded_packets_total")).isGreaterThan(TICKS);
        host.leave();
        guest.leave();
        loopback.pollUntil(() -> loopback.metric("rooms") == 0);
        assertThat(loopback.metric("expired_seats_total")).isZero();
    }

    @Test
    void garbageChangesNoMatch() {
        Server server = start(RelayLimits.DEFAULT);
        Invite invite = loopback.invite();
        Room host = loopback.open(invite);
        Room guest = loopback.join(invite);
        UdpTransport stranger = loopback.socket();
        var random = new SplittableRandom(1);

        assertAMatchIsPlayed(host, guest, () -> {
            for (int longest : List.of(1, 40, 40, 40, 3 * Transport.MAX_PACKET_BYTES)) {
                byte[] garbage = new byte[random.nextInt(longest)];
                random.nextBytes(garbage);
                if (garbage.length > 0 && random.nextBoolean()) {
                    garbage[0] = (byte) random.nextInt(0x80, 0x87); // The relay's own types.
                }
                stranger.send(ByteBuffer.wrap(garbage), server.address());
            }
        });

        assertThat(loopback.metric("seats")).isEqualTo(2);
        assertThat(loopback.metric("malformed_packets_total")).isGreaterThan(TICKS);
        assertThat(loopback.metric("unseated_packets_total")).isPositive();
        assertThat(loopback.get("/health")).startsWith("HTTP/1.1 200");
    }

    @Test
    void aPacketThatIsTooLongIsNotTakenForOneThatFits() {
        Server server = start(RelayLimits.DEFAULT);
        UdpTransport stranger = loopback.socket();
        byte forward = (byte) 0x84;

        for (int bytes : List.of(Transport.MAX_PACKET_BYTES, Transport.MAX_PACKET_BYTES + 1, 9000)) {
            stranger.send(ByteBuffer.allocate(bytes).put(0, forward), server.address());
        }

        Loopback.await(() -> loopback.metric("received_packets_total") == 3);
        assertThat(loopback.metric("malformed_packets_total")).isEqualTo(2);
    }

    @Test
    void aFullRelayAndAWrongCodeEachGiveOneLine() {
        start(RelayLimits.DEFAULT.withRooms(1));
        loopback.open(loopback.invite());
        Room late = loopback.host(loopback.invite());
        Room lost = loopback.join(loopback.invite());

        assertThat(loopback.refusalOf(late)).hasLineCount(1).contains("the relay is full");
        assertThat(loopback.refusalOf(lost)).hasLineCount(1).contains("the code is wrong");
    }

    @Test
    void aSilentRoomExpires() {
        start(RelayLimits.DEFAULT.withIdle(Duration.ofSeconds(1)));
        loopback.open(loopback.invite());

        Loopback.await(() -> loopback.metric("rooms") == 0);

        assertThat(loopback.metric("expired_seats_total")).isOne();
    }

    @Test
    void drainingLetsOpenRoomsFinishAndThenStops() throws InterruptedException {
        Server server = start(RelayLimits.DEFAULT);
        Invite invite = loopback.invite();
        Room host = loopback.open(invite);

        server.drain(Duration.ofDays(1));

        assertThat(loopback.get("/health")).startsWith("HTTP/1.1 503").endsWith("draining\n");
        assertThat(loopback.metric("draining")).isOne();
        assertThat(loopback.refusalOf(loopback.host(loopback.invite()))).contains("shutting down");
        Room guest = loopback.join(invite);
        assertAMatchIsPlayed(host, guest, () -> {});
        host.leave();
        guest.leave();
        loopback.pollUntil(() -> host.hasLeft() && guest.hasLeft());
        assertThat(server.awaitStop()).isZero();
    }

    @Test
    void drainingEndsAtItsEarliestLimit() throws InterruptedException {
        Server server = start(RelayLimits.DEFAULT);
        loopback.open(loopback.invite());

        server.drain(Duration.ofMillis(50));
        server.drain(Duration.ofSeconds(Long.MAX_VALUE));

        assertThat(server.awaitStop()).isOne();
    }

    @Test
    void closingFreesItsPortsAndEndsTheWait() throws InterruptedException {
        Server server = start(RelayLimits.DEFAULT);
        loopback.get("/health");

        server.close();
        server.drain(Duration.ZERO);

        assertThat(server.awaitStop()).isZero();
        try (Server next =
                Server.start(new ServerSettings().address(server.address()).httpAddress(server.httpAddress()))) {
            assertThat(next.address()).isEqualTo(server.address());
        }
    }

    @Test
    void aBusyPortIsOneLineAndLeavesNoneOpen() throws IOException {
        InetSocketAddress udp;
        try (UdpTransport busy = UdpTransport.bind(Loopback.FREE_PORT)) {
            udp = busy.address();
            assertThatThrownBy(() -> Server.start(Loopback.onFreePorts().address(udp)))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageMatching("cannot open UDP port " + udp.getPort() + " on .*: .*");
        }
        try (var busy = new ServerSocket(0, 1, udp.getAddress())) {
            var http = (InetSocketAddress) busy.getLocalSocketAddress();
            assertThatThrownBy(
                            () -> Server.start(new ServerSettings().address(udp).httpAddress(http)))
                    .hasMessageMatching("cannot open HTTP port " + http.getPort() + " on .*: .*");
        }
        UdpTransport.bind(udp).close();
    }

    @Test
    void anUnknownNameIsOneLine() {
        assertThatThrownBy(() -> Server.start(
                        Loopback.onFreePorts().address(InetSocketAddress.createUnresolved("no\u001bwhere", 0))))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("cannot find the address \"no")
                .hasMessageNotContaining("\u001b");
    }

    @Test
    void itServesIpv6() throws IOException {
        InetAddress six = InetAddress.getAllByName("::1")[0];
        assumeTrue(NetworkInterface.getByInetAddress(six) != null, "this machine has no IPv6 loopback");
        var free = new InetSocketAddress(six, 0);

        try (Server server = Server.start(new ServerSettings().address(free).httpAddress(free));
                Room host = Room.host(
                        Invite.create(Invite.Path.RELAY_ONLY, server.address()),
                        UdpTransport.bind(free),
                        new NetSettings("toy", 1))) {
            Loopback.await(() -> {
                host.poll();
                return host.stage() != Room.Stage.CONNECTING;
            });

            assertThat(host.stage()).isEqualTo(Room.Stage.WAITING);
        }
    }
}
