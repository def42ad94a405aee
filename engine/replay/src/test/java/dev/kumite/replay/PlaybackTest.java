package dev.kumite.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackTest {
    private static final int TICKS = 4000;
    private static final Replay PLAIN = ReplayFile.decode(Tally.recorded(TICKS));
    private static final Replay WITH_SNAPSHOTS = ReplayFile.decode(
            Tally.recorded(TICKS, Tally.INFO, recorder -> recorder.withSnapshotsEvery(1), Tally::input));

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "true, true"})
    void seekingToAnyTickGivesTheStateThatPlayingToItGives(boolean snapshots, boolean laterBuild) {
        Replay replay = snapshots ? WITH_SNAPSHOTS : PLAIN;
        var played = new Tally(laterBuild);
        var forward = new Playback(replay, played);
        var checksums = new ArrayList<Long>();
        do {
            checksums.add(played.state().checksum());
        } while (forward.step(new Events(0)));
        var targets = new ArrayList<>(IntStream.rangeClosed(0, TICKS).boxed().toList());
        Collections.shuffle(targets, new Random(1));
        var sought = new Tally(laterBuild);
        var playback = new Playback(replay, sought);

        for (int target : targets) {
            playback.seek(target);

            assertThat(playback.tick()).isEqualTo(target);
            assertThat(sought.state().checksum()).as("tick %d", target).isEqualTo(checksums.get(target));
        }
    }

    @Test
    void aSnapshotSparesThePlayingAndOneOfAnotherLayoutIsIgnored() {
        assertThat(stepsToSeek(WITH_SNAPSHOTS, new Tally())).isEqualTo(50);
        assertThat(stepsToSeek(PLAIN, new Tally())).isEqualTo(3650);
        assertThat(stepsToSeek(WITH_SNAPSHOTS, new Tally(true))).isEqualTo(3650);
    }

    @Test
    void anOlderReplayStillVerifiesAfterAStateFieldIsAdded() {
        assertThat(WITH_SNAPSHOTS.lastHash()).hasValue(Verifier.verify(WITH_SNAPSHOTS, new Tally(true)));
    }

    @Test
    void aForgedSnapshotIsNotBelievedAndFailsVerification() {
        var other = new Tally();
        IntStream.range(0, 300).forEach(tick -> other.step(new long[2], new Events(0)));
        Replay forged =
                ReplayFile.decode(ReplayFile.encode(rebuilt(PLAIN, Tally::input, List.of(StoredState.of(other)))));
        var game = new Tally();
        new Playback(forged, game).seek(301);

        assertThat(game.steps).isEqualTo(301);
        assertThatThrownBy(() -> Verifier.verify(forged, new Tally())).hasMessageContaining("snapshot of tick 300");
    }

    @Test
    void aSnapshotForgedOutsideTheOutcomeHashFailsVerification() {
        var game = new Tally(true);
        new Playback(PLAIN, game).seek(300);
        long outcome = game.outcomeHash();
        game.state().set(game.layout().find("addedLater").orElseThrow(), 0, 1);
        Replay forged =
                ReplayFile.decode(ReplayFile.encode(rebuilt(PLAIN, Tally::input, List.of(StoredState.of(game)))));

        assertThat(game.outcomeHash()).isEqualTo(outcome);
        assertThatThrownBy(() -> Verifier.verify(forged, new Tally(true))).hasMessageContaining("snapshot of tick 300");
    }

    @Test
    void editedInputsFailVerificationThoughEveryCrcAndTheInputHashAreMended() {
        Replay edited = ReplayFile.decode(ReplayFile.encode(
                rebuilt(PLAIN, (slot, tick) -> tick == 1000 ? 0 : Tally.input(slot, tick), List.of())));

        assertThatThrownBy(() -> Verifier.verify(edited, new Tally()))
                .hasMessageContaining("between ticks 900 and 1200");
    }

    @Test
    void anotherGameIsRefused() {
        var moved = new Tally();
        moved.state().set(moved.layout().find("total").orElseThrow(), 0, 1);

        assertThatThrownBy(() -> new Playback(PLAIN, moved)).hasMessageContaining("first state's hash differs");
    }

    @Test
    void aDivergenceNamesTheFirstTickAndField() {
        Replay other = ReplayFile.decode(Tally.recorded(
                TICKS,
                Tally.INFO,
                recorder -> recorder,
                (slot, tick) -> Tally.input(slot, tick) ^ (tick == 77 ? 1 : 0)));
        Divergence parting =
                Divergence.between(PLAIN, new Tally(), other, new Tally(true)).orElseThrow();
        Divergence shorter = Divergence.between(PLAIN, new Tally(), ReplayFile.decode(Tally.recorded(9)), new Tally())
                .orElseThrow();

        assertThat(List.of(parting.tick(), parting.field())).containsExactly(77, "total");
        assertThat(parting.firstInputTick()).hasValue(77);
        assertThat(List.of(shorter.tick(), shorter.field(), shorter.theirs()))
                .containsExactly(9, Divergence.LENGTH, "9 ticks");
        assertThat(Divergence.between(PLAIN, new Tally(), WITH_SNAPSHOTS, new Tally()))
                .isEmpty();
    }

    private static int stepsToSeek(Replay replay, Tally game) {
        new Playback(replay, game).seek(3650);
        return game.steps;
    }

    /** Keeps a replay's outcome hashes, under other inputs or snapshots. */
    private static Replay rebuilt(Replay replay, Tally.Inputs inputs, List<StoredState> snapshots) {
        List<Track> tracks = List.of(new Track(), new Track());
        IntStream.range(0, 2 * TICKS).forEach(i -> tracks.get(i % 2).hold(i / 2, inputs.on(i % 2, i / 2)));
        return new Replay(
                new Header(replay.info(), 1, 9, true, 0), Tally.CONTENT, tracks, TICKS, replay.checkpoints, snapshots);
    }
}
