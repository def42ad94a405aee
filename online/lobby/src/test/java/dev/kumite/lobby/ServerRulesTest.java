package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.lobby.internal.Codes;
import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.Seal;
import dev.kumite.net.sim.Conditions;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ServerRulesTest {
    private static final Guest.Listener DEAF = new Guest.Listener() {};

    private Hall hall = new Hall(1, Conditions.PERFECT.withRoundTrip(40));

    @Test
    void actorsSeeOnlyTheirOwnCell() {
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        Player cy = hall.join("cy");

        ben.self.setCell("garden");
        cy.self.setCell("garden");
        hall.run(1);
        ben.act("wave");
        hall.run(1);
        assertThat(ana.names()).isEmpty();
        assertThat(cy.names()).containsExactly("ben");

        ben.self.setCell(ActorState.DEFAULT_CELL);
        hall.run(1);
        assertThat(ana.names()).containsExactly("ben");
        assertThat(cy.names()).isEmpty();
    }

    @Test
    void nearActorsComeAtTheFullRateAndFarOrStillOnesLessOften() {
        Player near = hall.join("near");
        Player far = hall.join("far");
        Player still = hall.join("still");
        far.self.setPosition(100, 0, 0).teleport();
        near.walker.turnRate = 1;
        far.walker.turnRate = 1;
        var states = new HashMap<Integer, Integer>();
        Guest counter = hall.admit("counter", null, new Guest.Listener() {
            @Override
            public void moved(int id, ActorState state) {
                states.merge(id, 1, Integer::sum);
            }
        });
        counter.update(new ActorState());

        hall.run(10);

        assertThat(states.get(near.client.id())).isBetween(95, 101);
        assertThat(states.get(far.client.id())).isBetween(23, 26);
        assertThat(states.get(still.client.id())).isBetween(9, 11);
    }

    @Seeded
    void statusesReachLateJoinersAndMessagesOnlyTheirReceiver(long seed) {
        hall = new Hall(seed, Hall.ROUGH);
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        ana.client.setStatus("ready");
        hall.run(2);
        Player cy = hall.join("cy");

        ana.client.send(ben.client.id(), "fight?");
        ana.client.send(ben.client.id(), "now");
        ana.client.send(999, "anyone?");
        hall.run(2);

        assertThat(ben.sees("ana").who.status()).isEqualTo("ready");
        assertThat(cy.sees("ana").who).isEqualTo(new Identity(ana.client.id(), "ana", "figure", "ready"));
        assertThat(ben.messages)
                .containsExactly(
                        new PrivateMessage(ana.client.id(), "fight?"), new PrivateMessage(ana.client.id(), "now"));
        assertThat(cy.messages).isEmpty();
    }

    @Test
    void oneClientCannotSpeakForAnother() {
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        var rogue = new Rogue(hall);
        Snapshot elsewhere = Snapshots.of(new ActorState().setPosition(9, 0, 9), Snapshots.timeOf(ana.node.nanos()) + 1)
                .done();
        rogue.sendState(rogue.slot, elsewhere);
        int anasSlot = 0;

        rogue.sendEvent(new Event.Status(anasSlot, "forged").toBytes());
        rogue.sendEvent(
                new Event.Act(anasSlot, new Deed(new Action(9, 0, "forged", 0, ""), elsewhere, false)).toBytes());
        rogue.sendEvent(new Event.Hide(anasSlot).toBytes());
        var out = new BitWriter().octet(PacketType.LOBBY_UP).bits(anasSlot, Protocol.SLOT_BITS);
        for (int skipped = 0; skipped < 500; skipped++) {
            rogue.channel.open(new BitWriter(), 0, 0);
        }
        rogue.channel.open(out, 0, 0);
        hall.server.receive(rogue.channel.close(out.bits(0b10, 2)), ana.node.address(), hall.node::send);
        hall.run(1);

        assertThat(hall.server.count(LobbyServer.Count.UNKNOWN_PACKETS)).isEqualTo(1);
        assertThat(ben.sees("ana").who.status()).isEmpty();
        assertThat(ben.sees("ana").actions).isEmpty();
        assertThat(ben.sees("rogue").who.status()).isEqualTo("forged");
        assertThat(ben.sees("rogue").actions).extracting(Action::sequence).containsExactly(1);
    }

    @Test
    void packetsThatAreReplayedOrAlteredCountForNothing() {
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        ana.sent.clear();
        ana.act("wave");
        hall.run(1);
        List<byte[]> recorded = List.copyOf(ana.sent.subList(0, ana.sent.size() - 1));

        for (byte[] packet : recorded) {
            hall.server.receive(ByteBuffer.wrap(packet), ana.node.address(), hall.node::send);
            packet[packet.length - Seal.TAG_BYTES - 1]++;
            packet[4] = Byte.MAX_VALUE; // A sequence number that has not been used.
            hall.server.receive(ByteBuffer.wrap(packet), ana.node.address(), hall.node::send);
        }
        hall.run(1);

        assertThat(hall.server.count(LobbyServer.Count.UNKNOWN_PACKETS)).isEqualTo(2L * recorded.size());
        assertThat(ben.sees("ana").actions).hasSize(1);
    }

    @Test
    void aFieldPastItsLimitCostsOnlyItsSender() {
        Player ana = hall.join("ana");
        List<Snapshot> bad = List.of(
                Snapshot.ZERO.edit().bits(Field.X, 10_000_001).done(),
                Snapshot.ZERO.edit().bits(Field.VELOCITY_Y, Integer.MIN_VALUE).done(),
                Snapshot.ZERO.edit().bits(Field.PHASE_RATE, -1).done(),
                Snapshot.ZERO.edit().variables(new float[] {0, 0, 0, 0, 1}).done());

        for (Snapshot state : bad) {
            var rogue = new Rogue(hall);
            rogue.sendState(rogue.slot, state);
            assertThat(hall.server.actors()).isEqualTo(1);
        }
        hall.run(1);

        assertThat(hall.server.count(LobbyServer.Count.MALFORMED_PACKETS)).isEqualTo(bad.size());
        assertThat(ana.made).isZero();
        assertThat(ana.client.isJoined()).isTrue();
    }

    @Test
    void whatALaterReleaseAddsIsIgnored() {
        Player ana = hall.join("ana");
        var later = new Rogue(hall);
        later.sendState(later.slot, Snapshots.of(new ActorState(), 0).done());

        later.send(later.slot, out -> {
            Codes.writeCount(out.bits(0b01, 2), 1);
            out.bits(1, 1).bits(3, 3).bits(100, 8).bits(0, 7); // Of the busy fields, only the time has changed.
            Codes.writeCount(out, 6); // The first word of flags.
            out.bits(1, 3).bits(Figure.SITTING, 4);
            Codes.writeCount(out, 30);
            out.bits(7, 3).bits(-1, 32);
            out.bits(0b11, 2).text("more after the state");
        });
        later.sendEvent(new byte[] {99, 1, 2, 3});
        later.sendEvent(new BitWriter()
                .raw(Event.Status.own("new").toBytes())
                .text("more")
                .toBytes());
        hall.run(1);

        assertThat(ana.sees("rogue").hips()).isEqualTo(Clips.SEATED, within(0.001f));
        assertThat(ana.sees("rogue").who.status()).isEqualTo("new");
    }

    @Test
    void aFloodOfActionsWaitsItsTurnAndHoldsNobodyElseUp() {
        Player flooder = hall.join("flooder");
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");

        IntStream.range(0, 300).forEach(count -> flooder.act("spam"));
        hall.run(1);
        ana.act("wave");
        hall.run(0.5);
        assertThat(ben.sees("ana").actions).hasSize(1);
        assertThat(ben.sees("flooder").actions.size()).isBetween(60, 90);

        hall.run(12);
        assertThat(ben.sees("flooder").actions)
                .extracting(Action::sequence)
                .isEqualTo(IntStream.rangeClosed(1, 300).boxed().toList());
        assertThat(IntStream.range(0, 2000)
                        .filter(count -> flooder.client.send(1, "spam"))
                        .count())
                .isEqualTo(1024);
    }

    @Test
    void aFloodOfStatesOrOfCellsReachesOthersAtTheUsualRate() {
        Player ana = hall.join("ana");
        var rogue = new Rogue(hall);
        var state = new ActorState();
        int[] time = {0};
        hall.eachFrame = () -> {
            for (int burst = 0; burst < 21; burst++) {
                state.setPosition(++time[0] % 7, 0, 0).setCell(hall.random.nextBoolean() ? "1" : "2");
                rogue.sendState(rogue.slot, Snapshots.of(state, time[0]).done());
            }
        };
        long before = ana.bytesReceived;

        hall.run(5);

        assertThat(hall.server.count(LobbyServer.Count.LIMITED_PACKETS)).isGreaterThan(5000);
        assertThat((ana.bytesReceived - before) / 5).isLessThan(700);
    }

    @Test
    void aClientThatNeverReadsIsDroppedAndHoldsNobodyUp() {
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        Player deaf = hall.join("deaf");
        var rogue = new Rogue(hall);
        deaf.deaf = true;
        ana.walker.wantedSpeed = 1;
        int[] time = {0};
        hall.eachFrame = () -> rogue.sendState(
                rogue.slot, Snapshots.of(new ActorState(), ++time[0]).done());

        hall.run(12);

        assertThat(ben.names()).containsExactly("ana");
        assertThat(ana.self.z() - ben.sees("ana").at.z()).isBetween(0.1, 0.4);
        assertThat(deaf.client.dismissal()).isEqualTo(Dismissal.SILENT);
        assertThat(deaf.names()).isEmpty();
        assertThat(hall.server.count(LobbyServer.Count.DISMISSED_ACTORS)).isEqualTo(2);
    }

    @Test
    void aClientOutlastsANewPortAndABlackoutButNotTenSecondsOfSilence() {
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");

        ana.node.changePort();
        ana.node.setOffline(true);
        ana.act("wave");
        ben.act("cheer");
        hall.run(8);
        ana.node.setOffline(false);
        hall.run(4);
        assertThat(ben.sees("ana").actions).hasSize(1);
        assertThat(ana.sees("ben").actions).hasSize(1);

        ana.node.setOffline(true);
        hall.run(11);
        assertThat(ben.names()).isEmpty();
    }

    @Test
    void admissionHasItsLimitsAndGivesItsReasons() {
        hall = new Hall(1, Hall.ROUGH, LobbyLimits.DEFAULT.withActors(3).withActorsPerAddress(2));
        hall.admit("one", null, DEAF);
        Guest two = hall.admit("two", null, DEAF);
        assertThatThrownBy(() -> hall.admit("three", null, DEAF)).hasMessageContaining(Dismissal.TOO_MANY.words());
        Player ana = hall.join("ana");

        Player late = hall.add("late", Figure.KIND);
        hall.run(3);
        assertThat(late.client.dismissal()).isEqualTo(Dismissal.FULL);

        two.leave();
        hall.server.close(hall.node::send);
        Player later = hall.add("later", Figure.KIND);
        hall.run(3);
        assertThat(ana.client.dismissal()).isEqualTo(Dismissal.CLOSING);
        assertThat(later.client.dismissal()).isEqualTo(Dismissal.CLOSING);
        assertThat(hall.server.actors()).isZero();
    }

    @Test
    void aVariableThatItsSenderLacksHasItsDefaultForClientsAndGuests() {
        var older = new ActorKind(
                "figure", Descriptor.EMPTY.with("speed", 0).with("turnRate", 0).with("fur", 0));
        var newer = new ActorKind(
                "figure",
                Descriptor.EMPTY.with("tail", 5).with("horns", 6).with("fur", 0).with("ears", 0));
        Player ana = hall.add("ana", older);
        ana.self.setVariable(2, 3);
        var heard = new ArrayList<ActorState>();
        Guest script = hall.admit("script", newer, new Guest.Listener() {
            @Override
            public void appeared(Identity who, ActorState state) {
                heard.add(state);
            }
        });
        script.update(new ActorState(newer).setVariable(2, 4));
        var shown = new Puppets<>(ana.client, new ActorKind("figure", Figure.VARIABLES), Figure::new);
        hall.run(1);
        shown.update();

        assertThat(IntStream.range(0, heard.get(0).variableCount()).mapToObj(heard.get(0)::variable))
                .containsExactly(5f, 6f, 3f, 0f);
        assertThat(shown.get(0).parameters.get(2)).isZero();
    }

    @Test
    void anAddressCannotComeAndGoWithoutEnd() {
        assertThatThrownBy(() -> IntStream.range(0, 50)
                        .forEach(count -> hall.admit("again", null, DEAF).leave()))
                .hasMessageContaining(Dismissal.TOO_MANY.words());

        hall.run(1);

        assertThat(hall.admit("again", null, DEAF).id()).isPositive();
    }

    @Test
    void withNoCookieOrAnotherVersionARequestGetsAShorterAnswerAndNoPlace() {
        byte[] request = Rogue.bytesOf(new Handshake(Figure.KIND.badge(), "a", hall.random, 0).request(0));
        var answers = new ArrayList<byte[]>();

        hall.server.receive(
                ByteBuffer.wrap(request), hall.node.address(), (packet, to) -> answers.add(Rogue.bytesOf(packet)));
        request[1]++;
        hall.server.receive(
                ByteBuffer.wrap(request), hall.node.address(), (packet, to) -> answers.add(Rogue.bytesOf(packet)));

        assertThat(answers).hasSize(2).allMatch(answer -> answer.length < request.length);
        assertThat(Dismissal.read(new BitReader(answers.get(1)).over(9, 10))).isEqualTo(Dismissal.OTHER_VERSION);
        assertThat(hall.server.actors()).isZero();
        assertThat(LobbyServer.handles(ByteBuffer.wrap(request))).isTrue();
        assertThat(LobbyServer.handles(ByteBuffer.wrap(new byte[] {(byte) PacketType.REGISTER})))
                .isFalse();
    }

    @Test
    void aClientThatNobodyAnswersSaysSo() {
        hall.node.setOffline(true);
        Player ana = hall.add("ana", Figure.KIND);

        hall.run(11);

        assertThat(ana.client.dismissal()).isEqualTo(Dismissal.NO_ANSWER);
        assertThat(ana.client.send(1, "hello")).isFalse();
    }
}
