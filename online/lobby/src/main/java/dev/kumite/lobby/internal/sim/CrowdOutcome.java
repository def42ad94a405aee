package dev.kumite.lobby.internal.sim;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** What a {@link Crowd} measured. Bytes are those handed to the transport, without UDP and IP headers. Immutable. */
public final class CrowdOutcome {
    private final int actors;
    private final Gathering.Traffic traffic;
    private final double clientSeconds;
    private final boolean finished;
    private final long made;
    private final long lost;
    private final long repeated;
    private final long outOfOrder;
    private final double metresBehind;
    private final double movingShare;

    CrowdOutcome(List<Visitor> visitors, Gathering.Traffic traffic, double seconds, boolean finished) {
        actors = visitors.size();
        this.traffic = traffic;
        clientSeconds = actors * seconds;
        this.finished = finished;
        made = made(visitors);
        lost = lost(visitors);
        repeated = total(visitors, Tally::repeated);
        outOfOrder = total(visitors, Tally::outOfOrder);
        metresBehind = mean(visitors, visitor -> visitor.metresBehind);
        movingShare = mean(visitors, visitor -> visitor.moving);
    }

    /** Returns whether every client saw every other, both before the measuring and at the end. */
    public boolean finished() {
        return finished;
    }

    /** Returns how many actions were made. Each is due on every other client. */
    public long actionsMade() {
        return made;
    }

    /** Returns how often a client never played an action of another's. */
    public long actionsLost() {
        return lost;
    }

    /** Returns how often a client played an action again. */
    public long actionsRepeated() {
        return repeated;
    }

    /** Returns how often a client played an action after a later one of the same actor's. */
    public long actionsOutOfOrder() {
        return outOfOrder;
    }

    /** Returns all the bytes that the server sent a client in a second, lost ones too, over the actors that it watches. */
    public double bytesPerActorPerSecond() {
        return traffic.serverBytes() / clientSeconds / (actors - 1);
    }

    /** Returns how many states of each actor the server sent a client in a second. */
    public double statesPerActorPerSecond() {
        return traffic.states() / clientSeconds / (actors - 1);
    }

    /** Returns the packets that the server sent a client in a second. */
    public double packetsPerClientPerSecond() {
        return traffic.serverPackets() / clientSeconds;
    }

    /** Returns the bytes that a client sent in a second. */
    public double uploadBytesPerSecond() {
        return traffic.clientBytes() / clientSeconds;
    }

    /** Returns the mean distance from a moving actor to its puppets at the same instant, which takes in the network's delay. */
    public double metresBehind() {
        return metresBehind;
    }

    /** Returns the share of the time, from 0 to 1, for which an actor was moving. */
    public double movingShare() {
        return movingShare;
    }

    static long lost(List<Visitor> visitors) {
        return made(visitors) * (visitors.size() - 1) - total(visitors, Tally::played);
    }

    private static long made(List<Visitor> visitors) {
        return visitors.stream().mapToLong(visitor -> visitor.actions).sum();
    }

    private static long total(List<Visitor> visitors, ToLongFunction<Tally> count) {
        return visitors.stream()
                .flatMap(visitor -> visitor.tallies.values().stream())
                .mapToLong(count)
                .sum();
    }

    private static double mean(List<Visitor> visitors, Function<Visitor, DoubleSummaryStatistics> figure) {
        var all = new DoubleSummaryStatistics();
        visitors.stream().map(figure).forEach(all::combine);
        return all.getAverage();
    }
}
