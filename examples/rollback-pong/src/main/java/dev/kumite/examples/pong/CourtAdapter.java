package dev.kumite.examples.pong;

import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.net.GameAdapter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that rollback needs to know of the game. */
record CourtAdapter(Court court) implements GameAdapter<Court> {
    @Override
    public int playerCount() {
        return 2;
    }

    @Override
    public int inputBits() {
        return 2;
    }

    @Override
    public void simulate(long[] inputs, Events events) {
        court.step(inputs, events);
    }

    @Override
    public Court capture(@Nullable Court spare) {
        Court saved = spare != null ? spare : new Court();
        saved.copyFrom(court);
        return saved;
    }

    @Override
    public void restore(Court saved) {
        court.copyFrom(saved);
    }

    @Override
    public long checksum(Court saved) {
        return Hashes.add(Hashes.START, saved.ball + " " + saved.paddles);
    }

    @Override
    public boolean isOver() {
        return court.isWon();
    }

    @Override
    public Map<String, String> describe(Court saved) {
        return Map.of("ball", saved.ball.toString(), "paddles", saved.paddles.toString());
    }
}
