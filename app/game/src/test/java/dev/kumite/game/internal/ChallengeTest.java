package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Challenges;
import dev.kumite.game.internal.hall.Challenges.State;
import dev.kumite.net.Invite;
import dev.kumite.net.Member;
import dev.kumite.net.Session;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.view.avatar.Avatar;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** From the hall to a match and back, by the keyboard. */
class ChallengeTest extends LobbyGames {
    private Machine ana;
    private Machine bo;

    @BeforeEach
    void meet() {
        ana = arrive("Ana", "asha");
        bo = arrive("Bo", "straw");
        walkUpTo(ana, "Bo");
        walkUpTo(bo, "Ana");
    }

    private void challenge() {
        ana.tap(Keys.E);
        playUntil(() -> state(bo) == State.ASKED);
    }

    private void enterRoom() {
        challenge();
        bo.tap(Keys.Y);
        playUntil(() -> ana.visit() != null);
    }

    @Test
    void anAcceptedChallengeIsFoughtThroughTheRelayBeforeASpectatorAndTheLoserComesBackLimping() {
        Machine cy = arrive("Cy", "ren");
        stay(ana).self.challenges.challenge(stay(bo).self.client.id());
        playUntil(() -> state(bo) == State.ASKED);
        bo.tap(Keys.Y);
        playUntil(() -> ana.visit() != null);
        fight(ana, bo);
        assertThat(ana.visit().room.members()).filteredOn(it -> !it.isLocal()).allMatch(Member::isRelayed);
        assertThat(ana.visit().bout().pairing()).isEqualTo("Bo (Straw) against Ana (Asha)");

        walkUpTo(cy, "Ana");
        playUntil(() ->
                seen(cy, "Ana").card().isFighting() && seen(cy, "Bo").card().isFighting());
        assertThat(seen(cy, "Ana").avatar().flags()).isEqualTo(Avatar.COMBAT_STANCE);
        assertThat(Invite.parse(seen(cy, "Bo").card().doing()).isForSpectators())
                .isTrue();
        cy.tap(Keys.E);
        playUntil(cy::isFighting);
        assertThat(seen(ana, "Cy").card().doing()).isEqualTo(Card.WATCHING);

        ana.hold(Keys.A);
        play(80);
        ana.release(Keys.A);
        ana.tap(Keys.R);
        playUntil(() -> !seen(cy, "Ana").avatar().action().isEmpty());
        playUntil(() -> ana.showsResult() && bo.showsResult() && cy.showsResult());
        assertThat(cy.visit().result().words()).isEqualTo("Ana (P2) wins");
        for (Machine machine : new Machine[] {ana, bo, cy}) {
            machine.press("Back to the hall");
        }
        playUntil(() -> seen(cy, "Bo").avatar().flags() == Avatar.INJURED
                && seen(cy, "Ana").flags() == 0);
        playUntil(
                () -> seen(ana, "Cy").card().isFree() && seen(ana, "Bo").card().isFree() && relay.rooms() == 0);
        assertThat(new Machine[] {ana, bo, cy}).allMatch(machine -> isInHall(machine) && state(machine) == State.FREE);
    }

    @Test
    void aWaveOnTheRunIsMadeTowardTheOther() {
        ana.hold(Keys.S);
        play(1);
        ana.release(Keys.S);
        ana.tap(Keys.NUM_1);
        play(30);

        assertThat(stay(ana).self.walker.turnTo(seen(ana, "Bo").feet())).isBetween(-0.1f, 0.1f);
    }

    @Test
    void declining() {
        challenge();
        bo.tap(Keys.ESCAPE, Keys.N);

        playUntil(() -> news(ana).equals("Bo declines."));
        assertThat(state(ana)).isEqualTo(State.FREE);
    }

    @Test
    void withdrawing() {
        challenge();
        ana.tap(Keys.N);

        playUntil(() -> news(bo).equals("Ana has withdrawn the challenge."));
    }

