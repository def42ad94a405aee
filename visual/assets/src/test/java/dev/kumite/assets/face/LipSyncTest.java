package dev.kumite.assets.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Viseme;
import dev.kumite.assets.AssetPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Speech from espeak-ng. The analysis was tuned on the first list of voices, and not on the second. */
class LipSyncTest {
    private static final int SPOKEN_RATE = 22_050;
    private static final int[] RATES = {8000, 11_025, 16_000, 32_000, 44_100, 48_000, 96_000};
    private static final List<String> TUNED_ON =
            List.of("en-us+m1", "en-us+m3", "en-us+m7", "en-us+f1", "en-us+f2", "en-us+f4", "en-us+klatt");
    private static final List<String> HELD_OUT = List.of(
            "en-us+m2",
            "en-us+f3",
            "en-us+f5",
            "en-us+klatt3",
            "en+m4",
            "en+f2",
            "en+croak",
            "de+m5",
            "de+f3",
            "es+m6",
            "es+f5",
            "fi+f1",
            "it+m8",
            "fr+f4");
    private static final List<Viseme> VOWELS = List.of(Viseme.AA, Viseme.IH, Viseme.OU);

    @TempDir
    Path folder;

    @Test
    void vowelsOfTheVoicesItWasTunedOn() throws Exception {
        assertThat(mistakes(TUNED_ON, new int[] {10, 50, 99}, new int[] {SPOKEN_RATE}))
                .isEmpty();
    }

    @Test
    void vowelsOfThreeOtherVoicesAtEveryRate() throws Exception {
        assertThat(mistakes(HELD_OUT.subList(0, 3), new int[] {25, 60, 85}, RATES))
                .isEmpty();
    }

    @Tag("soak")
    @Test
    void vowelsOfOtherVoicesPitchesAndRates() throws Exception {
        assertThat(mistakes(HELD_OUT, new int[] {25, 60, 85}, RATES))
                .as("mistakes in 126 vowels, as the manual gives them")
                .hasSizeLessThanOrEqualTo(5)
                .noneMatch(mistake -> mistake.startsWith("en"));
    }

    @Test
    void mouthFollowsALineAndClosesInItsPausesEvenQuietlyOrOverNoise() throws Exception {
        var random = new Random(1);
        for (String voice : List.of("en-us", "en+f3")) {
            List<float[]> words = List.of(say(voice, 50, "ah"), say(voice, 50, "ee"), say(voice, 50, "ooh"));
            for (float[] level : new float[][] {{1, 0}, {0.05f, 0}, {1, 0.003f}}) {
                var sound = new float[6 * SPOKEN_RATE];
                for (int i = 0; i < sound.length; i++) {
                    float[] word = words.get(i / (2 * SPOKEN_RATE));
                    int at = i % (2 * SPOKEN_RATE) - SPOKEN_RATE / 2;
                    sound[i] = level[0] * (at >= 0 && at < word.length ? word[at] : 0)
                            + level[1] * (float) random.nextGaussian();
                }
                Performance line = hear(sound, SPOKEN_RATE);

                assertThat(Stream.of(0.75f, 2.75f, 4.75f).map(line::viseme)).isEqualTo(VOWELS);
                assertThat(Stream.of(0f, 0.4f, 1.7f, 2.4f, 3.7f, 4.4f, 6f))
                        .allMatch(at -> line.weight(Viseme.SIL, at) > 0.99f);
            }
        }
    }

    @Test
    void hissesAreToldApart() throws Exception {
        assertThat(strongest(hear(say("en-us", 50, "[[sss]]"), SPOKEN_RATE))).isEqualTo(Viseme.SS);
        assertThat(strongest(hear(say("en-us", 50, "[[SSS]]"), SPOKEN_RATE))).isEqualTo(Viseme.CH);
    }

    private List<String> mistakes(List<String> voices, int[] pitches, int[] rates) throws Exception {
        var mistakes = new ArrayList<String>();
        int turn = 0;
        for (String voice : voices) {
            List<String> phonemes = voice.startsWith("en") ? List.of("A:", "i:", "u:") : List.of("a:", "i:", "u:");
            for (int pitch : pitches) {
                int rate = rates[turn++ % rates.length];
                for (int vowel = 0; vowel < VOWELS.size(); vowel++) {
                    Performance heard = hear(say(voice, pitch, "[['" + phonemes.get(vowel) + "]]"), rate);
                    if (strongest(heard) != VOWELS.get(vowel)) {
                        mistakes.add(voice + " at pitch " + pitch + " and rate " + rate + ": " + VOWELS.get(vowel)
                                + " heard as " + strongest(heard));
                    }
                    assertThat(heard.weight(Viseme.SIL, heard.duration()))
                            .as(voice)
                            .isGreaterThan(0.99f);
                }
            }
        }
        return mistakes;
    }

    /** Returns the shape, other than silence, that has most weight over the whole recording. */
    private static Viseme strongest(Performance heard) {
        return Stream.of(Viseme.values())
                .filter(viseme -> viseme != Viseme.SIL)
                .max(Comparator.comparingDouble(viseme -> IntStream.range(0, (int) (100 * heard.duration()))
                        .mapToDouble(step -> heard.weight(viseme, step / 100f))
                        .sum()))
                .orElseThrow();
    }

    private Performance hear(float[] spoken, int rate) throws IOException {
        float[] sound = rate == SPOKEN_RATE ? spoken : Wavs.resample(spoken, SPOKEN_RATE, rate);
        return FaceFiles.read(
                AssetPath.of(Files.write(folder.resolve("line.wav"), Wavs.of(sound, rate, 16, false, 1))));
    }

    private static float[] say(String voice, int pitch, String words) throws IOException, InterruptedException {
        Process espeak;
        try {
            espeak = new ProcessBuilder("espeak-ng", "--stdout", "-v", voice, "-p", "" + pitch, "-s", "100", words)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            assumeTrue(Boolean.getBoolean("kumite.strict"), "espeak-ng is not on the PATH");
            throw e;
        }
        var wav = new Wav(espeak.getInputStream().readAllBytes());
        assertThat(espeak.waitFor()).isZero();
        assertThat(wav.rate()).isEqualTo(SPOKEN_RATE);
        return wav.samples();
    }
}
