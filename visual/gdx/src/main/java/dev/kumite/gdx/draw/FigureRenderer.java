package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.view.Lighting;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Shown;
import java.util.List;
import org.joml.Matrix4fc;

/**
 * Draws models, cel-shaded and outlined, and sprites, in the order given. A mesh whose name starts with {@code detail}
 * has no outline and no shadow. Allocates only when it meets a new model or sprite, and then frees those not drawn
 * lately. Use it on libGDX's thread.
 */
public final class FigureRenderer implements Disposable {
    private final ModelRenderer models = new ModelRenderer();
    private final SpriteRenderer sprites = new SpriteRenderer();
    private DrawOptions options = DrawOptions.DEFAULT;

    /** Compiles its shaders. */
    public FigureRenderer() {}

    /** Sets whether it draws outlines, hit flashes and injuries. */
    public void setOptions(DrawOptions chosen) {
        options = chosen;
        models.setOptions(chosen);
    }

    /**
     * Draws into the current viewport, over whatever is there, lit from the camera's upper left. It clears the depth
     * buffer first, and leaves blending, culling and the depth test off.
     *
     * @param viewProjection from the centimetres of {@link Shown#toStage()}; perspective or orthographic
     */
    public void draw(List<? extends Shown> figures, Matrix4fc viewProjection) {
        GL20 gl = Gdx.gl;
        gl.glDepthMask(true);
        gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
        gl.glDisable(GL20.GL_BLEND);
        gl.glEnable(GL20.GL_DEPTH_TEST);
        gl.glDepthFunc(GL20.GL_LEQUAL);
        aim(viewProjection, Lighting.STUDIO);
        bodies(figures);
        gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    /** Sets the camera and the light for what follows. */
    void aim(Matrix4fc camera, Lighting lighting) {
        models.aim(camera, lighting);
        sprites.aim(camera, lighting);
    }

    /** Flattens the figures onto the floor. The caller sets the blending and the stencil. */
    void shadows(List<? extends Shown> figures) {
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i) instanceof PosedModel model) {
                models.shadow(model);
            } else if (figures.get(i) instanceof PlacedSprite sprite) {
                sprites.shadow(sprite);
            }
        }
    }

    void bodies(List<? extends Shown> figures) {
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i) instanceof PosedModel model) {
                if (!models.isXRayed(model)) {
                    models.body(model);
                }
            } else if (figures.get(i) instanceof PlacedSprite sprite) {
                sprites.draw(sprite, options.flashes() ? sprite.flash() : 0);
            }
        }
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i) instanceof PosedModel model && models.isXRayed(model)) {
                models.body(model);
            }
        }
    }

    void distant(List<PosedModel> figures) {
        for (int i = 0; i < figures.size(); i++) {
            models.distant(figures.get(i));
        }
    }

    @Override
    public void dispose() {
        models.dispose();
        sprites.dispose();
    }
}
