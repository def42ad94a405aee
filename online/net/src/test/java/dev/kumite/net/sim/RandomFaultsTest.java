package dev.kumite.net.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.relay.RelayLimits;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RandomFaultsTest {
    private static final String ONLY_SEED = "kumite.seed";

    @Test
    void aFewRandomSchedulesEndEqualToTheOfflineRun() {
        Long only = Long.getLong(ONLY_SEED);
        (only == null ? LongStream.range(0, 25) : LongStream.of(only)).forEach(RandomFaultsTest::check);
    }

    @Test
    @Tag("soak")
    void aThousandRandomSchedulesEndEqualToTheOfflineRun() {
        LongStream.range(1000, 2000).forEach(RandomFaultsTest::check);
    }

    private static void check(long seed) {
        try {
            play(seed);
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(
                    "to repeat: mvn test -Dquick -pl online/net -am -Dtest=RandomFaultsTest"
                            + " -Dsurefire.failIfNoSpecifiedTests=false -D" + ONLY_SEED + "=" + seed,
                    e);
        }
    }

    private static void play(long seed) {
        var random = new SplittableRandom(seed);
        var cluster = new Cluster(seed, random.nextInt(600, 2400));
        List<Machine> players = populate(cluster, random);
        Machine doomed =
                players.size() > 2 && random.nextInt(3) == 0 ? players.get(random.nextInt(1, players.size())) : null;
        // A room that has lost a machine has no rematch.
        int matchTicks = doomed == null ? random.nextInt(300, 3000) : cluster.ticks;
        cluster.games = order -> ToyGame.contestant(new Contestant.Order(
                order.players(), order.seed(), Math.min(order.maxTicks(), matchTicks), order.machine()));
        Rooms.runUntil(cluster, () -> players.stream().allMatch(Machine::isPlaying));
        for (int faults = random.nextInt(10); faults > 0; faults--) {
            cluster.after(Duration.ofMillis(random.nextInt(30_000)), faultOf(cluster, players, random));
        }
        if (doomed != null) {
            cluster.after(Duration.ofMillis(random.nextInt(1000, 4000)), () -> doomed.dead = true);
        }

        Rooms.assertFinish(
                cluster, players.stream().filter(machine -> machine != doomed).toList());
        Machine host = players.get(0);
        assertThat(cluster.machines.stream().flatMap(machine -> machine.matches.stream()))
                .noneMatch(match -> match.session.desync().isPresent());
        if (doomed == null) {
            assertThat(host.matches.stream()
                            .mapToInt(match -> match.session.ticks())
                            .sum())
                    .isEqualTo(cluster.ticks);
            Rooms.assertAllFinish(cluster);
        }
    }

    private static List<Machine> populate(Cluster cluster, SplittableRandom random) {
        Invite.Path path = List.of(Invite.Path.values()).get(random.nextInt(3));
        Supplier<Nat> nat = () ->
                path == Invite.Path.DIRECT ? Nat.NONE : List.of(Nat.values()).get(random.nextInt(3));
        cluster.network.setConditions(conditions(random));
        if (path != Invite.Path.DIRECT) {
            SimulatedNode relay = cluster.network.addNode(Nat.NONE);
            cluster.network.startRelay(relay, RelayLimits.DEFAULT);
            cluster.useRelay(path, relay);
        }
        int slots = random.nextInt(2, 5);
        for (int free = slots; free > 0; ) {
            Machine machine = free == slots ? cluster.host(slots, nat.get()) : cluster.guest(nat.get());
            machine.localPlayers = random.nextInt(4) > 0 ? 1 : random.nextInt(1, Math.min(free, slots - 1) + 1);
            machine.settings
                    .delayTicks(random.nextInt(7))
                    .windowTicks(random.nextInt(4) > 0 ? 8 : random.nextInt(3, 31));
            machine.node.setClockRate(random.nextDouble(0.97, 1.03));
            free -= machine.localPlayers;
        }
        List<Machine> players = List.copyOf(cluster.machines);
        if (random.nextBoolean()) {
            cluster.spectator(nat.get()).wakesAt +=
                    Duration.ofMillis(random.nextInt(8000)).toNanos();
        }
        return players;
    }

    private static Conditions conditions(SplittableRandom random) {
        return Conditions.PERFECT
                .withRoundTrip(random.nextInt(250))
                .withJitter(random.nextInt(40))
                .withLoss(random.nextDouble(0.2))
                .withDuplication(random.nextDouble(0.1))
                .withReordering(random.nextDouble(0.1))
                .withBursts(random.nextDouble(0.01), random.nextInt(1, 8));
    }

    private static Runnable faultOf(Cluster cluster, List<Machine> players, SplittableRandom random) {
        Machine machine = players.get(random.nextInt(players.size()));
        Machine other = players.get(random.nextInt(players.size()));
        Duration length = Duration.ofMillis(random.nextInt(2500));
        return switch (random.nextInt(6)) {
            case 0 -> () -> cluster.network.setConditions(machine.node, other.node, conditions(random));
            case 1 -> () -> machine.session().setDelayTicks(random.nextInt(NetSettings.MAX_DELAY_TICKS + 1));
            case 2 -> () -> machine.session().setAutomaticDelay();
            case 3 -> () -> machine.wakesAt += length.toNanos();
            // Two machines that move at once cannot find each other without a relay, so only the last ever moves.
            case 4 -> () -> players.get(players.size() - 1).node.changePort();
            default ->
                () -> {
                    machine.node.setOffline(true);
                    cluster.after(length, () -> machine.node.setOffline(false));
                };
        };
    }
}
