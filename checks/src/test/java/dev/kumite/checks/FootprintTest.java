package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.State;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.ReplayInfo;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FootprintTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int TICKS = 4000;
    private static final int ROLLBACK = 8;

    @Test
    void everyOneOnOneStateIsUnderFourKilobytes() {
        for (int seed = 0; seed < 16; seed++) {
            assertThat(Card.draw("versus", seed).match().layout().bytes()).isLessThan(4096);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.checks.Card#modes")
    void ticksAndRollbacksAllocateNothing(String mode) {
        for (int seed = 0; seed < Card.LIBRARY.fighters().size(); seed++) {
            assertThat(bytesAllocated(Card.draw(mode, seed), () -> {}))
                    .as("seed %d", seed)
                    .isZero();
        }
    }

    @Test
    void aFighterWithSixtyCommandsAllocatesNothing() {
        Rules rules = Card.rules("versus");
        Spec<FighterDef> spec = Card.fighter("asha", rules).definition();
        Spec<MoveDef> special = spec.get(FighterDef.MOVES).get("uppercut-light");
        for (String motion : List.of("421", "41236", "63214", "360", "720", "[4]6", "[2]8", "22", "214214")) {
            for (String button : List.of("LP", "HK", "PP")) {
                spec = spec.plus(FighterDef.MOVES, motion + button, special.with(MoveDef.INPUT, motion + button));
            }
        }
        Fighter busy = Fighter.of(spec, rules);
        var card =
                new Card(rules, Card.LIBRARY.stageFor(rules), List.of(Entrant.of("a", busy), Entrant.of("b", busy)), 0);

        assertThat(busy.moves().stream().filter(move -> move.command().isPresent()))
                .hasSizeGreaterThanOrEqualTo(60);
        assertThat(bytesAllocated(card, () -> {})).isZero();
    }

    @Test
    void aRecorderAllocatesNothingUntilAChunkEnds() {
        var events = new Events();
        long[] inputs = new long[2];
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 20 && least > 0; run++) {
            Match match = Card.draw("versus", 0).match();
            ReplayInfo info = ReplayInfo.builder(List.of("a", "b")).build();
            try (Recorder recorder =
                    Recorder.start(OutputStream.nullOutputStream(), info, match.encode(), match, Assertions::fail)) {
                long allocated = 0;
                while (match.tick() < TICKS) {
                    inputs[match.tick() % 2] = Hashes.add(0, match.tick()) >>> (Long.SIZE - match.inputBits());
                    match.step(inputs, events);
                    long before = THREADS.getCurrentThreadAllocatedBytes();
                    recorder.record(inputs);
                    long after = THREADS.getCurrentThreadAllocatedBytes();
                    allocated += match.tick() % Recorder.CHUNK_TICKS == 0 ? 0 : after - before;
                }
                least = Math.min(least, allocated);
            }
        }

        assertThat(least).isZero();
    }

    @Test
    void theMeasureSeesAnAllocation() {
        var kept = new Object[1];

        assertThat(bytesAllocated(Card.draw("versus", 0), () -> kept[0] = new int[1]))
                .isPositive();
    }

    /** Returns the least of a few runs, since the JVM itself allocates on a thread when it links or recompiles code. */
    private static long bytesAllocated(Card card, Runnable eachTick) {
        Match match = card.match();
        var masher = new Masher(match, 1);
        var events = new Events();
        long[][] inputs = new long[TICKS][];
        for (int tick = 0; tick < TICKS; tick++) {
            inputs[tick] = masher.next().clone();
            match.step(inputs[tick], events);
        }
        State saved = match.layout().newState();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 20 && least > 0; run++) {
            match = card.match(); // A new one, so that nothing can hide by being allocated on first use.
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < TICKS; tick += ROLLBACK) {
                saved.copyFrom(match.state());
                play(match, inputs, tick, events, eachTick);
                match.state().copyFrom(saved);
                play(match, inputs, tick, events, eachTick);
                match.state().checksum();
                match.outcomeHash();
            }
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    private static void play(Match match, long[][] inputs, int from, Events events, Runnable eachTick) {
        for (int tick = from; tick < from + ROLLBACK; tick++) {
            match.step(inputs[tick], events);
            eachTick.run();
        }
    }
}
