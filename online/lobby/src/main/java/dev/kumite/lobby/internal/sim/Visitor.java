package dev.kumite.lobby.internal.sim;

import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Identity;
import dev.kumite.lobby.LobbyClient;
import dev.kumite.lobby.Puppet;
import dev.kumite.lobby.Puppets;
import dev.kumite.net.sim.SimulatedNode;
import java.net.InetSocketAddress;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;

/** One machine of a crowd: a client, its walker, and what it makes of the others. */
final class Visitor {
    private static final double ACTIONS_A_SECOND = 0.2;
    private static final List<String> ACTIONS = List.of("wave", "bow", "cheer", "clap", "jab", "cross");

    /** An action's type carries the low bits of its number. */
    private static final int TYPES = 256;

    /** Under this speed, in metres a second, the distance to a puppet says little about its lag. */
    private static final double MOVING_SPEED = 0.5;

    final SimulatedNode node;
    final LobbyClient client;
    final Puppets<Shadow> puppets;
    final Map<Visitor, Tally> tallies = new HashMap<>();
    final DoubleSummaryStatistics metresBehind = new DoubleSummaryStatistics();
    final DoubleSummaryStatistics moving = new DoubleSummaryStatistics();
    int actions;
    boolean busy;
    private final Map<Integer, Visitor> byId;
    private final SplittableRandom random;
    private final Walker walker;
    private final Outbox outbox;

    Visitor(SimulatedNode node, InetSocketAddress server, Map<Integer, Visitor> byId, SplittableRandom random) {
        this.node = node;
        this.byId = byId;
        this.random = random;
        outbox = new Outbox(node);
        client = new LobbyClient(outbox, server, node::nanos, random.split(), Walker.KIND, "Walker");
        puppets = new Puppets<>(client, Walker.KIND, Shadow::new);
        walker = new Walker(random.split());
    }

    /** Touches no other machine. */
    void frame(double seconds) {
        walker.advance(seconds, client.self());
        if (busy) {
            moving.accept(walker.speed > MOVING_SPEED ? 1 : 0);
            if (client.isJoined() && random.nextDouble() < ACTIONS_A_SECOND * seconds) {
                client.act(Action.named(ACTIONS.get(random.nextInt(ACTIONS.size())))
                        .withType(actions++ % TYPES));
            }
        }
        client.publish();
        client.poll();
    }

    /** Puts what it did in its frame on the network. */
    void endFrame() {
        outbox.release();
        if (client.isJoined()) {
            byId.putIfAbsent(client.id(), this);
        }
    }

    /** A puppet that only keeps count. */
    final class Shadow implements Puppet {
        private Visitor original = Visitor.this;

        @Override
        public void appear(Identity who) {
            original = Objects.requireNonNull(byId.get(who.id()));
        }

        @Override
        public void place(ActorState at, boolean snap) {
            if (busy && original.walker.speed > MOVING_SPEED) {
                double dx = at.x() - original.walker.x;
                double dz = at.z() - original.walker.z;
                metresBehind.accept(Math.sqrt(dx * dx + dz * dz));
            }
        }

        @Override
        public void flags(int first, int second) {}

        @Override
        public void variables(float[] values) {}

        @Override
        public void act(Action action, float secondsAgo) {
            int newest = original.actions - 1;
            tallies.computeIfAbsent(original, unused -> new Tally())
                    .play(newest - Math.floorMod(newest - action.type(), TYPES));
        }
    }
}
