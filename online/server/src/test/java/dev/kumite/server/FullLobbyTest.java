package dev.kumite.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.lobby.Action;
import dev.kumite.lobby.LobbyLimits;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A crowd of clients, each with a UDP socket of its own, that all arrive at once, walk and act. */
class FullLobbyTest {
    private static final double WALK_SECONDS = 2;

    @Test
    void eachOf16SeesAllTheRestWalkAndAct() {
        gather(16);
    }

    @Test
    @Tag("soak")
    void soDoesEachOf256() {
        gather(256);
    }

    private static void gather(int count) {
        var settings = Loopback.onFreePorts().lobbyLimits(LobbyLimits.DEFAULT.withActorsPerAddress(count));
        try (var loopback = new Loopback(settings)) {
            List<Onlooker> crowd = Stream.generate(() -> new Onlooker(loopback.socket(), loopback.server.address()))
                    .limit(count)
                    .toList();
            Loopback.await(() -> frame(crowd).allMatch(player -> player.puppets.size() == count - 1));

            crowd.forEach(player -> List.of("wave", "bow").forEach(name -> player.client.act(Action.named(name))));
            long start = System.nanoTime();
            Loopback.await(() -> {
                double walked = Math.min(WALK_SECONDS, (System.nanoTime() - start) / 1e9);
                crowd.forEach(player -> player.client.self().setPosition(walked, 0, player.client.id() * 0.01));
                return frame(crowd).allMatch(FullLobbyTest::hasSeenAllArrive);
            });

            assertThat(loopback.metricOf("lobby_actors")).isEqualTo(count);
            assertThat(loopback.metricOf("lobby_dismissed_actors_total")).isZero();
        }
    }

    private static Stream<Onlooker> frame(List<Onlooker> crowd) {
        crowd.forEach(Onlooker::frame);
        assertThat(crowd).allMatch(player -> player.client.dismissal() == null);
        return crowd.stream();
    }

    private static boolean hasSeenAllArrive(Onlooker player) {
        for (int index = 0; index < player.puppets.size(); index++) {
            Onlooker.Seen seen = player.puppets.get(index);
            if (!seen.isAt(WALK_SECONDS, 0, seen.who.id() * 0.01)
                    || !seen.actions.stream().map(Action::name).toList().equals(List.of("wave", "bow"))) {
                return false;
            }
        }
        return true;
    }
}
