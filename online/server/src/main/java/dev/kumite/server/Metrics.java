package dev.kumite.server;

import dev.kumite.lobby.LobbyLimits;
import dev.kumite.lobby.LobbyServer;
import dev.kumite.net.relay.Relay;
import dev.kumite.net.relay.RelayLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A server's figures at one moment. They are totals only, and name no address or room. */
record Metrics(boolean draining, List<Sample> samples) {
    /** One metric. By Prometheus's custom, a counter's name ends in {@code _total} and a gauge's does not. */
    record Sample(String name, long value, String help) {
        String text() {
            String type = name.endsWith("_total") ? "counter" : "gauge";
            return String.format(
                    Locale.ROOT,
                    "# HELP %1$s %2$s\n# TYPE %1$s %3$s\n%1$s %4$d\n",
                    "kumite_" + name,
                    help,
                    type,
                    value);
        }
    }

    static Metrics of(Relay relay, RelayLimits limits, boolean draining, long unsentPackets) {
        var samples = new ArrayList<Sample>();
        samples.add(new Sample("relay_rooms", relay.rooms(), "Rooms that are open."));
        samples.add(new Sample("relay_max_rooms", limits.rooms(), "The most rooms that may be open."));
        samples.add(new Sample("relay_seats", relay.seats(), "Machines in those rooms."));
        samples.add(new Sample("relay_draining", draining ? 1 : 0, "1 once it opens no new rooms."));
        for (Relay.Count count : Relay.Count.values()) {
            samples.add(new Sample(
                    "relay_" + count.name().toLowerCase(Locale.ROOT) + "_total", relay.count(count), help(count)));
        }
        samples.add(new Sample("relay_unsent_packets_total", unsentPackets, "Packets that the socket did not take."));
        return new Metrics(draining, samples);
    }

    static List<Sample> ofLobby(LobbyServer lobby, LobbyLimits limits, long droppedPackets) {
        var samples = new ArrayList<Sample>();
        samples.add(new Sample("lobby_actors", lobby.actors(), "Actors in the lobby, scripts included."));
        samples.add(new Sample("lobby_max_actors", limits.actors(), "The most actors that it admits."));
        for (LobbyServer.Count count : LobbyServer.Count.values()) {
            samples.add(new Sample(
                    "lobby_" + count.name().toLowerCase(Locale.ROOT) + "_total", lobby.count(count), help(count)));
        }
        samples.add(new Sample(
                "lobby_dropped_packets_total", droppedPackets, "Packets lost because the server was behind."));
        return samples;
    }

    Metrics with(List<Sample> more) {
        return new Metrics(
                draining, Stream.concat(samples.stream(), more.stream()).toList());
    }

    /** Returns them in Prometheus's text format. */
    String text() {
        return samples.stream().map(Sample::text).collect(Collectors.joining());
    }

    private static String help(LobbyServer.Count count) {
        return switch (count) {
            case RECEIVED_PACKETS -> "Packets for the lobby that came in.";
            case SENT_PACKETS -> "Packets that the lobby sent.";
            case SENT_BYTES -> "Bytes of those, without UDP and IP headers.";
            case MALFORMED_PACKETS -> "Packets dropped as not of the protocol.";
            case UNKNOWN_PACKETS -> "Packets dropped as forged, repeated, or from a client that has gone.";
            case LIMITED_PACKETS -> "Packets dropped, and scripts' messages put off, for being over their rate.";
            case REFUSED_REQUESTS -> "Requests to join that were refused.";
            case DISMISSED_ACTORS -> "Actors that the lobby took out.";
            case SENT_STATES -> "States of actors that were sent to clients.";
        };
    }

    private static String help(Relay.Count count) {
        return switch (count) {
            case RECEIVED_PACKETS -> "Packets of any kind that came in.";
            case FORWARDED_PACKETS -> "Packets passed from one seat to another.";
            case FORWARDED_BYTES -> "Bytes of forwarded packets, without UDP and IP headers.";
            case MALFORMED_PACKETS -> "Packets dropped as not of the protocol.";
            case UNSEATED_PACKETS -> "Packets dropped because their sender or receiver has no seat.";
            case LIMITED_PACKETS -> "Packets dropped because their sender was over its rate.";
            case REFUSED_REQUESTS -> "Requests for a seat that were refused.";
            case EXPIRED_SEATS -> "Seats freed because they fell silent.";
        };
    }
}
