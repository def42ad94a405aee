package dev.kumite.net;

import dev.kumite.net.internal.link.Door;
import dev.kumite.net.internal.link.Link;
import dev.kumite.net.internal.link.Switchboard;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A machine that holds the code, so that its packets are authentic, and that says whatever a test likes to a real room. */
final class Rogue {
    enum Victim {
        HOST,
        GUEST,
        SPECTATOR
    }

    private static final long FRAME_NANOS = 17_000_000;

    final Room room;
    final Terms terms = Terms.of(game());
    Session session;
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final Switchboard switchboard;
    private Link link;

    Rogue(Victim victim) {
        this(victim, 1);
    }

    /** As a host, it claims to have this many of the room's two players. */
    Rogue(Victim victim, int players) {
        var random = new SplittableRandom(1);
        SimulatedNode ours = network.addNode(Nat.NONE);
        SimulatedNode theirs = network.addNode(Nat.NONE);
        NetSettings settings = new NetSettings("duel", 1)
                .name("Rogue")
                .keptTicks(32)
                .clock(network::nanos)
                .random(random);
        Invite invite = Invite.create(Invite.Path.DIRECT, (victim == Victim.HOST ? theirs : ours).address(), random);
        Invite code = victim == Victim.SPECTATOR ? invite.forSpectators() : invite;
        switchboard = new Switchboard(ours, null, network::nanos, random);
        if (victim == Victim.HOST) {
            room = Room.host(invite, theirs, settings);
            switchboard.call(theirs.address(), Door.PLAYER, code.secret, opened -> link = opened);
        } else {
            room = Room.join(code, theirs, settings);
            switchboard.accept(
                    code.isForSpectators() ? Door.SPECTATOR : Door.PLAYER, code.secret, opened -> link = opened);
        }
        run(3);
        var host = new Message.Entry(0, "Rogue", "", players, null);
        var guest = new Message.Entry(1, "Victim", "", 1, theirs.address());
        say(
                switch (victim) {
                    case HOST -> new Message.Introduce(Profile.of(settings));
                    case GUEST -> new Message.Roster(1, 2, new byte[Message.HASH_BYTES], List.of(host, guest));
                    case SPECTATOR -> new Message.Roster(0, 2, new byte[0], List.of(host));
                });
    }

    private static Duel game() {
        return new Duel(3, 1000);
    }

    /** Begins a match, and says nothing more. */
    Rogue begin() {
        var setup = new Setup(List.of("A", "B"), List.of(new byte[0], new byte[0]), 0);
        say(room.stage() == Room.Stage.WAITING ? new Message.Announce(terms, setup) : new Message.Begin(terms));
        session = room.play(game());
        run(1);
        return this;
    }

    void say(Message message) {
        say(message.encode());
    }

    void say(byte[] message) {
        link.send(message);
        run(2);
    }

    /** Puts these bits where inputs belong, in the next packet. */
    void carry(byte[] payload) {
        link.carry(new Link.Payload() {
            @Override
            public void write(BitWriter out) {
                out.raw(payload, 0, Math.min(payload.length, 500));
            }

            @Override
            public void read(BitReader in) {}
        });
        run(1);
        link.carry(null);
    }

    /** Lets both run. The victim plays whatever match it is offered, as a game would. */
    void run(int frames) {
        for (int i = 0; i < frames; i++) {
            network.advance(FRAME_NANOS);
            switchboard.receive();
            switchboard.sendWhatIsDue();
            if (link != null) {
                link.sendPacket();
            }
            network.advance(0);
            if (session != null && room.stage() == Room.Stage.CHOSEN) {
                session = room.play(game());
            }
            if (session == null) {
                room.poll();
            } else {
                session.update(player -> 0);
            }
        }
    }

    List<String> notices() {
        return Stream.generate(room::nextNotice)
                .takeWhile(Objects::nonNull)
                .map(Notice::message)
                .toList();
    }
}
