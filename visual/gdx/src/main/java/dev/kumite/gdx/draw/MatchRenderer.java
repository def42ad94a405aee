package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.view.MatchView;

/**
 * Draws one match in the whole window: the stage, the fighters, the HUD and the announcements. For another layout, use
 * {@link SceneRenderer} and {@link Hud} apart. It needs OpenGL 3.2, a depth buffer, and a stencil buffer for shadows.
 * Drawing has no steady allocation. Use it on libGDX's thread.
 */
public final class MatchRenderer implements Disposable {
    private final MatchView view;
    private final SceneRenderer scene;
    private final Canvas canvas;
    private final FigureRenderer figures;
    private final Portraits portraits;
    private final Hud hud;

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
    }

    /** Clears the frame and draws the match as it was at the view's latest update. */
    public void draw() {
        int width = Math.max(1, Gdx.graphics.getWidth());
        int height = Math.max(1, Gdx.graphics.getHeight());
        HdpiUtils.glViewport(0, 0, width, height);
        scene.draw(view, width / (float) height);
        canvas.begin(width, height);
        hud.draw();
        hud.drawBanner();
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
