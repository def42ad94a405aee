package dev.kumite.cli;

import dev.kumite.lobby.internal.sim.CrowdOutcome;
import java.io.PrintWriter;
import java.util.Locale;

/** What {@code netsim --game lobby} prints. Its components are the JSON keys. */
record CrowdReport(
        int actors,
        boolean finished,
        long actionsMade,
        long actionsLost,
        long actionsRepeated,
        long actionsOutOfOrder,
        double bytesPerActorPerSecond,
        double statesPerActorPerSecond,
        double packetsPerClientPerSecond,
        double uploadBytesPerSecond,
        double metresBehind,
        double movingShare) {
    static CrowdReport of(int actors, CrowdOutcome outcome) {
        return new CrowdReport(
                actors,
                outcome.finished(),
                outcome.actionsMade(),
                outcome.actionsLost(),
                outcome.actionsRepeated(),
                outcome.actionsOutOfOrder(),
                outcome.bytesPerActorPerSecond(),
                outcome.statesPerActorPerSecond(),
                outcome.packetsPerClientPerSecond(),
                outcome.uploadBytesPerSecond(),
                outcome.metresBehind(),
                outcome.movingShare());
    }

    boolean isSound() {
        return finished && actionsLost + actionsRepeated + actionsOutOfOrder == 0;
    }

    void print(PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "%n%d actors, all near one another and moving for %.0f%% of the time.%n",
                actors,
                100 * movingShare);
        out.printf(
                Locale.ROOT,
                "A client is sent %.1f states and %.1f bytes a second for each other actor, in %.1f packets in all.%n",
                statesPerActorPerSecond,
                bytesPerActorPerSecond,
                packetsPerClientPerSecond);
        out.printf(
                Locale.ROOT,
                "It sends %,.0f bytes a second. A moving actor is %.2f m ahead of its puppets.%n",
                uploadBytesPerSecond,
                metresBehind);
        out.printf(
                Locale.ROOT,
                "Of %,d actions, each due on every other client: %,d lost, %,d repeated, %,d out of order.%n%n",
                actionsMade,
                actionsLost,
                actionsRepeated,
                actionsOutOfOrder);
        out.println(verdict());
    }

    private String verdict() {
        if (!finished) {
            return "Not finished: a client did not arrive, or was dropped.";
        }
        return isSound() ? "Every client played every action once, in order." : "The actions did not all come through.";
    }
}
