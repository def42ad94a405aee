package dev.kumite.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.avatar.AvatarFiles;
import dev.kumite.assets.face.FaceFiles;
import dev.kumite.assets.face.Take;
import dev.kumite.assets.internal.costume.CostumeFiles;
import dev.kumite.assets.internal.look.PoseClips;
import dev.kumite.assets.internal.sprite.SpriteFiles;
import dev.kumite.assets.matching.MatchingFiles;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.assets.sound.SoundFiles;
import dev.kumite.core.problem.ProblemException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for files of every format. */
class EveryReaderTest {
    @TempDir
    Path folder;

    private static Object read(Path path) {
        AssetPath file = AssetPath.of(path);
        return switch (file.extension()) {
            case "avatar" -> AvatarFiles.read(file);
            case "costume" -> CostumeFiles.read(file);
            case "poses" -> PoseClips.read(file);
            case "sprites" -> SpriteFiles.read(file);
            case "vxmotion" -> new MatchingFiles().bake(file, BodyType.BASE.rig());
            case "vxmoveset" -> new MoveSetFiles().read(file);
            case "vxface", "wav" -> FaceFiles.read(file);
            case "csv" -> Take.ofLiveLink(file, OptionalInt.empty());
            case "ogg" ->
                new SoundFiles(EveryReaderTest.class.getClassLoader())
                        .find(file.location(), path.getFileName().toString())
                        .orElseThrow()
                        .bytes();
            default -> ModelFile.read(file);
        };
    }

    private Path zeros(String name, long length) throws IOException {
        try (var file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(length);
        }
        return folder.resolve(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"avatar", "costume", "poses", "sprites", "vxmotion", "vxmoveset", "vxface"})
    void ofALaterVersionOnlyThatIsSaid(String extension) throws IOException {
        Path file = Files.writeString(folder.resolve("a." + extension), "{\"novelty\": 1, \"version\": 2}");

        assertThatThrownBy(() -> read(file))
                .hasMessageStartingWith(file.toString())
                .hasMessageEndingWith("is in format 2, and this Kumite reads up to version 1; use a later Kumite")
                .hasMessageNotContaining("novelty");
    }

    @ParameterizedTest
    @CsvSource({
        "avatar, 2", "costume, 2", "poses, 2", "sprites, 2", "vxmotion, 2", "vxmoveset, 2",
        "vxface, 32", "csv, 32", "wav, 64", "ogg, 64", "glb, 256", "bvh, 256"
    })
    void aFileThatIsTooLargeIsRefusedUnread(String extension, int megabytes) throws IOException {
        Path file = zeros("a." + extension, (megabytes << 20) + 1L);
        Runnable refusal = () -> assertThatThrownBy(() -> read(file))
                .hasMessage(file + ": the file is larger than the limit of " + megabytes + " MB");

        refusal.run(); // Loads classes.
        assertThat(Allocation.megabytes(refusal)).isLessThan(1);
    }

    @Test
    void aBundledFileHasTheSameLimit() {
        AssetPath index = AssetPath.bundled(getClass().getClassLoader(), "kumite/index.yaml");
        int length = index.bytes().length;

        assertThat(index.bytes(length)).hasSize(length);
        assertThatThrownBy(() -> index.bytes(length - 1)).hasMessageEndingWith((length - 1) + " bytes");
    }

    @Test
    void whatIsWithinItsLimitsAndTooLargeForTheHeapIsRefusedAsSuch() throws Exception {
        ImageIO.write(
                new BufferedImage(2048, 2048, BufferedImage.TYPE_4BYTE_ABGR),
                "png",
                folder.resolve("a.png").toFile());
        Path sprites = Files.writeString(folder.resolve("a.sprites"), "{version: 1, scale: 1, sheets: {a: a.png}}");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx16m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        EveryReaderTest.class.getName(),
                        zeros("a.glb", 20 << 20).toString(),
                        sprites.toString())
                .redirectErrorStream(true)
                .start();

        String said = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(said).isZero();
        assertThat(said.lines().filter(line -> line.endsWith("start Java with a larger -Xmx")))
                .as(said)
                .hasSize(2);
    }

    /** Prints why each file is refused. */
    public static void main(String[] files) {
        for (String file : files) {
            try {
                read(Path.of(file));
            } catch (ProblemException refusal) {
                System.out.println(refusal.getMessage());
            }
        }
    }
}
