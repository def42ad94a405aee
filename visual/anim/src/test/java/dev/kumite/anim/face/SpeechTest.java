package dev.kumite.anim.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeechTest {
    private static String shapes(Performance line) {
        List<Viseme> seen = new ArrayList<>();
        for (float at = 0; at < line.duration(); at += 0.01f) {
            if (seen.isEmpty() || seen.get(seen.size() - 1) != line.viseme(at)) {
                seen.add(line.viseme(at));
            }
        }
        return seen.stream().map(Viseme::name).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Well fought.        | OU E NN FF OH DD
            You lose!           | IH OU NN OU SS
            Too slow            | DD OU SS NN OH OU
            The fight is mine   | TH E FF AA IH DD IH SS PP AA IH NN
            Ha, ha              | AA SIL AA
            She's a champ       | CH IH SS E CH AA PP
            Round 2             | RR AA OU NN DD OU
            Café                | KK AA FF E
            まだまだ            | PP AA DD AA PP AA DD AA
            Go /B IY/ /fɑː/     | KK OH OU PP IH FF AA
            """)
    void mouthsText(String text, String visemes) {
        assertThat(shapes(Speech.ofText(text))).isEqualTo("SIL " + visemes + " SIL");
    }

    @Test
    void arpabetAndIpaAgree() {
        assertThat(shapes(Speech.ofPhonemes("CH AE1 M P IY0 AX N, G OW1")))
                .isEqualTo(shapes(Speech.ofPhonemes("ˈtʃæm.pi.ən, ɡoʊ")))
                .isEqualTo("SIL CH AA PP IH E NN SIL KK OH OU SIL");
    }

    @Test
    void lipsMeetBetweenOpenVowelsAndNothingJumps() {
        Performance line = Speech.ofPhonemes("AA P AA");
        float closest = 0;
        for (float at = -0.5f; at < 1; at += 0.001f) {
            closest = Math.max(closest, line.weight(Viseme.PP, at));
            float sum = 0;
            for (Viseme viseme : Viseme.values()) {
                sum += line.weight(viseme, at);
                assertThat(line.weight(viseme, at + 0.001f)).isCloseTo(line.weight(viseme, at), within(0.04f));
            }
            assertThat(sum).isLessThan(1.001f);
        }
        assertThat(closest).isGreaterThan(0.99f);
    }

    @Test
    void stretchedLineKeepsItsShapes() {
        Performance line = Speech.ofText("Well fought");

        assertThat(line.lasting(3).duration()).isEqualTo(3);
        assertThat(line.lasting(3).viseme(1.5f)).isEqualTo(line.viseme(line.duration() / 2));
        assertThatThrownBy(() -> line.lasting(Float.NaN)).hasMessageContaining("at most 300 seconds");
    }

    @Test
    void refusesWhatItCannotSay() {
        assertThatThrownBy(() -> Speech.ofText("...")).hasMessageContaining("nothing to say");
        assertThatThrownBy(() -> Speech.ofText("win/lose")).hasMessageContaining("no slash to close");
        assertThatThrownBy(() -> Speech.ofText("勝")).hasMessageContainingAll("\"勝\"", "phonemes between slashes");
        assertThatThrownBy(() -> Speech.ofPhonemes("HH AHH")).hasMessageContaining("unknown phoneme \"AHH\"");
        assertThatThrownBy(() -> Speech.ofText("a".repeat(1001))).hasMessageContaining("at most 1000");
        assertThatThrownBy(() -> Speech.ofSound(new float[9], 4000)).hasMessageContaining("not 4000");
        assertThatThrownBy(() -> Speech.ofSound(new float[] {Float.NaN}, 8000)).hasMessageContaining("sample 0");
    }

    @Test
    void anyTextIsMouthedOrRefused() {
        var random = new Random(1);
        int mouthed = 0;
        for (int line = 0; line < 2000; line++) {
            int most = line % 2 == 0 ? 128 : 0x3200;
            String text = random.ints(1 + random.nextInt(6), 0, most)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
            try {
                assertThat(Speech.ofText(text).duration()).isPositive();
                mouthed++;
            } catch (ProblemException refusal) {
                assertThat(refusal).hasMessageNotContaining("null");
            }
        }
        assertThat(mouthed).isGreaterThan(700);
    }

    /** Pulses through resonators, at pitches up to a small child's, where harmonics are further apart than formants are wide. */
    @ParameterizedTest
    @CsvSource({"70, 1", "130, 1", "220, 1.17", "300, 1.3", "400, 1.35"})
    void hearsVowelsAtAnyPitch(double pitch, double scale) {
        assertThat(vowel(pitch, scale, 730, 1090, 2440).viseme(0.2f)).isEqualTo(Viseme.AA);
        assertThat(vowel(pitch, scale, 270, 2290, 3010).viseme(0.2f)).isEqualTo(Viseme.IH);
        assertThat(vowel(pitch, scale, 300, 870, 2240).viseme(0.2f)).isEqualTo(Viseme.OU);
    }

    private static Performance vowel(double pitch, double scale, double first, double second, double third) {
        int rate = 16_000;
        var sound = new float[rate * 2 / 5];
        for (double hertz = pitch; hertz < rate / 2.0; hertz += pitch) {
            double height = 0.02 * pitch / hertz;
            for (double formant : new double[] {first, second, third, 3600, 4500, 5500, 6500}) {
                double ratio = hertz / (formant * scale);
                height /= Math.hypot(1 - ratio * ratio, ratio * 90 / formant);
            }
            for (int i = 0; i < sound.length; i++) {
                sound[i] += (float) (height * Math.sin(2 * Math.PI * hertz * i / rate));
            }
        }
        return Speech.ofSound(sound, rate);
    }

    @Test
    void silenceAnOffsetAndSteadyNoiseLeaveTheMouthClosed() {
        var random = new Random(2);
        for (float[] level : new float[][] {{0, 0}, {0.3f, 0}, {0, 0.0005f}, {0, 0.05f}}) {
            var sound = new float[22_050];
            for (int i = 0; i < sound.length; i++) {
                sound[i] = level[0] + level[1] * (float) random.nextGaussian();
            }
            Performance heard = Speech.ofSound(sound, 22_050);
            for (float at = 0; at <= 1; at += 0.01f) {
                assertThat(heard.weight(Viseme.SIL, at)).isGreaterThan(0.99f);
            }
        }
    }
}
