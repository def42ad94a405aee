package dev.kumite.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kumite.core.Events;
import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private final Tally game = new Tally();
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aRecorderThatIsNeverClosedLeavesEveryCompleteChunk() throws IOException {
        Path file = folder.resolve("new/folder/a.kumite");
        try (Recorder recorder = start(file)) {
            game.play(1000, recorder, Tally::input);
            byte[] soFar = Files.readAllBytes(file);

            assertThatThrownBy(() -> ReplayFile.read(file)).hasMessageStartingWith(file + ": the file is cut short");
            assertThat(ReplayFile.encode(ReplayFile.recover(soFar))).isEqualTo(Tally.recorded(900));
        }

        assertThat(ReplayFile.read(file).ticks()).isEqualTo(1000);
    }

    @Test
    void whereverAFileIsCutItsCompleteChunksAreRecovered() {
        byte[] whole = Tally.recorded(700);
        var lengths = new ArrayList<Integer>();
        for (int length = 0; length <= whole.length; length++) {
            try {
                Replay replay = ReplayFile.recover(Arrays.copyOf(whole, length));
                assertThat(replay.lastHash()).hasValue(Verifier.verify(replay, new Tally()));
                lengths.add(replay.ticks());
            } catch (ProblemException e) {
                assertThat(lengths)
                        .as("recovery fails only before the content is whole")
                        .isEmpty();
            }
        }

        assertThat(lengths).isSorted();
        assertThat(lengths.stream().distinct()).containsExactly(0, 300, 600, 700);
    }

    @Test
    void aFullDiskWarnsOnceAndTheMatchGoesOn() {
        var kept = new ByteArrayOutputStream();
        int room = Tally.recorded(700).length;
        var disk = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                if (kept.size() == room) {
                    throw new IOException("No space left on device");
                }
                kept.write(value);
            }
        };
        try (Recorder recorder = Recorder.start(disk, Tally.INFO, Tally.CONTENT, game, warnings::add)) {
            game.play(2000, recorder, Tally::input);

            assertThat(recorder.hasFailed()).isTrue();
        }

        assertThat(warnings).containsExactly("The match is not being recorded: No space left on device");
        assertThat(game.tick()).isEqualTo(2000);
        assertThat(ReplayFile.recover(kept.toByteArray()).ticks()).isEqualTo(600);
    }

    @Test
    void aReadOnlyFolderWarnsOnceAndTheMatchGoesOn() {
        assumeTrue(folder.toFile().setWritable(false) && !Files.isWritable(folder), "this user can write anywhere");

        try (Recorder recorder = start(folder.resolve("a.kumite"))) {
            game.play(400, recorder, Tally::input);
        }

        assertThat(warnings).containsExactly("The match is not being recorded: permission is denied");
        assertThat(game.tick()).isEqualTo(400);
    }

    @Test
    void anExistingFileIsNeitherOverwrittenNorUsedAsAFolder() throws IOException {
        Path taken = Files.writeString(folder.resolve("taken"), "mine");
        for (Path file : List.of(taken, taken.resolve("a.kumite"))) {
            var fresh = new Tally();
            try (Recorder recorder = Recorder.start(file, Tally.INFO, Tally.CONTENT, fresh, warnings::add)) {
                fresh.play(400, recorder, Tally::input);
            }
        }

        assertThat(warnings).hasSize(2).allMatch(warning -> warning.endsWith(taken + " is in the way"));
        assertThat(taken).hasContent("mine");
    }

    @Test
    void closingAfterTheGameWasResetStillEndsTheFileTruly() {
        Path file = folder.resolve("a.kumite");
        State opening = game.state().copy();
        try (Recorder recorder = start(file)) {
            game.play(10, recorder, Tally::input);
            game.state().copyFrom(opening);
        }

        assertThat(file).hasBinaryContent(Tally.recorded(10));
    }

    @Test
    void aSkippedStepIsRefused() {
        try (Recorder recorder = start(folder.resolve("a.kumite"))) {
            game.step(new long[2], new Events(0));

            assertThatThrownBy(() -> game.play(1, recorder, Tally::input))
                    .hasMessageContaining("record each step once");
        }
    }

    private Recorder start(Path file) {
        return Recorder.start(file, Tally.INFO, Tally.CONTENT, game, warnings::add);
    }
}
