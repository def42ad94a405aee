package dev.kumite.lobby.internal.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.sim.Conditions;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CrowdTest {
    private static Crowd crowd(int actors, int seconds) {
        return new Crowd(actors)
                .conditions(Conditions.PERFECT.withRoundTrip(100).withJitter(10).withLoss(0.05))
                .length(Duration.ofSeconds(seconds));
    }

    private static void assertEveryActionPlayedOnce(CrowdOutcome outcome) {
        assertThat(outcome.finished()).isTrue();
        assertThat(outcome.actionsMade()).isPositive();
        assertThat(outcome.actionsLost()).isZero();
        assertThat(outcome.actionsRepeated()).isZero();
        assertThat(outcome.actionsOutOfOrder()).isZero();
    }

    private static void assertBusyAndCheap(CrowdOutcome outcome) {
        assertEveryActionPlayedOnce(outcome);
        assertThat(outcome.movingShare()).isGreaterThan(0.85);
        assertThat(outcome.statesPerActorPerSecond()).isBetween(9.0, 11.0);
        assertThat(outcome.metresBehind()).isBetween(0.2, 0.8);
        assertThat(outcome.bytesPerActorPerSecond()).isBetween(50.0, 200.0);
    }

    @Test
    void aBusyActorCostsUnder200BytesASecondAtTheFullRate() {
        assertBusyAndCheap(crowd(16, 10).run());
    }

    @Test
    @Tag("soak")
    void soDoesEachOf256() {
        assertBusyAndCheap(crowd(256, 10).run());
    }

    @Test
    void oneSeedGivesOneRunOnAnyNumberOfCores() {
        CrowdOutcome first = crowd(32, 1).run();

        assertThat(crowd(32, 1).run()).usingRecursiveComparison().isEqualTo(first);
        assertThat(crowd(32, 1).seed(2).run().metresBehind()).isNotEqualTo(first.metresBehind());
    }

    @Test
    void actionsOutliveHeavyLossAShortBlackoutAndASlowClock() {
        Conditions bad = Conditions.PERFECT
                .withRoundTrip(250)
                .withJitter(60)
                .withLoss(0.25)
                .withDuplication(0.1);

        assertEveryActionPlayedOnce(crowd(6, 60)
                .conditions(bad)
                .blackout(Duration.ofSeconds(5))
                .slowPeer(0.05)
                .run());
    }

    @Test
    void aClientThatIsDroppedShowsAsLostActions() {
        CrowdOutcome outcome = crowd(4, 60).blackout(Duration.ofSeconds(20)).run();

        assertThat(outcome.finished()).isFalse();
        assertThat(outcome.actionsLost()).isPositive();
    }

    @Test
    void theTallyCatchesARepeatAndASwap() {
        var tally = new Tally();

        IntStream.of(0, 2, 1, 2, 4).forEach(tally::play);

        assertThat(tally)
                .extracting(Tally::played, Tally::repeated, Tally::outOfOrder)
                .containsExactly(4, 1, 1);
    }
}
