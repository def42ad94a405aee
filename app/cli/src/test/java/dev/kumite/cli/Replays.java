package dev.kumite.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.game.internal.MatchReplays;
import dev.kumite.replay.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;

/** Records the replays that tests use. */
final class Replays {
    private Replays() {}

    static Call simulate(Object... options) {
        return Call.of(
                Stream.concat(Stream.of("simulate", "--p1", "asha", "--p2", "bram", "--json"), Stream.of(options))
                        .toArray());
    }

    /** Records with {@code simulate}, and returns what it printed. */
    static JsonNode record(Path file, Object... options) throws IOException {
        return simulate(Stream.concat(Stream.of("--record", file), Stream.of(options))
                        .toArray())
                .json();
    }

    /** Records as the game does, with the intro and with whatever the first player's device gives on each tick. */
    static Path asInTheGame(Path file, String mode, String firstId, int ticks, IntToLongFunction firstInput) {
        Library library = Library.bundled();
        Rules rules = library.rules(mode);
        Match match = Match.builder(rules, library.stageFor(rules))
                .intro(true)
                .add(Entrant.of(firstId, library.fighter("asha", rules)))
                .add(Entrant.of("P2", library.fighter("bram", rules)))
                .build();
        try (Recorder recorder = MatchReplays.record(match, file, Assertions::fail)) {
            while (match.tick() < ticks) {
                long[] inputs = {firstInput.applyAsLong(match.tick()), 0};
                match.step(inputs, new Events());
                recorder.record(inputs);
            }
        }
        return file;
    }
}
