package dev.kumite.net.sim;

import static dev.kumite.net.sim.Rooms.assertAllFinish;
import static dev.kumite.net.sim.Rooms.roundTrip;
import static dev.kumite.net.sim.Rooms.runFor;
import static dev.kumite.net.sim.Rooms.runToTick;
import static dev.kumite.net.sim.Rooms.runUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.net.Duel;
import dev.kumite.net.Invite;
import dev.kumite.net.Member;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Notice;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.Setup;
import dev.kumite.net.internal.wire.PacketType;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomTest {
    private final Cluster cluster = Rooms.of(2, 600, roundTrip(100));
    private final Machine host = cluster.machines.get(0);
    private final Machine guest = cluster.machines.get(1);

    private String refusalOf(Machine machine) {
        runUntil(cluster, () -> machine.room().stage() == Room.Stage.CLOSED);
        return machine.room().problem().orElseThrow();
    }

    /** Returns a cluster whose machines meet, and then wait for the test to choose. */
    private static Cluster idle() {
        Cluster idle = Rooms.of(2, 0, roundTrip(100));
        runUntil(
                idle,
                () -> idle.machines.stream().allMatch(machine -> machine.room().stage() == Room.Stage.READY));
        return idle;
    }

    @Test
    void aWrongCodeIsOneLine() {
        Machine stranger = cluster.visitor(Invite.create(Invite.Path.DIRECT, host.node.address()), Nat.NONE);

        assertThat(refusalOf(stranger))
                .isEqualTo("the host does not know this code: it is wrong, or from an earlier game");
        assertThat(host.room().rejectedPackets()).isPositive();
    }

    @Test
    void aHostThatIsNotThereIsOneLine() {
        host.dead = true;

        assertThat(refusalOf(guest)).startsWith("nobody answers at 192.0.2.1 port 40000");
    }

    @Test
    void anotherProtocolIsNamed() {
        cluster.network.setFilter(packet -> {
            packet.bytes()[1] = 9;
            return true;
        });

        assertThat(refusalOf(guest)).isEqualTo("the protocol differs: the host has version 9 and you have 1");
    }

    @Test
    void differentContentIsNamedToBothSides() {
        host.settings.content("asha", 1).content("bram", 2).content("dojo", 3);
        guest.settings.content("asha", 1).content("bram", 5).content("mara", 4);

        String refusal = refusalOf(guest);

        assertThat(refusal)
                .isEqualTo(
                        "the content differs: bram is not the same; only the host has dojo; only the guest has mara");
        assertThat(host.notices).extracting(Notice::message).containsExactly("B could not come in: " + refusal);
        assertThat(host.room().stage()).isEqualTo(Room.Stage.WAITING);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "simulation | 2 | the revision differs: the host has 1 and the guest 2, so the host must update",
                "pong | 1 | the game differs: the host plays \"simulation\" and the guest \"pong\""
            })
    void anotherGameOrRevisionIsNamed(String game, int revision, String words) {
        SimulatedNode node = cluster.network.addNode(Nat.NONE);
        Room room = Room.join(cluster.invite(), node, new NetSettings(game, revision).clock(node::nanos));
        runUntil(cluster, () -> {
            room.poll();
            return room.stage() == Room.Stage.CLOSED;
        });

        assertThat(room.problem()).contains(words);
    }

    @Test
    void aFullRoomTurnsAwayPlayersAndSpectators() {
        host.settings.spectators(0);
        runToTick(cluster, host, 1);

        assertThat(refusalOf(cluster.guest(Nat.NONE))).isEqualTo("the room is full");
        assertThat(refusalOf(cluster.spectator(Nat.NONE))).isEqualTo("the host allows no spectators");
        Rooms.assertFinish(cluster, List.of(host, guest));
    }

    @Test
    void aSpectatorsCodeCannotPlayEvenWithItsFlagCleared() {
        guest.dead = true;
        Machine spectator = cluster.spectator(Nat.NONE);
        cluster.network.setFilter(packet -> {
            if (packet.bytes()[0] == PacketType.HELLO) {
                packet.bytes()[18] = 0;
            }
            return true;
        });

        assertThat(refusalOf(spectator)).startsWith("the host does not know this code");
        assertThat(host.room().members()).hasSize(1);
    }

    @Test
    void playersSeeThePingAndThenPickBlind() {
        Cluster idle = idle();
        Room first = idle.machines.get(0).room();
        Room second = idle.machines.get(1).room();

        byte[] pick = new byte[Setup.MAX_CHOICE_BYTES / 16];
        runFor(idle, Duration.ofSeconds(2));
        assertThat(first.members().get(1).pingMillis()).isBetween(100 - 17.0, 100 + 17.0);
        assertThat(second.members().get(0).hasPing()).isTrue();

        var largest = new AtomicInteger();
        idle.network.setFilter(packet -> largest.accumulateAndGet(packet.bytes().length, Math::max) > 0);
        first.choose(pick);
        runFor(idle, Duration.ofSeconds(2));

        assertThat(first.stage()).isEqualTo(Room.Stage.CHOOSING);
        assertThat(second.members().get(0).hasChosen()).isTrue();
        assertThat(largest.get()).as("no packet has room for the pick").isLessThan(64);
        assertThatThrownBy(second::setup).hasMessage("cannot read the setup while the room's stage is READY");
    }

    @Test
    void aMachineThatSkipsTheChoosingIsNotWaitedForWithoutEnd() {
        Cluster idle = idle();
        Room chooser = idle.machines.get(0).room();
        Room hasty = idle.machines.get(1).room();

        chooser.choose(new byte[1]);
        Session session = hasty.play(new Duel(3, 100));
        runFor(idle, Duration.ofSeconds(1));

        assertThat(idle.machines.get(0).notices).last().hasToString("B was dropped, because it began without choosing");
        assertThat(session.status()).isEqualTo(Session.Status.ABANDONED);
        assertThat(hasty.problem()).contains("A has dropped us, because we began without choosing");
    }

    @Test
    void aHostCanDeclineAGuestAndWaitForAnother() {
        Cluster idle = idle();
        Room room = idle.machines.get(0).room();
        room.dismiss(room.members().get(1));
        runFor(idle, Duration.ofSeconds(1));
        assertThat(idle.machines.get(1).room().problem()).contains("A declined the match");

        idle.guest(Nat.NONE);
        runUntil(idle, () -> room.stage() == Room.Stage.READY);

        assertThat(room.members()).extracting(Member::name).containsExactly("A", "C");
    }

    @Test
    void aGuestWhoLeavesBeforeTheRoomIsFullFreesItsSlot() {
        var three = new Cluster(1, 100);
        Machine first = three.host(4, Nat.NONE);
        Machine quitter = three.guest(Nat.NONE);
        Machine second = three.guest(Nat.NONE);
        runFor(three, Duration.ofSeconds(1));
        quitter.room().leave();
        runFor(three, Duration.ofSeconds(1));
        assertThat(second.room().members()).extracting(Member::name).containsExactly("A", "C");

        Machine couch = three.guest(Nat.NONE);
        couch.localPlayers = 2;

        Rooms.assertFinish(three, List.of(first, second, couch));
        assertThat(IntStream.range(0, 4).filter(couch.session()::isLocal)).containsExactly(2, 3);
    }

    @Test
    void rematchesHaveNewSeedsAndSpectatorsFollowThem() {
        cluster.games =
                order -> Contestant.of(new Duel(200, order.maxTicks()), player -> player == 0 ? Duel.STRIKE : 0);
        Machine spectator = cluster.spectator(Nat.NONE);

        assertAllFinish(cluster);

        assertThat(host.matches)
                .extracting(match -> match.order.seed())
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(spectator.matches).hasSize(3);
    }

    @Test
    void machinesThatBuildDifferentMatchesDoNotStart() {
        cluster.games = order -> Contestant.of(new Duel(5 + order.machine(), 100), player -> 0);

        assertThat(cluster.runToEnd()).isTrue();

        assertThat(cluster.machines).allMatch(machine -> machine.session().status() == Session.Status.REFUSED);
        assertThat(host.notices).last().hasToString("B has built another match: it starts from another state");
    }

    @Test
    void leavingForfeitsAndTheHostWaitsForAnother() {
        runToTick(cluster, guest, 100);
        guest.room().leave();
        runFor(cluster, Duration.ofMillis(300));

        assertThat(host.session().status()).isEqualTo(Session.Status.ABANDONED);
        assertThat(List.of(host.session().hasLeft(0), host.session().hasLeft(1)))
                .containsExactly(false, true);
        assertThat(host.notices).last().hasToString("B has left");
        assertThat(host.room().stage()).isEqualTo(Room.Stage.WAITING);
    }

    @Test
    void aLoserWhoLeavesOnTheLastTickStillLoses() {
        runUntil(cluster, () -> guest.isPlaying() && guest.session().confirmedTicks() == 600);
        guest.room().leave();

        assertAllFinish(cluster);
    }

    @Test
    void silenceIsInterruptionAndThenLoss() {
        runToTick(cluster, guest, 100);
        host.dead = true;
        runFor(cluster, Duration.ofMillis(750));
        assertThat(guest.session().status()).isEqualTo(Session.Status.RUNNING);
        runFor(cluster, Duration.ofMillis(100));
        assertThat(guest.session().status()).isEqualTo(Session.Status.INTERRUPTED);
        runFor(cluster, Duration.ofSeconds(29));
        assertThat(guest.session().status()).isEqualTo(Session.Status.INTERRUPTED);
        runFor(cluster, Duration.ofMillis(300));

        assertThat(guest.session().status()).isEqualTo(Session.Status.ABANDONED);
        assertThat(guest.room().problem()).contains("the connection to A is lost");
    }

    @Test
    void aHostCanHoldItsSpectatorsBehindAndTheyStillSeeTheEnd() {
        host.settings.spectatorDelayTicks(300);
        Machine spectator = cluster.spectator(Nat.NONE);
        runToTick(cluster, host, 500);
        assertThat(spectator.session().ticks()).isBetween(160, 200);

        runUntil(cluster, host::isDone);
        host.room().leave();
        runFor(cluster, Duration.ofSeconds(2));

        assertThat(spectator.session().ticks()).as("it is not rushed").isLessThan(450);
        assertAllFinish(cluster);
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "100, 1", "200, 4", "600, 8"})
    void anAutomaticDelayFollowsThePing(int roundTripMillis, int ticks) {
        cluster.network.setConditions(roundTrip(roundTripMillis));
        host.settings.automaticDelay().delayTicks(3);
        runToTick(cluster, host, 500);

        assertThat(host.session().delayTicks()).isEqualTo(ticks);
        assertAllFinish(cluster);
    }

    @Test
    void aPerfectPredictorNeverRollsBackAndLockstepNeverGuesses() {
        cluster.games = order -> {
            var reads = new AtomicInteger();
            return Contestant.of(ToyGame.contestant(order).game, player -> reads.incrementAndGet());
        };
        host.settings.delayTicks(0).predictor((player, lastKnown, ticksSince) -> lastKnown + ticksSince);
        guest.settings.delayTicks(0).windowTicks(0);

        assertAllFinish(cluster);
        assertThat(cluster.machines)
                .allMatch(machine -> machine.session().statistics().rollbacks() == 0);
        assertThat(guest.session().statistics().stalledTicks()).isPositive();
    }

    @Test
    void statisticsTellWhatTheLinkIsLike() {
        Cluster lossy = Rooms.of(2, 3000, roundTrip(140).withJitter(20).withLoss(0.1));
        Machine machine = lossy.machines.get(0);
        runToTick(lossy, machine, 2900);
        Member other = machine.room().members().get(1);

        assertThat(other.pingMillis()).isBetween(120.0, 160.0);
        assertThat(other.jitterMillis()).isBetween(5.0, 25.0);
        assertThat(other.loss()).isBetween(0.06, 0.14);
        assertThat(other.bytesSent()).isBetween(machine.node.bytesSent() - 200, machine.node.bytesSent());
        assertThat(other.packetsReceived()).isBetween(other.packetsSent() * 85 / 100, other.packetsSent() * 95 / 100);
        assertThat(machine.session().statistics().ticksAhead()).isBetween(-1.0, 1.0);
    }

    @Test
    void theWidestInputsAtTheLongestDelayFitTheirPackets() {
        var wide = new Cluster(1, 400);
        wide.network.setConditions(roundTrip(900).withLoss(0.1));
        wide.games = order -> {
            var random = new SplittableRandom(order.machine());
            return Contestant.of(
                    new Duel(1000, order.maxTicks()) {
                        @Override
                        public int playerCount() {
                            return 4;
                        }

                        @Override
                        public int inputBits() {
                            return Long.SIZE;
                        }
                    },
                    player -> random.nextLong());
        };
        wide.host(4, Nat.NONE).localPlayers = 3;
        wide.guest(Nat.NONE);
        wide.machines.forEach(machine ->
                machine.settings.delayTicks(NetSettings.MAX_DELAY_TICKS).windowTicks(NetSettings.MAX_WINDOW_TICKS));

        assertAllFinish(wide);
        assertThat(wide.machines)
                .as("only repeated welcomes are dropped")
                .allMatch(machine -> machine.room().rejectedPackets() < 12);
    }
}
