package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class RogueTest {
    @Test
    void aPlayerWhoChangesItsPickAfterSeeingOursIsDropped() {
        var rogue = new Rogue(Rogue.Victim.HOST);
        rogue.room.choose(new byte[] {1});
        rogue.say(new Message.Commit(new byte[Message.HASH_BYTES]));
        rogue.say(new Message.Reveal(new byte[Message.HASH_BYTES], List.of(new byte[] {2})));

        assertThat(rogue.notices()).endsWith("Rogue was dropped, because it changed its choice");
        assertThat(rogue.room.stage()).isEqualTo(Room.Stage.WAITING);
        assertThat(rogue.room.rejectedPackets()).isEqualTo(1);
    }

    @Test
    void aClaimToHaveFinishedGivesNoResult() {
        Rogue rogue = new Rogue(Rogue.Victim.HOST).begin();
        rogue.say(new Message.Finish(5, 0));
        rogue.say(Message.Farewell.LEAVING);

        assertThat(rogue.session.status()).isEqualTo(Session.Status.ABANDONED);
        assertThat(rogue.session.hasLeft(1)).isTrue();
    }

    @Test
    void aPlayerWhoStaysConnectedAndSendsNoInputsIsDroppedInTheEnd() {
        Rogue rogue = new Rogue(Rogue.Victim.HOST).begin();

        rogue.run(100);
        assertThat(rogue.session.status()).isEqualTo(Session.Status.INTERRUPTED);
        rogue.run(70 * 60);

        assertThat(rogue.session.status()).isEqualTo(Session.Status.ABANDONED);
        assertThat(rogue.notices()).endsWith("Rogue has stopped playing");
    }

    @Test
    void aGuestThatIsOfferedAnAddressAgainstTheCodeHangsUp() {
        var rogue = new Rogue(Rogue.Victim.GUEST);
        rogue.say(new Message.Shortcut(new InetSocketAddress("192.0.2.99", 9)));

        assertThat(rogue.room.problem())
                .hasValueSatisfying(why -> assertThat(why).endsWith("the code forbids"));
    }

    @Test
    void aSpectatorIsToldIfItsLastStateIsNotTheHosts() {
        Rogue rogue = new Rogue(Rogue.Victim.SPECTATOR).begin();
        var log = new InputLog(rogue.terms);
        log.add(new long[] {Duel.STRIKE, 0});
        rogue.say(new Message.Inputs(1, log.encode(0, 1)));
        rogue.say(new Message.End(true, 0));

        assertThat(rogue.session.status()).isEqualTo(Session.Status.DESYNCED);
    }

    @Test
    void namesCannotSteerATerminal() {
        var rogue = new Rogue(Rogue.Victim.GUEST);
        rogue.say(new Message.Farewell("\u001b[2Jbye\nall"));

        assertThat(rogue.room.problem()).contains("Rogue ?[2Jbye?all");
    }
}
