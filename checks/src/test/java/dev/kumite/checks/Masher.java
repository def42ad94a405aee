package dev.kumite.checks;

import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.input.Numpad;
import dev.kumite.input.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded input for every player: directions held a while, real commands, and bursts of noise. */
final class Masher {
    private final Match match;
    private final SplittableRandom random;
    private final List<Deque<Long>> queues = new ArrayList<>();
    private final long[] inputs;

    Masher(Match match, long seed) {
        this.match = match;
        random = new SplittableRandom(seed);
        inputs = new long[match.playerCount()];
        match.players().forEach(player -> queues.add(new ArrayDeque<>()));
    }

    /** Returns the next tick's inputs, in an array that the next call reuses. */
    long[] next() {
        for (Player player : match.players()) {
            Deque<Long> queue = queues.get(player.slot());
            while (queue.isEmpty()) {
                plan(player.body(), queue);
            }
            inputs[player.slot()] = queue.remove();
        }
        return inputs;
    }

    private void plan(Body body, Deque<Long> queue) {
        int kind = random.nextInt(10);
        if (kind < 5) {
            List<Move> moves = body.fighter().moves();
            moves.get(random.nextInt(moves.size())).command().ifPresent(command -> {
                Trace trace = command.example(match.rules().buttons());
                IntStream.range(0, trace.length()).forEach(tick -> queue.add(trace.held(tick, body.facingRight())));
                queue.add(0L);
            });
        } else if (kind < 9) {
            Numpad direction = Numpad.ofDigit(kind < 7 ? 6 : 1 + random.nextInt(9));
            queue.addAll(Collections.nCopies(1 + random.nextInt(16), direction.bits(body.facingRight())));
        } else {
            for (int left = 1 + random.nextInt(6); left > 0; left--) {
                long noise = random.nextLong();
                queue.add(noise & (noise >>> Integer.SIZE) & ((1L << match.inputBits()) - 1));
            }
        }
    }
}
