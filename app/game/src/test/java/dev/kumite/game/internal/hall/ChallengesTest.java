package dev.kumite.game.internal.hall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.game.internal.hall.Challenges.Ending;
import dev.kumite.game.internal.hall.Challenges.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The protocol alone, with each message delivered when the test says. */
class ChallengesTest {
    private final List<Party> all = new ArrayList<>();
    private final Party ana = new Party();
    private final Party bo = new Party();
    private final Party cy = new Party();

    private record Letter(int to, String text) {}

    private final class Party implements Challenges.Player {
        final int id = all.size() + 1;
        final Deque<Letter> outbox = new ArrayDeque<>();
        final List<Ending> endings = new ArrayList<>();
        final Challenges challenges = new Challenges(this, () -> id, (to, text) -> outbox.add(new Letter(to, text)));
        String room = "";
        int rooms;

        Party() {
            all.add(this);
        }

        @Override
        public void host() {
            room = "R" + id + "-" + ++rooms;
        }

        @Override
        public void join(String code) {
            room = code;
        }

        @Override
        public void ended(int other, Ending why) {
            endings.add(why);
            room = "";
        }

        void deliverOne() {
            Letter letter = outbox.remove();
            all.get(letter.to() - 1).challenges.receive(id, letter.text());
        }

        void waitTicks(int ticks) {
            for (int i = 0; i < ticks; i++) {
                challenges.tick();
            }
        }
    }

    private void settle() {
        do {
            for (Party party : all) {
                while (!party.outbox.isEmpty()) {
                    party.deliverOne();
                }
            }
            all.forEach(party -> party.challenges.opened(party.room));
        } while (all.stream().anyMatch(party -> !party.outbox.isEmpty()));
    }

    private void anaChallengesBo() {
        ana.challenges.challenge(bo.id);
        settle();
        assertThat(bo.challenges.state()).isEqualTo(State.ASKED);
    }

    private void assertBothFree() {
        assertThat(List.of(ana, bo)).allSatisfy(party -> {
            assertThat(party.challenges.state()).isEqualTo(State.FREE);
            assertThat(party.room).isEmpty();
        });
    }

    @Test
    void whoeverAcceptsHostsAndTheChallengerGetsTheCode() {
        anaChallengesBo();
        bo.challenges.accept();
        settle();

        assertThat(List.of(ana.room, bo.room)).containsOnly("R2-1");
        assertThat(List.of(ana.challenges.state(), bo.challenges.state())).containsOnly(State.AWAY);
    }

    @Test
    void whoeverWasDeclinedCannotPesterAtOnce() {
        anaChallengesBo();
        bo.challenges.decline();
        settle();
        ana.challenges.challenge(bo.id);
        settle();

        assertThat(ana.endings).containsExactly(Ending.DECLINED, Ending.DECLINED);
        assertBothFree();
        bo.waitTicks(Challenges.QUIET_TICKS);
        anaChallengesBo();
    }

    @Test
    void aChallengeRunsOutOnBothSides() {
        anaChallengesBo();
        bo.waitTicks(Challenges.PATIENCE_TICKS - 1);
        assertThat(bo.challenges.state()).isEqualTo(State.ASKED);
        bo.waitTicks(1);
        settle();

        assertThat(ana.endings).containsExactly(Ending.UNANSWERED);
        assertThat(bo.endings).containsExactly(Ending.MISSED);
        assertBothFree();
    }

    @Test
    void aChallengeToAScriptThatNeverAnswersRunsOut() {
        ana.challenges.challenge(bo.id);
        ana.waitTicks(Challenges.PATIENCE_TICKS + Challenges.GRACE_TICKS);

        assertThat(ana.endings).containsExactly(Ending.UNANSWERED);
    }

    @Test
    void aWithdrawalThatCrossesAnAcceptanceClosesTheRoom() {
        anaChallengesBo();
        bo.challenges.accept();
        bo.challenges.opened(bo.room);
        ana.challenges.decline();
        settle();

        assertThat(bo.endings).containsExactly(Ending.WITHDRAWN);
        assertBothFree();
    }

