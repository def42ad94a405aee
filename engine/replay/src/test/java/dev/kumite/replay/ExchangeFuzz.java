package dev.kumite.replay;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class ExchangeFuzz {
    static Stream<byte[]> seeds() {
        return Stream.of(Exchange.of(ReplayFile.decode(Tally.recorded(4))).encode());
    }

    @MethodSource("seeds")
    @FuzzTest
    void isRefusedOrSurvivesARoundTrip(byte[] bytes) {
        Fuzzing.refusedOrStable(Forgery.resealed(bytes), Exchange::decode, Exchange::encode);
    }
}
