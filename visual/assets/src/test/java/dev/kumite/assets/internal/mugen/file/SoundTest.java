package dev.kumite.assets.internal.mugen.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SoundTest {
    private final Problems warnings = new Problems();

    @Test
    void keepsTheFirstWavOfEachNumber() {
        Map<Id, Sound> sounds = Sound.read("a.snd", Binary.snd("RIFF one", "OggS", "RIFF two", "RIFF three"), warnings);

        assertThat(sounds.keySet()).containsExactly(new Id(5, 0), new Id(5, 1));
        assertThat(sounds.values())
                .extracting(Sound::wav)
                .containsExactly(Binary.text("RIFF one"), Binary.text("RIFF three"));
        assertThat(warnings.list())
                .extracting(Problem::message)
                .containsExactly(
                        "sound 5,1 is skipped: it is not a WAV file", "sound 5,0 is there twice; the first is used");
    }

    @Test
    void everyTruncationIsRefused() {
        byte[] file = Binary.snd("RIFF one", "RIFF two");
        for (int length = 0; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> Sound.read("a.snd", cut, warnings))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageStartingWith("a.snd: the file is cut short");
        }
    }
}