    @Test
    void notAnswering() {
        challenge();
        play(Challenges.PATIENCE_TICKS + 60);

        assertThat(news(ana)).isEqualTo("Bo did not answer.");
        assertThat(news(bo)).isEqualTo("The challenge from Ana has run out.");
    }

    @Test
    void theChallengedLeavingTheLobby() {
        challenge();
        bo.tap(Keys.ESCAPE, Keys.UP, Keys.ENTER);

        playUntil(() -> news(ana).equals("Bo has left, so the challenge is off."));
        assertThat(bo.shell.screen()).isInstanceOf(LobbyMenu.class);
    }

    @Test
    void theChallengerLeavingTheLobby() {
        challenge();
        ana.shell.online.leaveLobby("");

        playUntil(() -> news(bo).equals("Ana has left, so the challenge is off."));
    }

    @Test
    void crossedChallengesMakeOneMatch() {
        ana.tap(Keys.E);
        bo.tap(Keys.E);
        playUntil(() -> ana.visit() != null && bo.visit() != null);
        fight(ana, bo);

        assertThat(relay.rooms()).isOne();
    }

    @Test
    void thoseWhoStrayedWhileTheChallengeWaitedCloseInAgain() {
        challenge();
        ana.hold(Keys.A);
        play(100);
        ana.release(Keys.A);
        assertThat(stay(bo).screen.target()).isNull();
        bo.tap(Keys.Y);
        play(420);

        assertThat(stay(bo).self.walker.place().distance(stay(ana).self.walker.place()))
                .isBetween(1.2f, 2.3f);
    }

    @Test
    void aGuestWhoBacksOutOfTheRoomSendsItsHostBackToo() {
        enterRoom();
        playUntil(() -> bo.visit().canChoose());
        ana.press("Back to the hall");

        playUntil(() -> isInHall(bo));
        assertThat(news(bo)).isEqualTo("The other player has left.");
    }

    @Test
    void aHostWhoBacksOutOfTheRoomSendsItsGuestBackToo() {
        enterRoom();
        playUntil(() -> ana.visit().canChoose());
        bo.press("Back to the hall");

        playUntil(() -> isInHall(ana));
        assertThat(news(ana)).contains("Bo");
    }

    @Test
    void aHostWhoseGuestNeverComesGoesBack() {
        stay(ana).self.client.send(stay(bo).self.client.id(), "challenge 7");
        playUntil(() -> state(bo) == State.ASKED);
        bo.tap(Keys.Y);
        play(Appointment.ARRIVAL_TICKS + 2);

        assertThat(news(bo)).isEqualTo("The other player did not come.");
    }

    @Test
    void aCodeCannotLeadPacketsAnywhereButTheLobbysRelay() {
        SimulatedNode bystander = network.addNode(Nat.NONE);
        challenge();
        String code = Invite.create(Invite.Path.DIRECT, bystander.address()).code();
        stay(bo).self.client.send(stay(ana).self.client.id(), "room 1 " + code);
        playUntil(() -> ana.visit() != null);
        playUntil(() -> isInHall(ana));

        assertThat(bystander.receive(ByteBuffer.allocate(1))).isNull();
    }

    @Test
    void aCodeThatIsNoCodeIsSaidSo() {
        challenge();
        stay(bo).self.client.send(stay(ana).self.client.id(), "room 1 nonsense");

        playUntil(() -> news(ana).startsWith("A code has 30 letters"));
        assertThat(state(ana)).isEqualTo(State.FREE);
    }

    @Test
    void aMatchOutlivesItsLobbyWhoseLossIsToldAfterwards() {
        enterRoom();
        fight(ana, bo);
        hall.close(server::send);
        playUntil(ana::showsResult);
        assertThat(ana.visit().result().status()).isEqualTo(Session.Status.FINISHED);
        ana.press("Back to the hall");
        play(1);

        assertThat(((LobbyMenu) ana.shell.screen()).problem).startsWith("The lobby is shutting down");
    }
}
