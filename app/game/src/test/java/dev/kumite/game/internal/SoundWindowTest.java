package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.view.sound.Effect;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real game, recorded by OpenAL's wave driver with its limiter off. The time limit only ends a hang. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SoundWindowTest {
    private static final int RATE = 44_100;
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final String NOISY = """
            kumite: 1
            name: Noisy
            extends: human
            moves:
              hum: {input: 5LP, duration: 20, timeline: [{at: 1, cue: [sounds/my hum.WAV, gone.wav, zoom]}]}
              beep: {input: 5MP, duration: 20, timeline: [{at: 1, cue: [beep.mp3, torn.ogg, junk.mp3, cut.wav]}]}
            """;

    @TempDir
    Path folder;

    private TestWindow window;
    private double[][] heard;

    @AfterEach
    void closeWindow() {
        if (window != null) {
            window.close();
        }
    }

    private void record(int humans) throws IOException {
        TextFiles.write(folder.resolve(TestWindow.AUDIO_SETTINGS), """
                [general]
                channels = stereo
                sample-type = int16
                frequency = %d
                output-limiter = false
                dither = false
                [wave]
                file = %s
                """.formatted(RATE, folder.resolve("heard.wav")));
        window = TestWindow.open(folder, humans);
    }

    private void stop(String name) throws IOException {
        window.quit();
        Path kept = Files.createDirectories(Path.of("target", "recordings")).resolve(name + ".wav");
        byte[] file =
                Files.readAllBytes(Files.copy(folder.resolve("heard.wav"), kept, StandardCopyOption.REPLACE_EXISTING));
        int start = new String(file, 0, 200, StandardCharsets.ISO_8859_1).indexOf("data") + 8;
        ByteBuffer pcm = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        heard = new double[2][(file.length - start) / 4];
        for (int side : new int[] {LEFT, RIGHT}) {
            Arrays.setAll(heard[side], i -> pcm.getShort(start + 4 * i + 2 * side) / 32768.0);
        }
    }

    private double peak() {
        return Arrays.stream(heard)
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    /** Returns the amplitude of one pitch in each tenth of a second. */
    private double[] levels(int side, int hertz) {
        int length = RATE / 10;
        return IntStream.range(0, heard[side].length / length)
                .mapToDouble(part -> {
                    double sine = 0;
                    double cosine = 0;
                    for (int i = 0; i < length; i++) {
                        sine += heard[side][part * length + i] * Math.sin(2 * Math.PI * hertz * i / RATE);
                        cosine += heard[side][part * length + i] * Math.cos(2 * Math.PI * hertz * i / RATE);
                    }
                    return 2 * Math.hypot(sine, cosine) / length;
                })
                .toArray();
    }

    private double loudest(int side, int hertz) {
        return Arrays.stream(levels(side, hertz)).max().orElseThrow();
    }

    @Test
    void aRoundWithItsMusicIsLoudEnoughAndNeverClips() throws IOException {
        TextFiles.write(folder.resolve("settings/settings.yaml"), "{format: 1, musicVolume: 100}");
        TextFiles.write(folder.resolve("bram.yaml"), "{kumite: 1, name: Straw, extends: oso, health: 1500}");
        record(0);
        window.order("listen 60");
        window.fight();
        for (int i = 0; i < 60 && !window.word("round").equals("REST"); i++) {
            window.order("listen 60");
        }
        stop("match");

        assertThat(peak()).isBetween(0.3, 0.99);
        assertThat(Arrays.stream(heard[LEFT]).filter(x -> Math.abs(x) > 0.02).count())
                .isGreaterThan(3 * RATE);
        assertThat(window.log()).doesNotContain("cannot play");
    }

    @Test
    void withBothVolumesOffNothingIsHeard() throws IOException {
        TextFiles.write(folder.resolve("settings/settings.yaml"), "{format: 1, musicVolume: 0, soundVolume: 0}");
        record(0);
        window.order("listen 30");
        window.fight();
        window.order("listen 60");
        stop("off");

        assertThat(peak()).isZero();
    }

    @Test
    void aUsersFilesPlayFromTheirFightersSideAndEachBadOneWarnsOnce() throws IOException {
        writeNoisyContent();
        record(2);
        window.keys("Return Return");
        window.fight();
        window.ticks(200);
        for (String key : new String[] {"r", "i", "r", "i"}) {
            window.keys(key);
            window.order("listen 45");
        }
        stop("own-files");

        assertThat(loudest(LEFT, 1000)).isGreaterThan(0.1).isGreaterThan(1.3 * loudest(RIGHT, 1000));
        assertThat(loudest(RIGHT, 2000)).isGreaterThan(0.1).isGreaterThan(1.3 * loudest(LEFT, 2000));
        assertThat(Arrays.stream(levels(LEFT, 300)).filter(level -> level > 0.05))
                .as("tenths of a second of the half-second loop")
                .hasSizeGreaterThan(20);
        assertThat(window.log().lines().filter(line -> line.startsWith("cannot play")))
                .map(line -> line.split(" ", -1)[2])
                .containsExactlyInAnyOrder("gone.wav", "torn.ogg", "junk.mp3", "cut.wav");
    }

    private void writeNoisyContent() throws IOException {
        Path base = folder.resolve("base");
        TextFiles.write(base.resolve("noisy.yaml"), NOISY);
        TextFiles.write(folder.resolve("asha.yaml"), "{kumite: 1, name: Left, extends: base/noisy.yaml}");
        TextFiles.write(folder.resolve("bram.yaml"), "{kumite: 1, name: Right, extends: base/noisy.yaml}");
        TextFiles.write(
                folder.resolve("dojo.yaml"), "{kumite: 1, kind: stage, name: Hall, width: 1500, music: theme.ogg}");
        Files.write(folder.resolve("theme.ogg"), resource("300-hertz.ogg"));
        Files.write(base.resolve("beep.mp3"), resource("2000-hertz.mp3"));
        Files.write(base.resolve("torn.ogg"), Arrays.copyOf(resource("300-hertz.ogg"), 200));
        Files.write(base.resolve("cut.wav"), Arrays.copyOf(Effect.BLOCK.bytes(), 30));
        Files.writeString(base.resolve("junk.mp3"), "This is no sound. ".repeat(100));
        ByteBuffer tone = ByteBuffer.allocate(RATE).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, RATE / 2).forEach(i -> tone.putShort((short) (8000 * Math.sin(2000 * Math.PI * i / RATE))));
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(tone.array()), new AudioFormat(RATE, 16, 1, true, false), RATE / 2),
                AudioFileFormat.Type.WAVE,
                Files.createDirectory(base.resolve("sounds"))
                        .resolve("my hum.WAV")
                        .toFile());
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = SoundWindowTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    @Test
    void aMachineWithNoAudioDevicePlaysOn() throws IOException {
        // The wave driver is the only one allowed, and with no file it offers no device.
        TextFiles.write(folder.resolve(TestWindow.AUDIO_SETTINGS), "");
        window = TestWindow.open(folder, 0);
        window.fight();
        window.order("listen 5");
        window.ticks(895);

        assertThat(window.number("P1.damage") + window.number("P2.damage")).isPositive();
        window.quit();
        assertThat(window.log()).doesNotContain("cannot play", "Exception");
    }
}
