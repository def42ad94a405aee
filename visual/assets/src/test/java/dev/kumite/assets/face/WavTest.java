package dev.kumite.assets.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.Damage;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavTest {
    private static final float[] SOUND = {0, 0.5f, -0.25f, -1};

    @TempDir
    Path folder;

    private static ByteBuffer edit(byte[] file) {
        return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void assertRefused(byte[] bytes, String message) throws IOException {
        AssetPath file = AssetPath.of(Files.write(folder.resolve("line.WAV"), bytes));
        assertThatThrownBy(() -> FaceFiles.read(file))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("line.WAV: " + message);
    }

    @ParameterizedTest
    @CsvSource({"8, false, 1", "16, false, 2", "24, false, 6", "32, false, 1", "32, true, 2", "64, true, 8"})
    void readsEachDepthAndChannelCount(int bits, boolean floating, int channels) {
        assertThat(new Wav(Wavs.of(SOUND, 48_000, bits, floating, channels)).samples())
                .containsExactly(SOUND, within(1e-6f));
    }

    @Test
    void readsAnExtensibleHeaderAfterAChunkOfOddLength() {
        byte[] plain = Wavs.of(SOUND, 48_000, 32, true, 2);
        var bytes = new byte[plain.length + 12 + 24];
        ByteBuffer file = edit(bytes).put(plain, 0, 12);
        file.put(Wavs.ascii("LIST")).putInt(3).putInt(0);
        file.put(Wavs.ascii("fmt ")).putInt(40).putShort((short) 0xFFFE).put(plain, 22, 14);
        file.putLong(22).putLong(3).putLong(0).put(plain, 36, plain.length - 36);

        assertThat(new Wav(bytes).samples()).containsExactly(SOUND);
    }

    @Test
    void channelsInOppositePhaseAreNotSilence() {
        byte[] file = Wavs.of(new float[] {0.5f}, 8000, 32, true, 2);

        assertThat(new Wav(edit(file).putFloat(48, -0.5f).array()).samples()).containsExactly(0.5f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0  | 0    | at byte 0: this is not a WAV file
            16 | 8    | at byte 12: the description of the format is cut short
            20 | 85   | at byte 20: the sound is compressed (format 0x0055)
            22 | 9    | at byte 22: it must have from 1 to 8 channels, not 9
            24 | 7999 | at byte 24: it must have from 8000 to 192000 samples a second, not 7999
            32 | 3    | at byte 32: its channels and bits make 2 bytes a frame, not 3
            34 | 4    | at byte 34: it must have from 8 to 32 bits a sample, not 4
            36 | 0    | at byte 52: the file ends with no "data" chunk
            40 | 100  | at byte 36: the file is truncated: it has 8 of its 100 bytes
            """)
    void namesTheByteAtFault(int at, short value, String message) throws IOException {
        assertRefused(
                edit(Wavs.of(SOUND, 8000, 16, false, 1)).putShort(at, value).array(), message);
    }

    @Test
    void keepsToItsLimits() throws IOException {
        assertThat(new Wav(Wavs.of(new float[300 * 8000], 8000, 8, false, 1)).samples())
                .hasSize(300 * 8000);
        assertRefused(Wavs.of(new float[300 * 8000 + 1], 8000, 8, false, 1), "at byte 36: the sound is longer than");
        assertRefused(Wavs.of(new float[0], 8000, 16, false, 1), "at byte 36: the file has no sound");
        assertRefused(
                Wavs.of(new float[] {0, Float.NaN}, 8000, 32, true, 1), "at byte 48: this sample is not a number");
        assertRefused(
                Arrays.copyOf(Wavs.of(SOUND, 8000, 16, false, 1), FaceFiles.MAX_RECORDING_BYTES + 1),
                "the file is larger");
    }

    @Test
    void aDamagedFileIsHeardOrRefused() {
        Damage.run(WavFuzz.seeds(), 5000, new WavFuzz()::isHeardOrRefused);
    }
}
