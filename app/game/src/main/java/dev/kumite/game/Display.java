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
    final SceneRenderer scene = new SceneRenderer();

    /** Draws a match in the window, less margins at the left and the bottom in canvas units. */
    void drawScene(MatchView view, float left, float bottom) {
        int width = Gdx.graphics.getWidth();
        int height = Gdx.graphics.getHeight();
        float unit = Canvas.pixelsInUnit(width, height);
        int x = (int) (left * unit);
        int y = (int) (bottom * unit);
        HdpiUtils.glViewport(x, y, width - x, height - y);
        scene.draw(view, Math.max(1, width - x) / (float) Math.max(1, height - y));
        HdpiUtils.glViewport(0, 0, width, height);
    }

    /** Starts on the canvas, which the caller ends. */
    Canvas overlay() {
        canvas.begin(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        return canvas;
    }

    @Override
    public void dispose() {
        canvas.dispose();
        scene.dispose();
    }
}
