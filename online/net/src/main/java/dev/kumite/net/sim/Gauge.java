package dev.kumite.net.sim;

import dev.kumite.net.Session;
import dev.kumite.net.SessionStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Adds up one machine's traffic, rollbacks and stalls while it is in a match, in all and for each second. */
final class Gauge {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    final List<Integer> deepestRollbackBySecond = new ArrayList<>();
    final List<Integer> stalledTicksBySecond = new ArrayList<>();
    long nanos;
    long packets;
    long bytes;
    long resimulatedTicks;
    long stalledTicks;

    private record Reading(Session session, long at, long packets, long bytes, long resimulated, long stalled) {}

    private @Nullable Reading last;

    void observe(Session session, SimulatedNode node, long now) {
        SessionStatistics statistics = session.statistics();
        var reading = new Reading(
                session,
                now,
                node.packetsSent(),
                node.bytesSent(),
                statistics.resimulatedTicks(),
                statistics.stalledTicks());
        if (last != null && last.session() == session) {
            int depth = (int) (reading.resimulated() - last.resimulated());
            int stalls = (int) (reading.stalled() - last.stalled());
            int second = (int) (now / SECOND);
            while (deepestRollbackBySecond.size() <= second) {
                deepestRollbackBySecond.add(0);
                stalledTicksBySecond.add(0);
            }
            deepestRollbackBySecond.set(second, Math.max(deepestRollbackBySecond.get(second), depth));
            stalledTicksBySecond.set(second, stalledTicksBySecond.get(second) + stalls);
            nanos += now - last.at();
            packets += reading.packets() - last.packets();
            bytes += reading.bytes() - last.bytes();
            resimulatedTicks += depth;
            stalledTicks += stalls;
        }
        last = session.status() == Session.Status.STARTING ? null : reading;
    }

    double perSecond(long amount) {
        return nanos == 0 ? 0 : (double) amount * SECOND / nanos;
    }
}
