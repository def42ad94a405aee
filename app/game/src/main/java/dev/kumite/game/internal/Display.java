package dev.kumite.game.internal;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Fighter;
import dev.kumite.game.internal.hall.Crowd;
import dev.kumite.gdx.draw.DrawOptions;
import dev.kumite.gdx.draw.FigureRenderer;
import dev.kumite.gdx.draw.SceneRenderer;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Portraits;
import dev.kumite.view.MatchView;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Scenery;
import dev.kumite.view.Showcase;
import dev.kumite.view.Shown;
import dev.kumite.view.look.Bearing;
import dev.kumite.view.look.Look;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;

/** The window's renderers. It exists only while the window does. */
final class Display implements Disposable {
    private static final float TALLEST_CM = 205;
    private static final float DEPTH = 2000;
    private static final float TILT_RADIANS = 0.08f;
    private static final float TURN_RADIANS = -0.55f;

    final Canvas canvas = new Canvas();
    private final SceneRenderer scene = new SceneRenderer();
    private final FigureRenderer renderer = new FigureRenderer();
    final Portraits portraits = new Portraits(canvas, renderer);
    private final List<Shown> alone = new ArrayList<>();
    private final Matrix4x3f origin = new Matrix4x3f();
    private final Matrix4f camera = new Matrix4f();
    private Detail cloth = Detail.SIMULATED;

    static Showcase showcase(Look look, Fighter fighter) {
        return new Showcase(look, Math.min(TALLEST_CM, fighter.height() / (float) Fixed.ONE));
    }

    void setOptions(DrawOptions options) {
        cloth = options.cloth();
        scene.setOptions(options);
        renderer.setOptions(options);
    }

    /**
     * Draws a fighter on the canvas, which must have been started, with its feet at a place.
     *
     * @param unitsInCm its scale, which is negative for it to face left
     */
    void drawFigure(Showcase figure, Bearing bearing, float seconds, float x, float y, float unitsInCm) {
        float size = Math.abs(unitsInCm);
        camera.setOrtho(0, canvas.width(), canvas.height(), 0, -DEPTH, DEPTH)
                .translate(x, y, 0)
                .scale(unitsInCm, -size, size);
        figure.setCloth(cloth);
        alone.clear();
        alone.add(figure.show(bearing, seconds, origin));
        if (alone.get(0) instanceof PosedModel) {
            camera.rotateX(TILT_RADIANS).rotateY(TURN_RADIANS);
        }
        canvas.end();
        renderer.draw(alone, camera);
        canvas.resume();
    }

    /** Draws figures from the side on the started canvas, with the middle of their stage at a place, cut to two edges. */
    void drawSideOn(List<Shown> figures, float x, float y, float unitsInCm, float left, float right) {
        camera.setOrtho(0, canvas.width(), canvas.height(), 0, -DEPTH, DEPTH)
                .translate(x, y, 0)
                .scale(unitsInCm, -unitsInCm, unitsInCm);
        canvas.end();
        Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        HdpiUtils.glScissor(pixels(left), 0, pixels(right - left), Gdx.graphics.getHeight());
        renderer.draw(figures, camera);
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
        canvas.resume();
    }

    /** Draws a match in the window, less margins at the left and the bottom in canvas units. */
    void drawScene(MatchView view, float left, float bottom, boolean boxes) {
        int width = Math.max(1, Gdx.graphics.getWidth() - pixels(left));
        int height = Math.max(1, Gdx.graphics.getHeight() - pixels(bottom));
        HdpiUtils.glViewport(pixels(left), pixels(bottom), width, height);
        scene.showBoxes(boxes);
        scene.draw(view, width / (float) height);
    }

    /** Draws the hall in the whole window. */
    void drawCrowd(Scenery room, Matrix4fc viewProjection, int ticks, Crowd crowd) {
        HdpiUtils.glViewport(0, 0, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        scene.draw(room, viewProjection, ticks, crowd.near, crowd.far);
    }

    /** Returns the window's width over its height. */
    static float aspect() {
        return Math.max(1, Gdx.graphics.getWidth()) / (float) Math.max(1, Gdx.graphics.getHeight());
    }

    /** Starts on the canvas, which the caller ends. */
    Canvas overlay() {
        return overlay(0);
    }

    /** Starts on a canvas that leaves a margin at the window's bottom, and is scaled to fit the rest. */
    Canvas overlay(float bottom) {
        int height = Math.max(1, Gdx.graphics.getHeight() - pixels(bottom));
        HdpiUtils.glViewport(0, pixels(bottom), Gdx.graphics.getWidth(), height);
        canvas.begin(Gdx.graphics.getWidth(), height);
        return canvas;
    }

    private static int pixels(float units) {
        return (int) (units * Canvas.pixelsInUnit(Gdx.graphics.getWidth(), Gdx.graphics.getHeight()));
    }

    @Override
    public void dispose() {
        canvas.dispose();
        scene.dispose();
        portraits.dispose();
        renderer.dispose();
    }
}
