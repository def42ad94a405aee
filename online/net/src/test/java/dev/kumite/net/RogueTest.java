package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.net.InetSocketAddress;
import java.util.Arrays;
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
    void aSpectatorIsNeverAskedToPlay() {
        var rogue = new Rogue(Rogue.Victim.SPECTATOR, 2);

        assertThat(rogue.room.problem())
                .hasValueSatisfying(why -> assertThat(why).endsWith("its roster makes no sense"));
    }

    @Test
    void aSpectatorIsNeverOfferedAMatchThatDoesNotFitTheRoom() {
        var rogue = new Rogue(Rogue.Victim.SPECTATOR);

        rogue.say(new Message.Announce(new Terms(1, 2, 0, 0), new Setup(List.of("A"), List.of(new byte[0]), 0)));

        assertThat(rogue.room.problem()).contains("Rogue was dropped, because its players do not add up");
    }

    @Test
    void aNameThatIsNotUtf8CannotGrowPastWhatOthersWillRead() {
        byte[] name = new byte[Profile.MAX_TEXT_BYTES];
        Arrays.fill(name, (byte) 0xFF);
        var in = new BitReader(new BitWriter().blob(name).toBytes());

        assertThatThrownBy(() -> in.text(Profile.MAX_TEXT_BYTES)).isInstanceOf(Malformed.class);
    }

    @Test
    void namesCannotSteerATerminal() {
        var rogue = new Rogue(Rogue.Victim.GUEST);
        rogue.say(new Message.Farewell("\u001b[2Jbye\nall"));

        assertThat(rogue.room.problem()).contains("Rogue ?[2Jbye?all");
    }
}
