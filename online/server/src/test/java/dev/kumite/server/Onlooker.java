package dev.kumite.server;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Identity;
import dev.kumite.lobby.LobbyClient;
import dev.kumite.lobby.Puppet;
import dev.kumite.lobby.Puppets;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A player on UDP, who notes what its puppets are told. */
final class Onlooker {
    static final ActorKind KIND =
            new ActorKind("avatar", Descriptor.EMPTY.with("lookYaw", 0).with("lookPitch", 0));

    static final class Seen implements Puppet {
        final List<Action> actions = new ArrayList<>();
        Identity who;
        double x;
        double y;
        double z;
        double heading;
        double velocityX;
        int flags1;
        int flags2;
        int snaps;
        float[] variables = {};
        long moveKey;

        boolean isAt(double x, double y, double z) {
            return Math.abs(this.x - x) + Math.abs(this.y - y) + Math.abs(this.z - z) < 0.03;
        }

        @Override
        public void appear(Identity identity) {
            who = identity;
            actions.clear();
            snaps = 0;
        }

        @Override
        public void describe(Identity identity) {
            who = identity;
        }

        @Override
        public void place(ActorState at, boolean snap) {
            x = at.x();
            y = at.y();
            z = at.z();
            heading = at.heading();
            velocityX = at.velocityX();
            snaps += snap ? 1 : 0;
        }

        @Override
        public void flags(int first, int second) {
            flags1 = first;
            flags2 = second;
        }

        @Override
        public void variables(float[] values) {
            variables = values.clone();
        }

        @Override
        public void move(long key, double phase) {
            moveKey = key;
        }

        @Override
        public void act(Action action, float secondsAgo) {
            actions.add(action);
        }
    }

    final LobbyClient client;
    final Puppets<Seen> puppets;

    Onlooker(Transport socket, InetSocketAddress server) {
        client = new LobbyClient(socket, server, System::nanoTime, new SecureRandom(), KIND, "Asha");
        puppets = new Puppets<>(client, KIND, Seen::new);
    }

    void frame() {
        client.publish();
        client.poll();
        puppets.update();
    }

    /** Returns the puppet of an actor, or null. */
    Seen puppet(int id) {
        return IntStream.range(0, puppets.size())
                .mapToObj(puppets::get)
                .filter(seen -> seen.who.id() == id)
                .findFirst()
                .orElse(null);
    }

    boolean sees(int id, Predicate<Seen> so) {
        return puppet(id) != null && so.test(puppet(id));
    }
}
