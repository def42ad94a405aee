package dev.kumite.replay;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class SampleStreamFuzz {
    static Stream<byte[]> seeds() {
        return Stream.of(
                SampleStream.of(ReplayFile.decode(Tally.recorded(8)), 1).encode());
    }

    @MethodSource("seeds")
    @FuzzTest
    void isRefusedOrSurvivesARoundTrip(byte[] bytes) {
        Fuzzing.refusedOrStable(Forgery.resealed(bytes), SampleStream::decode, SampleStream::encode);
    }
}
