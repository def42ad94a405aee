package dev.kumite.game.internal;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/** What differs from one desktop to the next. */
final class Desktop {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final int SAMPLES = 4;

    private Desktop() {}

    /** Call before anything starts GLFW. */
    static void prepare() {
        // GLFW reports a missing display as a stack trace, before libGDX throws.
        Lwjgl3ApplicationConfiguration.errorStream =
                new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        if (SYSTEM.startsWith("Mac")) {
            Lwjgl3ApplicationConfiguration.useGlfwAsync();
        } else if (SYSTEM.startsWith("Linux") && System.getenv("WAYLAND_DISPLAY") == null) {
            // Looking for a Wayland that is not there prints an error of its own.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
    }

    /** Returns the samples a pixel for antialiasing: none where the CPU draws, which it would slow by more than half. */
    static int samples() {
        return SYSTEM.startsWith("Linux") && renderer().matches("(?i).*(llvmpipe|softpipe|swrast).*") ? 0 : SAMPLES;
    }

    /** Asks a hidden window, since the real one's samples are fixed before it can be asked. */
    private static String renderer() {
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        long window = GLFW.glfwCreateWindow(1, 1, "", 0, 0);
        if (window == 0) {
            return "";
        }
        GLFW.glfwMakeContextCurrent(window);
        GL.createCapabilities();
        String name = String.valueOf(GL11.glGetString(GL11.GL_RENDERER));
        GLFW.glfwMakeContextCurrent(0);
        GLFW.glfwDestroyWindow(window);
        return name;
    }
}
