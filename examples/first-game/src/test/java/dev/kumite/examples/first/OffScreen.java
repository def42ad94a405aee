package dev.kumite.examples.first;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import dev.kumite.fight.Match;
import dev.kumite.gdx.device.TouchPad;
import dev.kumite.gdx.draw.DrawOptions;
import dev.kumite.gdx.draw.MatchRenderer;
import dev.kumite.view.MatchView;
import java.util.Arrays;
import java.util.List;

/** Draws a match as a game with effects of its own does: into its own frame buffer, or with the scissor test on. */
final class OffScreen {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;

    private final FrameBuffer target = new FrameBuffer(Pixmap.Format.RGBA8888, WIDTH, HEIGHT, true, true);
    private final MatchRenderer renderer;

    private OffScreen(Match match) {
        renderer = new MatchRenderer(new MatchView(match));
    }

    /** Checks that the first frame, which takes the portraits, is whole, and that each setting shows. */
    static void check(Match match) {
        var plain = new OffScreen(match);
        byte[] usual = plain.draw(false);
        assertThat(Arrays.equals(plain.draw(false), usual))
                .as("the second frame is as the first")
                .isTrue();
        plain.dispose();

        var clipped = new OffScreen(match);
        clipped.draw(true);
        assertThat(Arrays.equals(clipped.draw(false), usual))
                .as("a scissor leaves no mark on later frames")
                .isTrue();
        clipped.checkSettings(match);
        clipped.dispose();
    }

    private void checkSettings(Match match) {
        List<Runnable> settings = List.of(
                () -> renderer.setOptions(DrawOptions.DEFAULT.withLowQuality(true)),
                () -> renderer.showBoxes(true),
                () -> renderer.setCaption(1, "Somebody"),
                () -> renderer.showTouchPad(TouchPad.standard(match.rules().buttons())));
        for (int i = 0; i < settings.size(); i++) {
            byte[] before = draw(false);
            settings.get(i).run();
            assertThat(Arrays.equals(draw(false), before))
                    .as("setting %d leaves the picture as it was", i)
                    .isFalse();
        }
    }

    private byte[] draw(boolean clipped) {
        target.begin();
        if (clipped) {
            Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
            Gdx.gl.glScissor(0, 0, WIDTH / 4, HEIGHT / 4);
        }
        renderer.drawScene(WIDTH, HEIGHT);
        renderer.drawHud(WIDTH, HEIGHT);
        assertThat(Gdx.gl.glIsEnabled(GL20.GL_SCISSOR_TEST)).isEqualTo(clipped);
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        target.bind();
        Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT);
        target.end();
        byte[] pixels = new byte[frame.getPixels().remaining()];
        frame.getPixels().get(pixels);
        frame.dispose();
        return pixels;
    }

    private void dispose() {
        renderer.dispose();
        target.dispose();
    }
}
