package dev.kumite.examples.first;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import dev.kumite.fight.Body;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;

/** The first game with a player at its real keyboard, who lands a blow, takes a picture, starts again and leaves. */
final class PlayedGame extends FirstGame {
    private static final int TICKS_BETWEEN_PUNCHES = 12;

    private final Body bot = match.bodies().get(1);
    private final int fullHealth = bot.health();
    private final String picture;
    private int nextPunchTick;
    private int landedTick;
    private boolean restarted;

    private PlayedGame(String picture) {
        this.picture = picture;
    }

    public static void main(String[] args) {
        new Lwjgl3Application(new PlayedGame(args[0]), window());
    }

    @Override
    public void create() {
        OffScreen.check(match);
        System.out.println("drew off screen");
        super.create();
    }

    @Override
    public void render() {
        super.render();
        assertThat(Gdx.gl.glGetError()).as("OpenGL's error").isZero();
        restarted |= match.tick() < landedTick;
        if (restarted) {
            if (!speakers.isLoading()) {
                System.out.println("started again");
                Gdx.app.exit();
            }
        } else if (landedTick == 0) {
            attack();
        }
    }

    private void attack() {
        if (bot.health() < fullHealth) {
            landedTick = match.tick();
            System.out.println("landed a blow");
            photograph();
            xdotool("keyup d key Return");
        } else if (match.tick() >= nextPunchTick) {
            nextPunchTick = match.tick() + TICKS_BETWEEN_PUNCHES;
            // With no window manager, keys go to the window under the pointer.
            xdotool("keydown d key t");
        }
    }

    private void photograph() {
        Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        PixmapIO.writePNG(Gdx.files.absolute(picture), frame, Deflater.BEST_SPEED, true);
        frame.dispose();
    }

    private static void xdotool(String arguments) {
        try {
            new ProcessBuilder(("xdotool " + arguments).split(" ", -1))
                    .inheritIO()
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
