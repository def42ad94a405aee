package dev.kumite.assets.face;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import dev.kumite.anim.face.Viseme;
import dev.kumite.core.problem.ProblemException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** The WAV reader, and the analysis of whatever it lets through. */
class WavFuzz {
    static Stream<byte[]> seeds() {
        float[] sound = {0, 0.5f, 0.9f, 0.4f, -0.25f, -1, -0.3f, 0.1f};
        return Stream.of(
                Wavs.of(sound, 8000, 8, false, 1),
                Wavs.of(sound, 8000, 24, false, 2),
                Wavs.of(sound, 8000, 32, true, 1));
    }

    @MethodSource("seeds")
    @FuzzTest
    void isHeardOrRefused(byte[] bytes) {
        try {
            var wav = new Wav(bytes);
            Performance heard = Speech.ofSound(wav.samples(), wav.rate());
            for (Viseme viseme : Viseme.values()) {
                assertThat(heard.weight(viseme, heard.duration() / 2)).isBetween(0f, 1.001f);
            }
        } catch (ProblemException refusal) {
            assertThat(refusal).hasMessageStartingWith("at byte ");
        }
    }
}
