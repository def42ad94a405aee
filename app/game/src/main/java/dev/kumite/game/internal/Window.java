package dev.kumite.game.internal;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.kumite.content.Library;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.Title;
import dev.kumite.replay.Replay;

/** The desktop window in which the game runs. */
public final class Window {
    private static final String WITHOUT_A_WINDOW =
            "; check, simulate, replay, frames, motion and import need no window, and host, join and watch have --no-window";
    private static final int VOICES = 64;

    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private Window() {}

    /**
     * Runs the game on the calling thread until its window closes.
     *
     * @throws ProblemException if what the opening names cannot be loaded, or no window can be opened, or its online
     *     room closed before any match, or its lobby did not let it in
     */
    public static void play(Library library, Opening opening) {
        run(new Shell(library, opening, System::nanoTime));
    }

    /** The same, in the viewer. */
    public static void watch(Library library, Opening opening, Replay replay) {
        var shell = new Shell(library, opening, System::nanoTime);
        shell.show(new ViewerScreen(shell, replay, "", new ReplayListScreen(shell)));
        run(shell);
    }

    /** Closes the window as its user would, if one is open. Any thread may call it. */
    public static void quit() {
        if (Gdx.app != null) {
            Gdx.app.exit();
        }
    }

    private static void run(Shell shell) {
        boolean launched = shell.online.visit() != null || shell.screen() instanceof HallDoor;
        try {
            open(shell, shell.title, WIDTH, HEIGHT);
        } finally {
            // A match that ends in an error is the one most worth keeping.
            shell.online.close();
            shell.recording.stop();
        }
        if (launched && !shell.online.failure().isEmpty()) {
            throw new ProblemException(shell.online.failure());
        }
    }

    static void open(ApplicationListener listener, Title title, int width, int height) {
        Desktop.prepare();
        Graphics.DisplayMode display;
        try {
            display = Lwjgl3ApplicationConfiguration.getDisplayMode();
        } catch (GdxRuntimeException | NullPointerException e) {
            throw new ProblemException("cannot open a window: there is no display" + WITHOUT_A_WINDOW);
        }
        try {
            new Lwjgl3Application(listener, configuration(title, display, width, height));
        } catch (GdxRuntimeException e) {
            if (!String.valueOf(e.getMessage()).contains("create window")) {
                throw e;
            }
            throw new ProblemException(
                    "cannot open a window: the graphics driver has no OpenGL 3.2" + WITHOUT_A_WINDOW);
        }
    }

    private static Lwjgl3ApplicationConfiguration configuration(
            Title title, Graphics.DisplayMode display, int width, int height) {
        var configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle(title.name());
        float fit = Math.min(1, Math.min(display.width / (float) width, display.height / (float) height));
        configuration.setWindowedMode(Math.round(width * fit), Math.round(height * fit));
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 2);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 8, Desktop.samples());
        configuration.setAudioConfig(VOICES, 512, 9);
        configuration.useVsync(true);
        // libGDX's limiter sleeps after it has read the keys, which would age them. This one acts only if vsync fails.
        configuration.setForegroundFPS(2 * Math.max(display.refreshRate, Simulation.TICKS_PER_SECOND));
        return configuration;
    }
}
