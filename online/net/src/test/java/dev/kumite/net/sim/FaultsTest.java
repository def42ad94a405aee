package dev.kumite.net.sim;

import static dev.kumite.net.sim.Rooms.assertAllFinish;
import static dev.kumite.net.sim.Rooms.assertFinish;
import static dev.kumite.net.sim.Rooms.roundTrip;
import static dev.kumite.net.sim.Rooms.runFor;
import static dev.kumite.net.sim.Rooms.runToTick;
import static dev.kumite.net.sim.Rooms.runUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.net.Desync;
import dev.kumite.net.Duel;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.Invite;
import dev.kumite.net.Notice;
import dev.kumite.net.Session;
import dev.kumite.net.SessionListener;
import dev.kumite.net.relay.RelayLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that have broken other rollback netcode. Slow clocks are in {@link ScenarioTest}. */
class FaultsTest {
    private static Duel duelOf(Machine machine) {
        return (Duel) machine.match().contestant.game;
    }

    @Test
    void aMispredictionThatArrivesOnAStalledTickIsRolledBack() {
        Cluster cluster = Rooms.duel(40, 9, Map.of(), Map.of(102, Duel.STRIKE));
        Machine a = cluster.machines.get(0);
        Machine b = cluster.machines.get(1);
        runToTick(cluster, b, 101);
        cluster.network.setConditions(b.node, a.node, roundTrip(40).withLoss(1));
        runUntil(cluster, () -> a.session().statistics().stalledTicks() > 3);
        assertThat(a.session().ticks() - a.session().confirmedTicks()).isEqualTo(8);
        assertThat(duelOf(a).health).containsExactly(9, 9);

        cluster.network.setConditions(b.node, a.node, roundTrip(40));
        runUntil(cluster, () -> a.session().confirmedTicks() > 102);

        assertThat(duelOf(a).health).containsExactly(8, 9);
        assertAllFinish(cluster);
    }

    @Test
    void aMispredictionThatArrivesDuringAPacingWaitIsRolledBack() {
        Cluster cluster = Rooms.duel(110, 9, Map.of(), Map.of(100, Duel.STRIKE));
        Machine a = cluster.machines.get(0);
        runToTick(cluster, a, 101);
        int played = -1;
        for (int millis = 0; millis < 200 && duelOf(a).health[0] == 9; millis++) {
            runFor(cluster, Duration.ofMillis(1));
            played = duelOf(a).health[0] == 9 ? a.session().update(a.match()::read) : -1;
        }

        assertThat(played).as("new ticks in the update that rolled back").isZero();
        assertAllFinish(cluster);
        assertThat(duelOf(a).health).containsExactly(8, 9);
    }

    @Test
    void differentInputsOnTickZeroOverALongWayAreNoDesync() {
        Cluster cluster = Rooms.duel(300, 9, Map.of(0, Duel.STRIKE), Map.of(0, Duel.STRIKE | Duel.FIDGET));

        assertAllFinish(cluster);
        assertThat(cluster.machines)
                .allSatisfy(machine -> assertThat(duelOf(machine).health).containsExactly(8, 8));
    }

