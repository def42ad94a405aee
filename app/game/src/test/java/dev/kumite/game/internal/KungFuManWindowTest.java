package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kumite.assets.internal.mugen.MugenImport;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An imported character fights a bundled fighter in the real window. The time limit only ends a hang. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@ResourceLock(TestWindow.SHARED)
class KungFuManWindowTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"kfm-1.0", "kfm-2002"})
    void heIsDrawnInHisColoursAndHisKickLands(String version) throws IOException {
        Path source = Path.of(System.getProperty("kumite.data", "data"), "mugen", version);
        assumeTrue(Files.exists(source) || Boolean.getBoolean("kumite.strict"), "the public data has no " + source);
        MugenImport.of(source).writeTo(folder.resolve("kfm"), Library.bundled());
        TextFiles.write(folder.resolve("asha.yaml"), "{kumite: 1, extends: kfm/kfm.yaml}");

        try (var window = TestWindow.open(folder, 2)) {
            window.fight();
            window.ticks(200);
            Set<Integer> his = colours(folder.resolve("kfm/sheets/body-1.png"));
            Set<Integer> shown = new HashSet<>(colours(window.photograph(version + "-standing")));
            shown.retainAll(his);
            assertThat(shown).hasSizeGreaterThan(his.size() / 3);

            window.keys("F1 +d");
            window.ticks(60);
            window.keys("-d");
            window.ticks(20);
            window.keys("g");
            for (int tick = 0; tick < 20 && window.number("P2.damage") == 0; tick++) {
                window.ticks(1);
            }
            window.photograph(version + "-kick");
            assertThat(window.number("P2.damage")).isPositive();
            assertThat(window.log()).doesNotContain("warning");
        }
    }

    private static Set<Integer> colours(Path picture) throws IOException {
        BufferedImage image = ImageIO.read(picture.toFile());
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .boxed()
                .collect(Collectors.toSet());
    }
}
