package dev.kumite.game.internal.hall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.lobby.LobbyClient;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.lobby.LobbyServer;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.net.transport.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Bots among one another and a player who stands still, each on a client of its own. */
class StrollTest implements Challenges.Player {
    private static final int TICKS = 120 * 60;

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SplittableRandom random = new SplittableRandom(1);
    private final SimulatedNode node = network.addNode(Nat.NONE);
    private final LobbyServer server = new LobbyServer(LobbyLimits.DEFAULT, network::nanos, random.split());
    private final ByteBuffer packet = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES + 1);
    private final List<Presence<Neighbour>> everyone = new ArrayList<>();

    private Presence<Neighbour> enter(float x, float z) {
        var client = new LobbyClient(
                network.addNode(Nat.NONE), node.address(), network::nanos, random.split(), Presence.KIND, "bot");
        var self = new Presence<>(client, new Walker(Quarters.COURTYARD, x, z), Card.parse(""), Neighbour::new, this);
        everyone.add(self);
        return self;
    }

    private void tick() {
        network.advance(1_000_000_000 / 60);
        for (var from = node.receive(packet.clear()); from != null; from = node.receive(packet.clear())) {
            server.receive(packet.flip(), from, node::send);
        }
        server.tick(node::send);
        for (Presence<Neighbour> self : everyone) {
            self.client.poll();
            self.others.update();
            self.move(true);
            self.client.publish();
        }
    }

    private int overlapsWith(int index) {
        Walker one = everyone.get(index).walker;
        return (int) everyone.stream()
                .skip(index + 1)
                .map(other -> other.walker)
                .filter(other -> other.room() == one.room() && other.place().distance(one.place()) < 0.45f)
                .count();
    }

    @Test
    void botsWalkRoundThePlayerAndSeldomTouchOneAnother() {
        enter(0, 1);
        var strolls = new ArrayList<Stroll>();
        for (int bot = 0; bot < 12; bot++) {
            strolls.add(new Stroll(enter(bot * 1.5f - 8, 3), random.split(), List.of("wave")));
        }
        int withPlayer = 0;
        int withBots = 0;
        int seated = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            strolls.forEach(Stroll::tick);
            tick();
            withPlayer += overlapsWith(0);
            for (int bot = 1; bot < everyone.size(); bot++) {
                withBots += overlapsWith(bot);
                seated += everyone.get(bot).walker.sits() ? 1 : 0;
            }
        }

        assertThat(withPlayer).as("ticks in which a bot overlaps the player").isZero();
        assertThat(withBots).as("ticks in which two bots overlap").isLessThan(TICKS / 15);
        assertThat(seated).isGreaterThan(TICKS);
    }

    @Override
    public void host() {}

    @Override
    public void join(String code) {}

    @Override
    public void ended(int other, Challenges.Ending why) {}
}
