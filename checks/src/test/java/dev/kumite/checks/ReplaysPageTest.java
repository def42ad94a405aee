package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Match;
import dev.kumite.replay.Playback;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import dev.kumite.replay.ReplayInfo;
import dev.kumite.replay.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the sample of docs/replays.md. */
class ReplaysPageTest {
    private static final Path ROOT = Path.of(System.getProperty("kumite.root"));

    @Test
    void theSampleIsThatOfThisTest() throws IOException {
        String sample = Files.readString(ROOT.resolve("docs/replays.md")).split("```(java)?", -1)[1];

        assertThat(ROOT.resolve("checks/src/test/java/dev/kumite/checks/ReplaysPageTest.java"))
                .content()
                .containsIgnoringWhitespaces(sample);
    }

    @Test
    void aMatchIsRecordedVerifiedAndSought(@TempDir Path folder) {
        Path file = folder.resolve("a.kumite");
        Match match = Card.draw("versus", 0).match();
        ReplayInfo info = ReplayInfo.builder(List.of("red", "blue")).build();
        Supplier<long[]> players = new Masher(match, 0)::next;
        var events = new Events();
        var warnings = new ArrayList<String>();

        try (Recorder recorder = Recorder.start(file, info, match.encode(), match, warnings::add)) {
            while (!match.isOver()) {
                long[] inputs = players.get();
                match.step(inputs, events);
                recorder.record(inputs);
            }
        }

        Replay replay = ReplayFile.read(file);
        long hash = Verifier.verify(replay, Match.decode(replay.content(), Extensions.builtIn()));

        Match watched = Match.decode(replay.content(), Extensions.builtIn());
        new Playback(replay, watched).seek(600);

        assertThat(hash).isEqualTo(match.outcomeHash());
        assertThat(warnings).isEmpty();
        assertThat(watched.tick()).isEqualTo(600);
    }
}
