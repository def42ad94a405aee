package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** A slab in stripes, the size of its own hurt box, trains in the real window. The time limit only ends a hang. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@ResourceLock(TestWindow.SHARED)
class SpriteWindowTest {
    private static final int STRIPES = 8;
    private static final int MAGENTA = 0xff00ff;
    private static final int BLUE = 0x0000ff;
    private static final int CYAN = 0x00ffff;

    @TempDir
    Path folder;

    private void drawSheet(int front) throws IOException {
        var sheet = new BufferedImage(STRIPES, 18, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < STRIPES * 18; at++) {
            sheet.setRGB(at % STRIPES, at / STRIPES, at % 2 == 0 ? BLUE : front);
        }
        ImageIO.write(sheet, "png", folder.resolve("slab.png").toFile());
    }

    /** With this name it takes the place of the fighter that training opens with. */
    private void writeFighter() throws IOException {
        String name = Library.bundled().fighters().get(0);
        Files.writeString(folder.resolve(name + ".yaml"), """
                kumite: 1
                name: %s
                extends: human
                look: {sprites: slab.sprites}
                standing: {hurt: [{x: -20, y: 0, width: 80, height: 180}]}
                """.formatted(name));
        Files.writeString(folder.resolve("slab.sprites"), """
                version: 1
                scale: 10
                sheets: {all: {file: slab.png, frames: {slab: {width: 8, height: 18, originX: 2}}}}
                animations: {stand: {frames: [slab]}}
                """);
    }

    private static int[] middleRow(TestWindow window, String name) throws IOException {
        BufferedImage picture = ImageIO.read(window.photograph(name).toFile());
        return IntStream.range(0, picture.getWidth() / 2 + picture.getWidth() / 20)
                .map(x -> picture.getRGB(x, picture.getHeight() / 2) & 0xffffff)
                .toArray();
    }

    private static int[] places(int[] row, int colour) {
        return IntStream.range(0, row.length).filter(x -> row[x] == colour).toArray();
    }

    @Test
    void aSpriteIsCrispFillsItsBoxAndFollowsItsSheet() throws IOException {
        drawSheet(MAGENTA);
        writeFighter();
        try (var window = TestWindow.open(folder, 1)) {
            window.keys("Down Return");
            window.ticks(30);
            int[] one = middleRow(window, "sprite-one");
            window.keys("F1");
            int[] other = middleRow(window, "sprite-other");
            boolean boxesFirst = places(one, 0x35e06a).length > 0;
            int[] bare = boxesFirst ? other : one;
            int[] edges = places(boxesFirst ? one : other, 0x35e06a);

            int[] blue = places(bare, BLUE);
            int[] magenta = places(bare, MAGENTA);
            int left = blue[0];
            int right = magenta[magenta.length - 1];
            assertThat(right - left).isGreaterThan(40);
            assertThat(right - left + 1 - blue.length - magenta.length)
                    .as("pixels that mix two stripes")
                    .isBetween(1, STRIPES - 1);
            assertThat(IntStream.of(edges)).anyMatch(x -> Math.abs(x - left) <= 2);
            assertThat(IntStream.of(edges)).anyMatch(x -> Math.abs(x - right) <= 2);

            window.order("frames 16");
            assertThat(window.number("allocatingFrames")).isLessThan(8);

            drawSheet(CYAN);
            for (int i = 0; i < 300 && places(middleRow(window, "sprite-edited"), CYAN).length == 0; i++) {
                window.ticks(5);
            }
            assertThat(places(middleRow(window, "sprite-edited"), CYAN)).isNotEmpty();
        }
    }
}
