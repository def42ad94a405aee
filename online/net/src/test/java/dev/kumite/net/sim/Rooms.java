package dev.kumite.net.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.Duel;
import dev.kumite.net.Notice;
import dev.kumite.net.Session;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Clusters that tests share, and what must hold at the end of all of them. */
final class Rooms {
    static final Duration MINUTE = Duration.ofMinutes(1);

    private Rooms() {}

    static Conditions roundTrip(int millis) {
        return Conditions.PERFECT.withRoundTrip(millis);
    }

    /** Returns a host and its guests, with no routers. */
    static Cluster of(int players, int ticks, Conditions conditions) {
        var cluster = new Cluster(1, ticks);
        cluster.network.setConditions(conditions);
        cluster.host(players, Nat.NONE);
        IntStream.range(1, players).forEach(guest -> cluster.guest(Nat.NONE));
        return cluster;
    }

    /** Returns a duel with no delay, in which each player makes some inputs on given ticks. */
    static Cluster duel(int roundTripMillis, int health, Map<Integer, Long> first, Map<Integer, Long> second) {
        Cluster cluster = of(2, 300, roundTrip(roundTripMillis));
        cluster.machines.forEach(machine -> machine.settings.delayTicks(0));
        cluster.games = order -> {
            var reads = new AtomicInteger();
            return Contestant.of(
                    new Duel(health, order.maxTicks()),
                    player -> (player == 0 ? first : second).getOrDefault(reads.getAndIncrement(), 0L));
        };
        return cluster;
    }

    static void runUntil(Cluster cluster, BooleanSupplier done) {
        assertThat(cluster.runUntil(done, MINUTE.multipliedBy(5)))
                .as(() -> standingOf(cluster))
                .isTrue();
    }

    static void runFor(Cluster cluster, Duration time) {
        cluster.runUntil(() -> false, time);
    }

    static void runToTick(Cluster cluster, Machine machine, int tick) {
        runUntil(cluster, () -> !machine.matches.isEmpty() && machine.session().ticks() >= tick);
    }

    /** Plays to the end, and checks that the machines finished, alike and as an offline run does. */
    static void assertFinish(Cluster cluster, List<Machine> machines) {
        assertThat(cluster.runToEnd()).as(() -> standingOf(cluster)).isTrue();
        assertThat(cluster.faults()).isEmpty();
        for (Machine machine : machines) {
            assertThat(machine.matches).as("%s", machine.notices).isNotEmpty();
            assertThat(machine.session().status()).as("%s", machine.notices).isEqualTo(Session.Status.FINISHED);
            assertThat(machine.session().ticks())
                    .isEqualTo(machines.get(0).session().ticks());
        }
    }

    static void assertAllFinish(Cluster cluster) {
        assertFinish(cluster, cluster.machines);
    }

    private static String standingOf(Cluster cluster) {
        return cluster.machines.stream()
                .map(machine -> (machine.dead ? "dead" : machine.room().stage()) + " after "
                        + machine.matches.stream()
                                .map(match -> match.session.status() + " " + match.session.ticks())
                                .toList()
                        + ", told " + machine.notices)
                .collect(Collectors.joining("\n"));
    }

    static List<Notice.Kind> kinds(Machine machine) {
        return machine.notices.stream().map(Notice::kind).toList();
    }
}
