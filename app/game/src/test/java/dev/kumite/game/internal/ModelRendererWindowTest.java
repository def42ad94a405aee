package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.ResourceLock;

@ResourceLock(TestWindow.SHARED)
class ModelRendererWindowTest {
    @Test
    @Timeout(120)
    void modelsAreSkinnedMorphedMirroredAndTexturedAndSpritesBlended() throws IOException {
        assertPrints(
                "models",
                "plain red -",
                "skinned - red",
                "morphed - red",
                "one-of-two-morphed red red",
                "mirrored - red",
                "back - -",
                "flash white -",
                "no-flash red -",
                "textured green red",
                "cut green -",
                "sprite red -",
                "added white -",
                "subtracted black -",
                "faint - -",
                "sprite-no-flash red -",
                "sprite-flash white -",
                "mirrored-camera - red",
                "error 0");
    }

    @Test
    @Timeout(120)
    void injuriesAreDrawnAsThePlayerChooses() throws IOException {
        assertPrints(
                "injuries",
                "dent changed",
                "dent-off same",
                "dent-no-flash changed",
                "xray bright",
                "xray-off same",
                "xray-no-flash changed",
                "error 0");
    }

    private static void assertPrints(String swatches, String... expected) throws IOException {
        try (TestWindow window = TestWindow.empty()) {
            assertThat(window.order("swatches " + swatches)).as(window.log()).containsSubsequence(expected);
        }
    }
}
