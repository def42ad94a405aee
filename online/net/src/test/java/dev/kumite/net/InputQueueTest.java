package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputQueueTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whatIsWrittenCanBeSkippedAndReadAsTheRingGoesRound(int players) {
        var random = new SplittableRandom(1);
        var queue = new InputQueue(0, players);
        var code = new InputCode(5);
        long[][] held = new long[1000][players];
        for (int tick = 0; tick < held.length; tick++) {
            long[] last = held[Math.max(0, tick - 1)];
            Arrays.setAll(held[tick], seat -> random.nextInt(30) == 0 ? random.nextInt(32) : last[seat]);
            queue.add(held[tick]);
            int first = Math.max(0, tick - random.nextInt(InputQueue.REACH));
            var out = new BitWriter();
            queue.write(out, code, first, tick + 1 - first);

            var in = new BitReader(out.toBytes());
            code.skip(in, (tick - first) * players);
            for (int seat = 0; seat < players; seat++) {
                assertThat(code.read(in, queue.get(tick - 1, seat))).isEqualTo(held[tick][seat]);
                assertThat(queue.get(first, seat)).isEqualTo(held[first][seat]);
            }
        }
    }
}
