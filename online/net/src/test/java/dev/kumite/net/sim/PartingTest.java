package dev.kumite.net.sim;

import static dev.kumite.net.sim.Rooms.assertFinish;
import static dev.kumite.net.sim.Rooms.roundTrip;
import static dev.kumite.net.sim.Rooms.runFor;
import static dev.kumite.net.sim.Rooms.runToTick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.Room;
import dev.kumite.net.Session;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Machines that part at awkward moments. */
class PartingTest {
    @ParameterizedTest
    @CsvSource({"3, 0", "3, 1", "3, 2", "4, 0", "4, 3"})
    void aMachineThatGoesDeafDoesNotTurnTheOthersAgainstEachOther(int players, int index) {
        Cluster cluster = Rooms.of(players, 300, roundTrip(60));
        Machine deaf = cluster.machines.get(index);
        List<Machine> rest =
                cluster.machines.stream().filter(machine -> machine != deaf).toList();
        runToTick(cluster, deaf, 20);
        // Its packets are quicker than those between the others, so whatever it says is heard first.
        cluster.network.setConditions(roundTrip(200));
        for (Machine other : rest) {
            cluster.network.setConditions(deaf.node, other.node, Conditions.PERFECT);
            cluster.network.setConditions(other.node, deaf.node, Conditions.PERFECT.withLoss(1));
        }

        assertFinish(cluster, rest);
    }

    @Test
    void aGuestWhoIsSentAwayCannotTakeTheMatchWithIt() {
        Cluster cluster = Rooms.of(3, 300, roundTrip(20));
        Machine host = cluster.machines.get(0);
        Machine unwanted = cluster.machines.get(1);
        Machine far = cluster.machines.get(2);
        cluster.network.setConditions(host.node, far.node, roundTrip(240));
        runToTick(cluster, host, 100);

        host.room().dismiss(host.room().members().get(1));

        assertFinish(cluster, List.of(host, far));
        assertThat(unwanted.session().status()).isEqualTo(Session.Status.ABANDONED);
        assertThat(unwanted.room().problem()).contains("A declined the match");
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 100, 150, 200, 250, 300})
    void aGuestWhoGivesUpWhileConnectingTakesNoSlot(int afterMillis) {
        Cluster cluster = Rooms.of(2, 0, roundTrip(100));
        runFor(cluster, Duration.ofMillis(afterMillis));

        cluster.machines.get(1).room().leave();
        runFor(cluster, Duration.ofSeconds(1));

        assertThat(cluster.machines.get(0).room().stage()).isEqualTo(Room.Stage.WAITING);
    }

    @Test
    void aHostThatClosesWhileAGuestIntroducesItselfSaysSo() {
        Cluster cluster = Rooms.of(2, 0, roundTrip(100));
        Machine guest = cluster.machines.get(1);
        for (int i = 0; i < 200; i++) {
            guest.settings.content("piece " + i, i);
        }
        runFor(cluster, Duration.ofMillis(300));

        cluster.machines.get(0).room().leave();
        runFor(cluster, Duration.ofSeconds(1));

        assertThat(guest.room().problem()).contains("the host has closed the room");
    }
}
