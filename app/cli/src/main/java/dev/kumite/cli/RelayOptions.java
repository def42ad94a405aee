package dev.kumite.cli;

import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.transport.Transport;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The options that say how much the relay of {@code kumite server} takes on. */
final class RelayOptions {
    /** Twice the time between a waiting host's packets. */
    private static final int MIN_IDLE_SECONDS = 10;

    private static final int MAX_IDLE_SECONDS = 12 * 3600;

    @Option(names = "--rooms", paramLabel = "N", description = "The most rooms. The default is ${DEFAULT-VALUE}.")
    int rooms = RelayLimits.DEFAULT.rooms();

    @Option(
            names = "--rooms-per-address",
            paramLabel = "N",
            description = "The most rooms opened from one IPv4 address or IPv6 /64. The default is ${DEFAULT-VALUE}.")
    int roomsPerAddress = RelayLimits.DEFAULT.roomsPerAddress();

    @Option(
            names = "--packet-rate",
            paramLabel = "N",
            description = "The most packets a second from one machine. The default is ${DEFAULT-VALUE}.")
    int packetRate = RelayLimits.DEFAULT.packetsPerSecond();

    @Option(
            names = "--byte-rate",
            paramLabel = "N",
            description = "The most bytes a second from one machine. The default is ${DEFAULT-VALUE}.")
    int byteRate = RelayLimits.DEFAULT.bytesPerSecond();

    @Option(
            names = "--idle",
            paramLabel = "SECONDS",
            description = "How long a silent machine keeps its seat. The default is ${DEFAULT-VALUE}.")
    int idleSeconds = (int) RelayLimits.DEFAULT.idle().toSeconds();

    RelayLimits limits(Invocation invocation) {
        return RelayLimits.DEFAULT
                .withRooms(Range.atLeast(invocation, 1, "--rooms", rooms))
                .withRoomsPerAddress(Range.atLeast(invocation, 1, "--rooms-per-address", roomsPerAddress))
                .withRate(
                        Range.atLeast(invocation, 1, "--packet-rate", packetRate),
                        Range.atLeast(invocation, Transport.MAX_PACKET_BYTES, "--byte-rate", byteRate))
                .withIdle(Duration.ofSeconds(
                        new Range("--idle", MIN_IDLE_SECONDS, MAX_IDLE_SECONDS).checkWhole(invocation, idleSeconds)));
    }
}
