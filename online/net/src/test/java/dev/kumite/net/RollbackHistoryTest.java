package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import dev.kumite.net.RollbackHistory.Correction;
import dev.kumite.net.sim.ToyGame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackHistoryTest {
    private int throwOnTick = -1;
    private final Duel game = new Duel(3, 1000) {
        @Override
        public void simulate(long[] inputs, Events events) {
            super.simulate(inputs, events);
            if (tick - 1 == throwOnTick) {
                throw new IllegalStateException("broken");
            }
        }
    };
    private final RollbackHistory<Duel.Saved> history = new RollbackHistory<>(game, 8);

    @BeforeEach
    void playTenIdleTicks() {
        IntStream.range(0, 10).forEach(tick -> history.advance(0, 0));
        game.simulatedTicks.clear();
    }

    @Test
    void aCorrectionReplaysFromItsTickToTheOldEnd() {
        assertThat(history.correct(7, 0, Duel.STRIKE)).isEqualTo(Correction.INPUT_AND_STATE);

        assertThat(game.simulatedTicks).containsExactly(7, 8, 9);
        assertThat(game.health).containsExactly(3, 2);
        assertThat(history.input(7, 0)).isEqualTo(Duel.STRIKE);
        assertThat(history.stateAfter(6).health()).containsExactly(3, 3);
        assertThat(history.stateAfter(7).health()).containsExactly(3, 2);
        assertThat(history.events(7).get(0)).hasToString("7 hit by 0");
    }

    @Test
    void aChangeOfInputIsToldApartFromAChangeOfState() {
        Correction harmless = history.correct(5, 1, Duel.FIDGET);
        Correction same = history.correct(5, 1, Duel.FIDGET);

        assertThat(List.of(harmless.inputChanged(), harmless.stateChanged())).containsExactly(true, false);
        assertThat(List.of(same.inputChanged(), same.stateChanged())).containsExactly(false, false);
        assertThat(game.simulatedTicks).containsExactly(5, 6, 7, 8, 9);
    }

    @Test
    void severalCorrectionsCostOneReplay() {
        history.amend(9, 0, Duel.STRIKE);
        history.amend(8, 1, Duel.STRIKE);
        history.amend(3, 1, Duel.STRIKE);
        history.amend(3, 1, 0);

        assertThat(history.replay().stateChanged()).isTrue();
        assertThat(game.simulatedTicks).containsExactly(8, 9);
        assertThat(game.health).containsExactly(2, 2);
    }

    @Test
    void anAdvanceReplaysWhatIsAmendedFirst() {
        history.amend(9, 0, Duel.STRIKE);
        history.advance(Duel.STRIKE, 0);

        assertThat(game.simulatedTicks).containsExactly(9, 10);
        assertThat(game.health).containsExactly(3, 1);
    }

    @Test
    void onlyKeptTicksCanBeCorrected() {
        assertThatThrownBy(() -> history.correct(1, 0, 1)).hasMessage("tick 1 is not kept: the oldest is 2");
        assertThatThrownBy(() -> history.correct(10, 0, 1)).hasMessage("tick 10 has not been played");
        assertThatThrownBy(() -> history.advance(0)).hasMessage("the game takes 2 inputs a tick, not 1");
        assertThat(history.correct(2, 0, Duel.STRIKE).stateChanged()).isTrue();
        assertThat(game.capture(null)).isEqualTo(new Duel.Saved(10, List.of(3, 2)));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 7, 9, 10})
    void aGameThatThrowsLeavesEverythingAsItWas(int tick) {
        throwOnTick = tick;
        history.amend(4, 0, Duel.STRIKE);

        assertThatThrownBy(() -> history.advance(0, Duel.STRIKE)).hasMessage("broken");

        assertThat(game.capture(null)).isEqualTo(new Duel.Saved(10, List.of(3, 3)));
        assertThat(history.ticks()).isEqualTo(10);
        assertThat(history.input(4, 0)).isZero();
        assertThat(history.events(4).size()).isZero();
        assertThat(history.stateAfter(5).health()).containsExactly(3, 3);
        assertThat(history.replay()).isEqualTo(Correction.NONE);
    }

    @Test
    void noTickIsSimulatedAfterTheEndUnlessACorrectionUndoesIt() {
        IntStream.range(3, 6).forEach(tick -> history.amend(tick, 0, Duel.STRIKE));
        history.replay();
        assertThat(game.simulatedTicks).containsExactly(3, 4, 5);

        history.correct(5, 1, Duel.GUARD);
        assertThat(game.capture(null)).isEqualTo(new Duel.Saved(10, List.of(3, 1)));
    }

    @Test
    void tickAndRollbackOfASimulationAllocateNothing() {
        var toy = new RollbackHistory<>(GameAdapter.of(new ToyGame(2, 1), () -> false), 16);
        long[] inputs = new long[2];
        long bytes = 0;
        for (int tick = 0; tick < 2000; tick++) {
            bytes = tick == 1000 ? Allocation.bytes() : bytes;
            toy.advance(inputs);
            toy.correct(Math.max(0, tick - 8), 1, tick);
        }

        assertThat(Allocation.bytes() - bytes).isLessThan(1000);
    }
}
