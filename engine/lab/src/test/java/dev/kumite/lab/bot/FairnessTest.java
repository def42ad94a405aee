package dev.kumite.lab.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Field;
import dev.kumite.core.State;
import dev.kumite.fight.Match;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Two bots with one seed watch matches that differ only in what no player could know, and must act alike. */
class FairnessTest {
    private static final int FORKS = 30;

    @ParameterizedTest
    @EnumSource
    void whatTheOpponentDidInsideTheDelayChangesNothing(Level level) {
        int[] lags = IntStream.range(0, FORKS).map(fork -> lag(level, fork)).toArray();

        assertThat(IntStream.of(lags).min()).as("the quickest response").hasValue(level.reactionTicks());
    }

    /**
     * Plays two matches alike up to a tick, from which one's opponent mashes. Returns how many more inputs the bots give
     * alike after the first step that differs.
     */
    private static int lag(Level level, int fork) {
        var one = new Bout("versus", level, fork, fork);
        var other = new Bout("versus", level, fork, fork);
        for (int tick = 0; tick < 40 + 7 * fork; tick++) {
            one.step();
            other.step();
        }
        var masher = new Random(fork);
        for (int tick = 0; tick < 100; tick++) {
            one.step();
            other.ask();
            if (one.inputs[0] != other.inputs[0]) {
                return tick - 1;
            }
            other.inputs[1] = masher.nextInt(1 << 10);
            other.match.step(other.inputs, other.events);
        }
        return Integer.MAX_VALUE;
    }

    @ParameterizedTest
    @EnumSource
    void theOpponentsInputsAndTheRandomNumbersChangeNothingHoweverOld(Level level) {
        var bout = new Bout("versus", level, 0, 3);
        Match shown = bout.match.twin();
        var watcher = new Bot(shown, 0, level, 3);
        List<Field> hidden = shown.layout().fields().stream()
                .filter(field -> field.name().matches("player1\\.(input|body0\\.buffer)\\..*|.*random"))
                .filter(field -> !field.name().matches(".*input\\.(ticks|liveTicks)"))
                .toList();
        assertThat(hidden).map(Field::name).contains("player1.input.held", "player0.random", "player1.random");
        var noise = new Random(0);
        State state = shown.state();

        while (!bout.match.isOver()) {
            state.copyFrom(bout.match.state());
            hidden.forEach(
                    field -> IntStream.range(0, field.length()).forEach(i -> state.set(field, i, noise.nextInt())));
            long input = watcher.nextInput();
            bout.step();

            assertThat(input).as("on tick %d", shown.tick()).isEqualTo(bout.inputs[0]);
        }
    }

    @ParameterizedTest
    @EnumSource
    void thinkingLeavesTheMatchAlone(Level level) {
        var bout = new Bout("versus", level, 0, 0);
        for (int tick = 0; tick < 600; tick++) {
            long before = bout.match.state().checksum();
            bout.ask();

            assertThat(bout.match.state().checksum()).isEqualTo(before);
            bout.match.step(bout.inputs, bout.events);
        }
    }
}
