package dev.kumite.view.picture;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.Lighting;
import dev.kumite.view.MatchView;
import dev.kumite.view.Shown;
import dev.kumite.view.internal.picture.Scoreboard;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4fc;

/**
 * Draws a match through the game's own camera, on the processor alone. It holds 36 bytes for each pixel, and every
 * picture allocates. Not thread-safe.
 */
public final class Painter {
    /** The most pixels along either side of a picture. It may rise, so it is no compile-time constant. */
    public static final int MAX_SIDE = Integer.valueOf(2048);

    private static final float DIMMED = 0.72f;

    private final Surface surface;
    private final Faces faces;
    private boolean boxes;

    /**
     * Makes a painter of pictures of one size, in pixels.
     *
     * @throws ProblemException if a side is not from 1 to {@link #MAX_SIDE}
     */
    public Painter(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new ProblemException(
                    "a picture's sides are from 1 to " + MAX_SIDE + " pixels, not " + width + " by " + height);
        }
        surface = new Surface(width, height);
        faces = new Faces(surface);
    }

    /** Returns whether this machine has a font. Without one, pictures have no names, clock or announcements. */
    public static boolean canWrite() {
        return Scoreboard.hasFont();
    }

    /** Turns the box overlay on or off. */
    public void showBoxes(boolean shown) {
        boxes = shown;
    }

    /**
     * Returns a new picture of figures alone, with their shadows on an unseen floor at a height of 0.
     *
     * @param camera is a perspective projection times a view, in the centimetres that the figures are placed in
     * @param background is a colour as {@code 0xRRGGBB}
     */
    public BufferedImage paint(List<? extends Shown> figures, Matrix4fc camera, int background) {
        drawAlone(figures, camera, background);
        return surface.picture();
    }

    /** Returns a new picture of some of a view's figures, with its glows and boxes and without its stage. */
    BufferedImage paint(MatchView view, List<? extends Shown> figures, Matrix4fc camera, int background) {
        drawAlone(figures, camera, background);
        drawOverlays(view, new Rods(surface, camera));
        return surface.picture();
    }

    private void drawAlone(List<? extends Shown> figures, Matrix4fc camera, int background) {
        surface.clear(background, 1, Lighting.STUDIO);
        Arrays.fill(surface.litFloor, true);
        new Figures(surface, camera).draw(figures, Lighting.STUDIO);
    }

    private void drawOverlays(MatchView view, Rods rods) {
        rods.glows(view.glows());
        if (boxes) {
            rods.flat(view.boxes());
        }
    }

    /** Returns a new picture of the view as it stands. */
    public BufferedImage paint(MatchView view) {
        Matrix4fc camera = view.camera().viewProjection(surface.width / (float) surface.height);
        float light = 1 - DIMMED * view.dim();
        surface.clear(view.scenery().sky(), light, view.scenery().lighting());
        faces.draw(view.scenery().floor(), camera, light, Faces.Kind.FLOOR);
        faces.draw(view.scenery().backdrop(), camera, light, Faces.Kind.BACKDROP);
        faces.draw(view.scenery().shadows(), camera, light, Faces.Kind.SHADOW);
        var rods = new Rods(surface, camera);
        rods.shadows(view.solids(), view.camera().eye());
        rods.solids(view.solids());
        new Figures(surface, camera).draw(view.figures(), view.scenery().lighting());
        drawOverlays(view, rods);
        BufferedImage picture = surface.picture();
        Scoreboard.draw(view, picture);
        return picture;
    }
}
