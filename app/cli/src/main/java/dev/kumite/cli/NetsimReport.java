package dev.kumite.cli;

import dev.kumite.net.Notice;
import dev.kumite.net.sim.Outcome;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What {@code netsim} prints. Its components are the JSON keys. */
record NetsimReport(int desyncs, boolean finished, List<Peer> peers, List<String> desyncReports) {
    private static final int DEPTH_ROWS = 8;
    private static final int STALL_ROWS = 3;
    private static final int MAX_NOTICES_SHOWN = 6;

    record Peer(
            double packetsPerSecond,
            double payloadBytesPerSecond,
            double resimulatedTicksPerMinute,
            double stalledTicksPerMinute,
            List<Integer> deepestRollbackBySecond,
            List<Integer> stalledTicksBySecond,
            List<String> notices) {
        static Peer of(Outcome.Peer peer) {
            return new Peer(
                    peer.packetsPerSecond(),
                    peer.payloadBytesPerSecond(),
                    peer.resimulatedTicksPerMinute(),
                    peer.stalledTicksPerMinute(),
                    peer.deepestRollbackBySecond(),
                    peer.stalledTicksBySecond(),
                    peer.notices().stream()
                            .filter(notice -> notice.kind() != Notice.Kind.JOINED)
                            .map(Notice::message)
                            .toList());
        }
    }

    static NetsimReport of(Outcome outcome) {
        return new NetsimReport(
                outcome.desyncs().size(),
                outcome.finished(),
                outcome.peers().stream().map(Peer::of).toList(),
                outcome.desyncs());
    }

    boolean isSound() {
        return finished && desyncs == 0;
    }

    void print(PrintWriter out) {
        var depths = new TimeChart(series(Peer::deepestRollbackBySecond), DEPTH_ROWS);
        var stalls = new TimeChart(series(Peer::stalledTicksBySecond), STALL_ROWS);
        for (int index = 0; index < peers.size(); index++) {
            Peer peer = peers.get(index);
            out.printf(
                    Locale.ROOT,
                    "%nMachine %c sends %.1f packets and %,.0f bytes a second, and replays %,.0f and stalls %,.0f ticks a minute.%n",
                    'A' + index,
                    peer.packetsPerSecond,
                    peer.payloadBytesPerSecond,
                    peer.resimulatedTicksPerMinute,
                    peer.stalledTicksPerMinute);
            print(out, depths.lines(index), "Deepest rollback, in ticks", "No rollbacks.");
            print(out, stalls.lines(index), "Stalled ticks a second", "No stalls.");
            peer.notices.stream().limit(MAX_NOTICES_SHOWN).forEach(notice -> out.println("  Told: " + notice));
            if (peer.notices.size() > MAX_NOTICES_SHOWN) {
                out.println(
                        "  Told " + (peer.notices.size() - MAX_NOTICES_SHOWN) + " more things, which --json lists.");
            }
        }
        out.println();
        desyncReports.forEach(report -> out.println("Desync on " + report));
        out.println(verdict());
    }

    private String verdict() {
        if (isSound()) {
            return "Every machine finished, and agrees with an offline run of the same inputs.";
        }
        if (peers.stream().allMatch(peer -> peer.stalledTicksBySecond.isEmpty())) {
            return "Not finished: no match began.";
        }
        return desyncs > 0 ? "The machines' games came apart." : "Not finished: a machine did not play every tick.";
    }

    private List<List<Integer>> series(Function<Peer, List<Integer>> bySecond) {
        return peers.stream().map(bySecond).toList();
    }

    private static void print(PrintWriter out, List<String> chart, String title, String ifEmpty) {
        out.println("  " + (chart.isEmpty() ? ifEmpty : title));
        chart.forEach(out::println);
    }
}
