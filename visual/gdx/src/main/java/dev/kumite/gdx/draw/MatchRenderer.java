package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.device.TouchPad;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Hud;
import dev.kumite.gdx.internal.hud.Portraits;
import dev.kumite.view.MatchView;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Draws one match: the stage, the fighters, the HUD and the announcements. It needs OpenGL 3.2, a depth buffer, and a
 * stencil buffer for shadows. Drawing has no steady allocation. Use it on libGDX's thread.
 */
public final class MatchRenderer implements Disposable {
    private final MatchView view;
    private final SceneRenderer scene;
    private final Canvas canvas;
    private final FigureRenderer figures;
    private final Portraits portraits;
    private final Hud hud;
    private final String[] captions;
    private @Nullable TouchPad touchPad;

    /**
     * Compiles its shaders and loads its fonts, so the application must have been created.
     *
     * @throws IllegalStateException if the window was opened with libGDX's default, OpenGL ES 2
     */
    public MatchRenderer(MatchView view) {
        if (Gdx.gl30 == null) {
            throw new IllegalStateException("drawing a match needs OpenGL 3.2; before the window opens, call"
                    + " setOpenGLEmulation(GLEmulation.GL30, 3, 2) on its configuration");
        }
        this.view = view;
        scene = new SceneRenderer();
        canvas = new Canvas();
        figures = new FigureRenderer();
        portraits = new Portraits(canvas, figures);
        hud = new Hud(canvas, portraits, view);
        captions = new String[view.match().playerCount()];
        Arrays.fill(captions, "");
    }

    /** Sets the player's choices. Each draw passes those about shake and cloth on to the view. */
    public void setOptions(DrawOptions chosen) {
        scene.setOptions(chosen);
    }

    /** Turns the box overlay on or off. */
    public void showBoxes(boolean shown) {
        scene.showBoxes(shown);
    }

    /** Shows a touch pad with the HUD, or with null shows none. */
    public void showTouchPad(@Nullable TouchPad pad) {
        touchPad = pad;
    }

    /** Writes words, such as the name of whoever plays, on the health bar of a slot. They are empty at first. */
    public void setCaption(int slot, String text) {
        captions[slot] = text;
    }

    /** Draws the scene and then the HUD over the whole window, as they were at the view's latest update. */
    public void draw() {
        int width = Math.max(1, Gdx.graphics.getWidth());
        int height = Math.max(1, Gdx.graphics.getHeight());
        HdpiUtils.glViewport(0, 0, width, height);
        drawScene(width, height);
        drawHud(width, height);
    }

    /** Clears the bound frame buffer, and draws all but the HUD into the current viewport, which is so many pixels. */
    public void drawScene(int width, int height) {
        scene.draw(view, Math.max(1, width) / (float) Math.max(1, height));
    }

    /** Draws the HUD and the announcements over the current viewport, which is so many pixels. */
    public void drawHud(int width, int height) {
        canvas.begin(width, height);
        hud.draw();
        for (int slot = 0; slot < captions.length; slot++) {
            hud.drawCaption(slot, captions[slot]);
        }
        hud.drawBanner();
        if (touchPad != null) {
            hud.draw(touchPad);
        }
        canvas.end();
    }

    @Override
    public void dispose() {
        portraits.dispose();
        figures.dispose();
        canvas.dispose();
        scene.dispose();
    }
}
