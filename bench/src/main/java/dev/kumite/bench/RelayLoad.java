package dev.kumite.bench;

import dev.kumite.core.Simulation;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.InputSource;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.sim.ToyGame;
import dev.kumite.net.transport.Transport;
import dev.kumite.net.transport.UdpTransport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays toy matches through a relay on loopback, with a real room, session and socket for each player, all on one thread.
 * It is one file because {@code bench/relay} runs it from source.
 */
public final class RelayLoad implements AutoCloseable {
    private static final int MAX_MATCHES = 2000;
    private static final int MAX_SECONDS = 600;
    private static final int WARM_UP_TICKS = 8 * Simulation.TICKS_PER_SECOND;
    private static final long FRAME_NANOS = Duration.ofSeconds(1).toNanos() / Simulation.TICKS_PER_SECOND;
    private static final long NAP_NANOS = 500_000;
    private static final Duration GRACE = Duration.ofSeconds(20);
    private static final Duration LAST_PACKETS = Duration.ofMillis(500);

    /** The first byte of a packet from one seat to another. */
    private static final byte FORWARD = (byte) 0x84;

    /**
     * Packets are counted at the players' sockets, from the first that is sent to the last that comes.
     *
     * @param packetsPerSecond is the mean of what a player sent between its first tick and its last
     */
    record Result(int matches, int agreed, long sent, long received, double packetsPerSecond, long stalledTicks) {
        double droppedPercent() {
            return 100.0 * (sent - received) / sent;
        }

        /** A run in which the players could not keep up has not tried the relay, however little it dropped. */
        boolean isGood() {
            return agreed == matches && droppedPercent() < 0.1 && packetsPerSecond > 0.98 * Simulation.TICKS_PER_SECOND;
        }
    }

    private final List<Player> players = new ArrayList<>();
    private final int ticks;

    private RelayLoad(int ticks) {
        this.ticks = ticks;
    }

    /** Takes a number of matches and of seconds. Exits with 1 unless under 0.1% is dropped at full speed. */
    public static void main(String[] args) throws IOException {
        int matches = argument(args, 0, 200, MAX_MATCHES);
        int seconds = argument(args, 1, 60, MAX_SECONDS);
        Process server = new ProcessBuilder(
                        "./kumite",
                        "server",
                        "--bind=127.0.0.1",
                        "--port=0",
                        "--drain=0",
                        "--rooms=" + 2 * matches,
                        "--rooms-per-address=" + 2 * matches,
                        "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
        Matcher port = Pattern.compile("\"port\":(\\d+)")
                .matcher(String.valueOf(server.inputReader().readLine()));
        if (!port.find()) {
            System.exit(1); // The server has said why.
        }
        int number = Integer.parseInt(port.group(1));
        // Until their own code is compiled, the players cannot offer the full load.
        Result cold = run(number, matches, WARM_UP_TICKS);
        System.out.printf(Locale.ROOT, "warm-up  %,d sent, %,d received%n", cold.sent, cold.received);
        long cpuBefore = cpuNanos(server);
        long start = System.nanoTime();
        Result result = run(number, matches, seconds * Simulation.TICKS_PER_SECOND);
        print(result, (double) (cpuNanos(server) - cpuBefore) / (System.nanoTime() - start));
        System.exit(result.isGood() ? 0 : 1);
    }

    private static int argument(String[] args, int index, int usual, int most) {
        int value = index >= args.length ? usual : args[index].matches("\\d{1,9}") ? Integer.parseInt(args[index]) : 0;
        if (value < 1 || value > most || args.length > 2) {
            System.err.println(
                    "Usage: bench/relay [MATCHES [SECONDS]], up to " + MAX_MATCHES + " and " + MAX_SECONDS + ".");
            System.exit(2);
        }
        return value;
    }

    private static long cpuNanos(Process process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    }

    private static void print(Result result, double serverCores) {
        System.out.printf(
                Locale.ROOT,
                "matches  %d of %d finished alike on both sides, with %,d stalled ticks in all%n"
                        + "load     %.2f packets a second from each player%n"
                        + "packets  %,d sent, %,d received, %.4f%% dropped%n"
                        + "server   %.0f%% of one core%n",
                result.agreed,
                result.matches,
                result.stalledTicks,
                result.packetsPerSecond,
                result.sent,
                result.received,
                result.droppedPercent(),
                100 * serverCores);
    }

    /** Plays matches of this many ticks through the relay on a loopback port. It gives up on those that run late. */
    static Result run(int port, int matches, int ticks) {
        var relay = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        try (var load = new RelayLoad(ticks)) {
            for (int match = 0; match < matches; match++) {
                load.addMatch(relay);
            }
            return load.play();
        }
    }

    private void addMatch(InetSocketAddress relay) {
        Invite invite = Invite.create(Invite.Path.RELAY_ONLY, relay);
        players.add(new Player(invite, true));
        players.add(new Player(invite, false));
    }

    private Result play() {
        runUntil(player -> player.room.stage() == Room.Stage.READY, GRACE);
        players.forEach(Player::begin);
        runUntil(Player::isDone, GRACE.plusNanos(ticks * FRAME_NANOS));

        var unread = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES);
        for (long end = System.nanoTime() + LAST_PACKETS.toNanos(); end - System.nanoTime() > 0; ) {
            LockSupport.parkNanos(NAP_NANOS);
            players.forEach(player -> player.discardWaiting(unread));
        }
        int matches = players.size() / 2;
        long agreed = IntStream.range(0, matches)
                .filter(match -> players.get(2 * match).finishedAs(players.get(2 * match + 1)))
                .count();
        long sent = players.stream().mapToLong(player -> player.sent).sum();
        long received = players.stream().mapToLong(player -> player.received).sum();
        double rate = players.stream()
                .mapToDouble(player -> player.packetsPerSecond)
                .average()
                .orElse(0);
        long stalled = players.stream().mapToLong(Player::stalledTicks).sum();
        return new Result(matches, (int) agreed, sent, received, rate, stalled);
    }

