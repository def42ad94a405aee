package dev.kumite.replay;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayFileFuzz {
    static Stream<byte[]> seeds() {
        return Stream.of(
                Tally.recorded(12),
                Tally.recorded(
                        620,
                        Tally.INFO,
                        recorder -> recorder.withSnapshotsEvery(1),
                        (slot, tick) -> Tally.input(slot, tick / 40)));
    }

    @MethodSource("seeds")
    @FuzzTest
    void isRefusedOrSurvivesARoundTrip(byte[] bytes) {
        byte[] sound = Forgery.resealedChunks(bytes);
        Fuzzing.refusedOrStable(sound, ReplayFile::decode, ReplayFileFuzz::encodeIfBrief);
        Fuzzing.refusedOrStable(sound, ReplayFile::recover, ReplayFileFuzz::encodeIfBrief);
    }

    /** A few bytes can describe hours of nothing, which would take up the whole run. */
    private static byte[] encodeIfBrief(Replay replay) {
        return replay.ticks() > 2000 ? Tally.recorded(0) : ReplayFile.encode(replay);
    }
}