    @Test
    void aLateAnswerIsNotTakenForThatToTheNextChallenge() {
        anaChallengesBo();
        bo.challenges.accept();
        bo.challenges.opened(bo.room);
        ana.challenges.decline();
        ana.challenges.challenge(bo.id);
        settle();

        assertThat(ana.challenges.state()).isEqualTo(State.ASKING);
        assertThat(bo.challenges.state()).isEqualTo(State.ASKED);
    }

    @Test
    void crossedChallengesMakeOneMatch() {
        ana.challenges.challenge(bo.id);
        bo.challenges.challenge(ana.id);
        settle();

        assertThat(List.of(ana.room, bo.room)).containsOnly("R1-1");
        assertThat(bo.rooms).isZero();
        assertThat(ana.endings).isEmpty();
        assertThat(bo.endings).isEmpty();
    }

    @Test
    void aThirdPlayerIsToldBusyAndCannotAnswerForAnother() {
        anaChallengesBo();
        cy.challenges.challenge(bo.id);
        settle();
        ana.challenges.receive(cy.id, "room 1 ELSEWHERE");
        bo.challenges.receive(cy.id, "withdraw 1");

        assertThat(cy.endings).containsExactly(Ending.BUSY);
        assertThat(ana.challenges.state()).isEqualTo(State.ASKING);
        assertThat(bo.challenges.state()).isEqualTo(State.ASKED);
    }

    @Test
    void aRoomThatCannotBeOpenedIsOwnedUpTo() {
        anaChallengesBo();
        bo.challenges.accept();
        bo.challenges.free();
        settle();

        assertThat(ana.endings).containsExactly(Ending.FAILED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "hello", "challenge", "challenge -1", "challenge 99999999999", "room 0 CODE", "withdraw 0"})
    void otherMessagesAreIgnored(String text) {
        ana.challenges.receive(bo.id, text);

        assertBothFree();
        assertThat(ana.outbox).isEmpty();
        assertThat(ana.endings).isEmpty();
    }

    @Test
    void inAnyOrderOfDeedsAndDeliveriesNobodyIsLeftWaitingAlone() {
        int matches = 0;
        for (int seed = 0; seed < 3000; seed++) {
            var table = new ChallengesTest();
            var random = new Random(seed);
            for (int step = random.nextInt(40); step > 0; step--) {
                table.disturb(table.all.get(random.nextInt(3)), random);
            }
            table.settle();
            for (Party party : table.all) {
                matches += table.assertPaired(party, "seed " + seed) ? 1 : 0;
            }
        }
        assertThat(matches).isGreaterThan(1000);
    }

    private void disturb(Party party, Random random) {
        switch (random.nextInt(9)) {
            case 0, 1 -> party.challenges.challenge((party.id + random.nextInt(2)) % 3 + 1);
            case 2 -> party.challenges.accept();
            case 3 -> party.challenges.decline();
            case 4 -> party.challenges.opened(party.room);
            case 5 -> party.waitTicks(random.nextInt(Challenges.PATIENCE_TICKS));
            default -> {
                if (!party.outbox.isEmpty()) {
                    party.deliverOne();
                }
            }
        }
    }

    /** Returns whether it is in a room. */
    private boolean assertPaired(Party party, String seed) {
        State state = party.challenges.state();
        if (state != State.FREE) {
            Party other = all.get(party.challenges.other() - 1);
            State mirrored = state == State.AWAY ? state : state == State.ASKED ? State.ASKING : State.ASKED;
            assertThat(other.challenges.state()).as(seed).isEqualTo(mirrored);
            assertThat(other.challenges.other()).as(seed).isEqualTo(party.id);
            assertThat(other.room).as(seed).isEqualTo(party.room);
        }
        return state == State.AWAY;
    }
}
