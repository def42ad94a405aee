package dev.kumite.net.sim;

import dev.kumite.net.Notice;
import dev.kumite.net.Session;
import java.util.List;
import java.util.stream.Stream;

/** What came of a {@link Scenario}. Immutable. */
public final class Outcome {
    private static final int SECONDS_A_MINUTE = 60;

    /** One machine's figures over the time that it spent in matches, by the true clock. */
    public static final class Peer {
        private final Gauge gauge;
        private final List<Notice> notices;

        private Peer(Machine machine) {
            gauge = machine.gauge;
            notices = List.copyOf(machine.notices);
        }

        /** Returns the packets that it handed to its transport, for all its peers together. */
        public double packetsPerSecond() {
            return gauge.perSecond(gauge.packets);
        }

        /** Returns the bytes of those, tags included, and UDP and IP headers not. */
        public double payloadBytesPerSecond() {
            return gauge.perSecond(gauge.bytes);
        }

        /** Returns the ticks that it played again. */
        public double resimulatedTicksPerMinute() {
            return SECONDS_A_MINUTE * gauge.perSecond(gauge.resimulatedTicks);
        }

        /** Returns the ticks that were due and could not be played. */
        public double stalledTicksPerMinute() {
            return SECONDS_A_MINUTE * gauge.perSecond(gauge.stalledTicks);
        }

        /** Returns the deepest rollback in each second of the run. */
        public List<Integer> deepestRollbackBySecond() {
            return List.copyOf(gauge.deepestRollbackBySecond);
        }

        /** Returns the stalled ticks in each second of the run. */
        public List<Integer> stalledTicksBySecond() {
            return List.copyOf(gauge.stalledTicksBySecond);
        }

        /** Returns what its player was told. */
        public List<Notice> notices() {
            return notices;
        }
    }

    private final List<Peer> peers;
    private final List<String> desyncs;
    private final boolean finished;

    Outcome(Cluster cluster) {
        peers = cluster.machines.stream().map(Peer::new).toList();
        Stream<String> reported = cluster.machines.stream()
                .flatMap(machine -> machine.matches.stream())
                .flatMap(match ->
                        match
                                .session
                                .desync()
                                .map(desync -> "machine " + match.order.machine() + ": " + desync)
                                .stream());
        desyncs = Stream.concat(reported, cluster.faults().stream()).toList();
        finished = cluster.machines.stream()
                .allMatch(machine -> !machine.matches.isEmpty()
                        && machine.session().status() == Session.Status.FINISHED
                        && machine.session().ticks() == machine.match().order.maxTicks());
    }

    /** Returns whether every machine played every tick. */
    public boolean finished() {
        return finished;
    }

    /** Returns a line for each desync that a session reported, and for each difference from the offline run. */
    public List<String> desyncs() {
        return desyncs;
    }

    /** Returns each machine's figures, host first. */
    public List<Peer> peers() {
        return peers;
    }
}