    @Test
    void survivorsAgreeOnWhereADeadPeersInputsEnd() {
        Cluster cluster = Rooms.of(3, 400, roundTrip(20));
        cluster.machines.forEach(machine -> machine.settings.delayTicks(0));
        cluster.games = order -> {
            var reads = new AtomicInteger();
            return Contestant.of(ToyGame.contestant(order).game, player -> reads.incrementAndGet());
        };
        Machine a = cluster.machines.get(0);
        runUntil(cluster, () -> cluster.machines.stream().allMatch(Machine::isPlaying));
        Machine b = cluster.machines.get(1);
        Machine c = cluster.machines.get(2);
        int slot = c.session().isLocal(1) ? 1 : 2;
        runToTick(cluster, c, 97);
        cluster.network.setConditions(c.node, b.node, Conditions.PERFECT.withLoss(1));
        runToTick(cluster, c, 101);
        c.dead = true;
        runFor(cluster, Duration.ofSeconds(5));
        assertThat(List.of(a.session().confirmedTicks(), b.session().confirmedTicks()))
                .containsExactly(101, 97);

        assertFinish(cluster, List.of(a, b));

        assertThat(b.match().confirmedInputs.subList(99, 103))
                .extracting(inputs -> inputs[slot])
                .containsExactly(100L, 101L, 0L, 0L);
        assertThat(b.session().hasLeft(slot)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aPeerCanLeaveOnTickZeroAndAtEachOffsetInTheWindow(int players) {
        for (int tick = 0; tick <= 12; tick++) {
            for (int leaving = 0; leaving < players; leaving++) {
                Cluster cluster = Rooms.of(players, 60, roundTrip(200));
                Machine leaver = cluster.machines.get(leaving);
                runToTick(cluster, leaver, tick);
                leaver.room().leave();

                assertThat(cluster.runToEnd()).isTrue();
                runFor(cluster, Duration.ofSeconds(1));
                assertThat(cluster.faults()).isEmpty();
                assertThat(leaver.room().hasLeft()).isTrue();
                assertThat(cluster.machines)
                        .filteredOn(machine -> machine != leaver)
                        .allSatisfy(machine -> {
                            assertThat(machine.session().status())
                                    .isIn(Session.Status.ABANDONED, players == 2 ? null : Session.Status.FINISHED);
                            assertThat(Rooms.kinds(machine)).containsAnyOf(Notice.Kind.LEFT, Notice.Kind.LOST);
                        });
            }
        }
    }

    @Test
    void fourPeersAgreeThoughOneLinkIsBad() {
        Cluster cluster = Rooms.of(4, 3600, roundTrip(20));
        SimulatedNode b = cluster.machines.get(1).node;
        SimulatedNode d = cluster.machines.get(3).node;
        cluster.network.setConditions(b, d, roundTrip(200).withLoss(0.25));
        cluster.network.setConditions(d, b, roundTrip(200).withLoss(0.25));

        assertAllFinish(cluster);
    }

    @Test
    void aDeafSpectatorCostsNothingAndALateOneCatchesUp() {
        Cluster cluster = Rooms.of(2, 6500, roundTrip(60));
        Machine host = cluster.machines.get(0);
        Machine deaf = cluster.spectator(Nat.NONE);
        var largest = new AtomicInteger();
        runToTick(cluster, deaf, 100);
        deaf.dead = true;
        cluster.network.setFilter(packet -> largest.accumulateAndGet(packet.bytes().length, Math::max) > 0);
        runToTick(cluster, host, 5000);
        assertThat(host.room().spectatorCount()).isZero();
        assertThat(largest.get()).isLessThan(600);

        Machine late = cluster.spectator(Nat.NONE);
        cluster.network.setConditions(host.node, late.node, roundTrip(100).withLoss(0.1));
        cluster.network.setConditions(late.node, host.node, roundTrip(100).withLoss(0.1));
        runToTick(cluster, host, 5400);

        assertThat(late.session().ticks()).isGreaterThan(5400 - 60);
        assertFinish(cluster, List.of(host, cluster.machines.get(1), late));
        assertThat(cluster.machines.subList(0, 2))
                .allMatch(player -> player.session().statistics().stalledTicks() == 0);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "0, 700, 1400",
        "0, 1400, 700",
        "700, 0, 1400",
        "700, 1400, 0",
        "1400, 0, 700",
        "1400, 700, 0"
    })
    void everyStartOrderConnectsWhicheverPacketIsLost(int host, int second, int third) {
        for (Invite.Path path : List.of(Invite.Path.DIRECT, Invite.Path.RELAY)) {
            int packets = Integer.MAX_VALUE;
            for (int lost = 0; lost < packets; lost++) {
                var cluster = new Cluster(lost, 5);
                cluster.network.setConditions(roundTrip(30));
                if (path == Invite.Path.RELAY) {
                    SimulatedNode relay = cluster.network.addNode(Nat.NONE);
                    cluster.network.startRelay(relay, RelayLimits.DEFAULT);
                    cluster.useRelay(path, relay);
                }
                List<Machine> machines =
                        List.of(cluster.host(3, Nat.NONE), cluster.guest(Nat.NONE), cluster.guest(Nat.NONE));
                int[] starts = {host, second, third};
                for (int i = 0; i < starts.length; i++) {
                    SimulatedNode node = machines.get(i).node;
                    machines.get(i).settings.keptTicks(32);
                    machines.get(i).wakesAt += Duration.ofMillis(starts[i]).toNanos();
                    node.setOffline(true);
                    cluster.after(Duration.ofMillis(starts[i]), () -> node.setOffline(false));
                }
                var sent = new AtomicInteger();
                int doomed = lost;
                cluster.network.setFilter(packet -> sent.getAndIncrement() != doomed);
                runUntil(cluster, () -> machines.stream().noneMatch(machine -> machine.matches.isEmpty()));
                packets = lost == 0 ? sent.get() : packets;

                assertAllFinish(cluster);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aPeerThatReturnsFromANewPortResumes(int index) {
        Cluster cluster = Rooms.of(2, 1200, roundTrip(80));
        Machine mover = cluster.machines.get(index);
        Machine other = cluster.machines.get(1 - index);
        runToTick(cluster, mover, 300);
        mover.node.setOffline(true);
        runFor(cluster, Duration.ofSeconds(10));
        assertThat(other.session().status()).isEqualTo(Session.Status.INTERRUPTED);

        mover.node.changePort();
        mover.node.setOffline(false);

        assertAllFinish(cluster);
        assertThat(Rooms.kinds(other))
                .containsExactly(Notice.Kind.JOINED, Notice.Kind.INTERRUPTED, Notice.Kind.RESUMED);
    }

    @Test
    void everyPressArrivesOnceAsTheDelayChanges() {
        Cluster cluster = Rooms.of(2, 900, roundTrip(80).withLoss(0.05));
        var taps = new AtomicInteger();
        cluster.games = order -> {
            var reads = new AtomicInteger();
            return Contestant.of(ToyGame.contestant(order).game, player -> {
                int read = reads.getAndIncrement();
                boolean tapping = player == 0 && read < 800 && read % 20 < 16 && read % 2 == 0;
                taps.addAndGet(tapping ? 1 : 0);
                return tapping ? 1 : 0;
            });
        };
        Machine a = cluster.machines.get(0);
        a.settings.delayTicks(0);
        int tick = 0;
        for (int delay : new int[] {0, 4, 5, 1}) {
            runToTick(cluster, a, tick += 101);
            a.session().setDelayTicks(delay);
            runToTick(cluster, a, tick += 50);
            assertThat(a.session().delayTicks()).isEqualTo(delay);
        }

        assertAllFinish(cluster);
        List<long[]> played = cluster.machines.get(1).match().confirmedInputs;
        assertThat(IntStream.range(0, played.size())
                        .filter(i -> played.get(i)[0] == 1 && (i == 0 || played.get(i - 1)[0] == 0)))
                .hasSize(taps.get())
                .hasSize(320);
    }

    @Test
    void aHitRolledOverSoundsOnceAndOneRolledAwayIsCancelledOnce() {
        Cluster cluster = Rooms.duel(
                200,
                9,
                Map.of(100, Duel.STRIKE, 200, Duel.STRIKE),
                Map.of(98, Duel.FIDGET, 100, Duel.FIDGET, 200, Duel.GUARD));
        Machine a = cluster.machines.get(0);
        var heard = new ArrayList<String>();
        runToTick(cluster, a, 50);
        a.session().listen(new SessionListener() {
            @Override
            public void started(Event event) {
                heard.add("start " + event.tick());
            }

            @Override
            public void cancelled(Event event) {
                heard.add("cancel " + event.tick());
            }

            @Override
            public void confirmed(Event event) {
                heard.add("confirm " + event.tick());
            }
        });

        assertThat(cluster.runToEnd()).isTrue();

        assertThat(duelOf(a).simulatedTicks).filteredOn(tick -> tick == 100).hasSize(1 + 3);
        assertThat(heard).containsExactly("start 100", "confirm 100", "start 200", "cancel 200");
        assertThat(duelOf(a).health).containsExactly(9, 8);
    }

    @Test
    void aMispredictedKoGivesNoResultAndLostLastPacketsStopNobody() {
        Cluster cluster = Rooms.duel(200, 1, Map.of(100, Duel.STRIKE), Map.of(100, Duel.GUARD, 200, Duel.STRIKE));
        Machine a = cluster.machines.get(0);
        Machine b = cluster.machines.get(1);
        runToTick(cluster, a, 103);
        assertThat(duelOf(a).isOver()).isTrue();
        assertThat(a.session().status()).isEqualTo(Session.Status.RUNNING);

        runToTick(cluster, b, 200);
        cluster.network.setConditions(b.node, a.node, roundTrip(200).withLoss(1));
        runFor(cluster, Duration.ofMillis(600));
        assertThat(b.session().confirmedTicks()).isEqualTo(201);
        assertThat(cluster.machines)
                .noneMatch(machine -> machine.session().status().isOver());
        cluster.network.setConditions(b.node, a.node, roundTrip(200).withLoss(0.7));
        runUntil(
                cluster,
                () -> cluster.machines.stream()
                        .allMatch(machine ->
                                machine.matches.get(0).session.status().isOver()));

        assertThat(cluster.faults()).isEmpty();
        assertThat(cluster.machines)
                .extracting(machine -> machine.matches.get(0))
                .allSatisfy(match -> {
                    assertThat(match.session.status()).isEqualTo(Session.Status.FINISHED);
                    assertThat(((Duel) match.contestant.game).health).containsExactly(0, 1);
                });
    }

    @ParameterizedTest
    @CsvSource({"2, 123", "3, 123", "2, 0", "2, 395"})
    void oneFlippedBitGivesOneReportThatNamesTheField(int players, int tick, @TempDir Path folder) {
        Cluster cluster = Rooms.of(players, 396, roundTrip(100).withLoss(0.1));
        cluster.games = Flipping.onTick(tick);

        assertThat(cluster.runToEnd()).isTrue();

        for (Machine machine : cluster.machines) {
            boolean flipped = machine == cluster.machines.get(1);
            Desync desync = Desync.read(machine.session().desync().orElseThrow().save(folder));
            assertThat(machine.session().status()).isEqualTo(Session.Status.DESYNCED);
            assertThat(Rooms.kinds(machine)).containsOnlyOnce(Notice.Kind.DESYNC);
            assertThat(desync.tick()).isEqualTo(tick);
            assertThat(desync.differences())
                    .containsExactly(new Desync.Difference("marks[500]", flipped ? "8" : "0", flipped ? "0" : "8"));
            assertThat(desync.reproduce(
                            GameAdapter.of(new ToyGame(players, desync.setup().seed()), () -> false)))
                    .isEqualTo(flipped ? Desync.Verdict.THEIRS : Desync.Verdict.OURS);
        }
    }
}
