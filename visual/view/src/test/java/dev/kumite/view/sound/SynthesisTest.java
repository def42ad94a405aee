package dev.kumite.view.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SynthesisTest {
    /** Reads it with the JDK's own decoder, as shares of full scale. */
    private static double[] samples(Audible sound) throws IOException, UnsupportedAudioFileException {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(sound.bytes()))) {
            var pcm = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            return IntStream.range(0, (int) in.getFrameLength())
                    .mapToDouble(i -> pcm.getShort(2 * i) / 32768.0)
                    .toArray();
        }
    }

    private static double peak(double[] samples) {
        return Arrays.stream(samples).map(Math::abs).max().orElseThrow();
    }

    private static double power(double[] samples) {
        return Math.sqrt(Arrays.stream(samples).map(x -> x * x).average().orElseThrow());
    }

    @ParameterizedTest
    @EnumSource
    void anEffectIsAudibleLeavesHeadroomAndStartsAndEndsInSilence(Effect effect) throws Exception {
        double[] samples = samples(effect);

        assertThat(peak(samples)).isBetween(0.1, 0.8);
        assertThat(power(samples)).isGreaterThan(0.015);
        assertThat(Arrays.stream(samples).average().orElseThrow()).as("offset").isBetween(-0.01, 0.01);
        assertThat(peak(Arrays.copyOf(samples, 3))).isLessThan(0.005);
        assertThat(peak(Arrays.copyOfRange(samples, samples.length - 40, samples.length)))
                .isLessThan(0.001);
    }

    @ParameterizedTest
    @EnumSource
    void aTuneStaysUnderTheBlowsAndLoopsWithNoSeam(Tune tune) throws Exception {
        double[] samples = samples(tune);

        assertThat(peak(samples)).isLessThan(peak(samples(Effect.HIT_LIGHT)));
        assertThat(power(samples)).isBetween(0.05, 0.14);
        assertThat(Math.abs(samples[0] - samples[samples.length - 1])).isLessThan(0.005);
        for (int at = 0; at + Wave.RATE < samples.length; at += Wave.RATE) {
            assertThat(power(Arrays.copyOfRange(samples, at, at + Wave.RATE))).isGreaterThan(0.015);
        }
    }

    @Test
    void aHeavierHitIsLouderAndDeeper() throws Exception {
        double lastPeak = 0;
        double lastCrossings = 1;
        for (Effect hit : new Effect[] {Effect.HIT_LIGHT, Effect.HIT_MEDIUM, Effect.HIT_HEAVY}) {
            double[] samples = samples(hit);
            double crossings = IntStream.range(1, samples.length)
                            .filter(i -> samples[i] * samples[i - 1] < 0)
                            .count()
                    / (double) samples.length;

            assertThat(peak(samples)).isGreaterThan(lastPeak);
            assertThat(crossings).isLessThan(lastCrossings);
            lastPeak = peak(samples);
            lastCrossings = crossings;
        }
    }
}
