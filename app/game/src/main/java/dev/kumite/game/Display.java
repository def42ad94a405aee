package dev.kumite.game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.draw.Canvas;
import dev.kumite.gdx.draw.SceneRenderer;
import dev.kumite.view.MatchView;

/** The window's renderers. It exists only while the window does. */
final class Display implements Disposable {
    final Canvas canvas = new Canvas();
    private final SceneRenderer scene = new SceneRenderer();

    /** Draws a match in the window, less margins at the left and the bottom in canvas units. */
    void drawScene(MatchView view, float left, float bottom, boolean boxes) {
        int width = Math.max(1, Gdx.graphics.getWidth() - pixels(left));
        int height = Math.max(1, Gdx.graphics.getHeight() - pixels(bottom));
        HdpiUtils.glViewport(pixels(left), pixels(bottom), width, height);
        scene.showBoxes(boxes);
        scene.draw(view, width / (float) height);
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
    }
}
