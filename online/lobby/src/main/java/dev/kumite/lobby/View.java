package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.lobby.internal.StateSender;
import java.util.concurrent.TimeUnit;

/** What one viewer has been told of one actor. */
final class View {
    private static final long FAR_NANOS = TimeUnit.MILLISECONDS.toNanos(390);
    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(190);

    final Resident subject;
    final StateSender sender = new StateSender();

    /** The number of the event that showed the subject. States would mean nothing before that has been taken. */
    long showEvent = Long.MAX_VALUE;

    private Snapshot told;
    private boolean certain = true;
    private long toldAt;

    View(Resident subject, long now) {
        this.subject = subject;
        told = subject.state();
        toldAt = now;
    }

    /** Returns whether to send the subject's state: one that is new, or the last again if it may have been lost. */
    boolean isDue(Snapshot viewer, double nearMetres, long now) {
        Snapshot state = subject.state();
        long waited = now - toldAt;
        if (state == told && (certain || waited < REPEAT_NANOS || sender.hasDelivered(state))) {
            return false;
        }
        return waited >= FAR_NANOS || state.distanceTo(viewer) <= nearMetres;
    }

    /** Notes that the subject's state has been sent, by a way that may lose it. */
    void sent(long now) {
        handed(now);
        certain = false;
    }

    /** Notes that the subject's state has been handed over. */
    void handed(long now) {
        told = subject.state();
        toldAt = now;
    }
}
