package dev.kumite.lab.train;

import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import java.util.stream.IntStream;

/** Finds the input that makes a fighter jump again and again. */
final class Jumping {
    private Jumping() {}

    /** Returns input to repeat: the command of a move that is tagged {@code jump} where up walks, and otherwise up. */
    static long[] inputs(Match match, Player player) {
        return Fingering.allOf(player.body().fighter()).stream()
                .filter(one ->
                        !match.moverId().equals("line") && one.move().tags().contains("jump"))
                .filter(one -> one.move().startsOnGround())
                .findFirst()
                .map(one -> withARelease(one.trace()))
                .orElse(new long[] {Directions.UP});
    }

    private static long[] withARelease(Trace trace) {
        return IntStream.rangeClosed(0, trace.length())
                .mapToLong(tick -> trace.held(tick, true))
                .toArray();
    }
}