    private void runUntil(Predicate<Player> done, Duration limit) {
        long start = System.nanoTime();
        while (!players.stream().allMatch(done) && System.nanoTime() - start < limit.toNanos()) {
            long now = System.nanoTime();
            for (Player player : players) {
                if (now - player.wakesAt >= 0) {
                    player.wake();
                }
            }
            LockSupport.parkNanos(NAP_NANOS);
        }
    }

    @Override
    public void close() {
        players.forEach(Player::close);
    }

    /** One machine: a game loop, and the socket under it that counts. */
    private final class Player implements Transport {
        private final ToyGame game = new ToyGame(2, 1);
        private final InputSource hands = ToyGame.randomPlayers(new SplittableRandom(players.size()));
        private final UdpTransport socket;
        private final Room room;
        private @Nullable Session session;
        private long wakesAt = System.nanoTime();
        private long sent;
        private long received;
        private long firstTickAt;
        private long sentByFirstTick;
        private double packetsPerSecond;

        Player(Invite invite, boolean hosting) {
            socket = UdpTransport.toReach(invite.address());
            var settings = new NetSettings("load", 1);
            room = hosting ? Room.host(invite, this, settings) : Room.join(invite, this, settings);
        }

        void begin() {
            if (room.stage() == Room.Stage.READY) {
                session = room.play(GameAdapter.of(game, () -> game.tick() >= ticks));
            }
        }

        void wake() {
            if (session == null || session.status().isOver()) {
                room.poll();
                wakesAt = System.nanoTime() + FRAME_NANOS;
            } else {
                boolean first = session.ticks() == 0;
                int played = session.update(hands);
                long now = System.nanoTime();
                if (first) {
                    firstTickAt = now;
                    sentByFirstTick = sent;
                } else if (played > 0) {
                    packetsPerSecond = 1e9 * (sent - sentByFirstTick) / (now - firstTickAt);
                }
                wakesAt = now + session.nanosToNextTick();
            }
        }

        boolean isDone() {
            return session == null || session.status().isOver();
        }

        boolean finishedAs(Player other) {
            return hasFinished() && other.hasFinished() && game.outcomeHash() == other.game.outcomeHash();
        }

        private boolean hasFinished() {
            return session != null && session.status() == Session.Status.FINISHED;
        }

        long stalledTicks() {
            return session == null ? 0 : session.statistics().stalledTicks();
        }

        void discardWaiting(ByteBuffer buffer) {
            while (receive(buffer.clear()) != null) {
                // Receiving counts it.
            }
        }

        @Override
        public void send(ByteBuffer packet, InetSocketAddress to) {
            sent += packet.get(packet.position()) == FORWARD ? 1 : 0;
            socket.send(packet, to);
        }

        @Override
        public @Nullable InetSocketAddress receive(ByteBuffer into) {
            int start = into.position();
            InetSocketAddress from = socket.receive(into);
            received += into.position() > start && into.get(start) == FORWARD ? 1 : 0;
            return from;
        }

        @Override
        public void close() {
            socket.close();
        }
    }
}
