package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.draw.CapsuleRenderer.Pass;
import dev.kumite.gdx.draw.SceneryRenderer.Layer;
import dev.kumite.view.MatchCamera;
import dev.kumite.view.MatchView;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Scenery;
import dev.kumite.view.Shown;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Draws the stage, the fighters and their effects. It needs a depth buffer, and a stencil buffer for shadows. It leaves
 * blending, culling and both tests off. Allocates only when it meets a new stage, model or sprite. Use it on libGDX's
 * thread.
 */
public final class SceneRenderer implements Disposable {
    private static final float DIMMED = 0.72f;
    private static final float BRIGHTEST_FLASH = 0.7f;

    private final SceneryRenderer scenery = new SceneryRenderer();
    private final FigureRenderer figures = new FigureRenderer();
    private final CapsuleRenderer capsules = new CapsuleRenderer();
    private final Flare flare = new Flare();
    private final float[] viewProjection = new float[16];
    private final Vector3f focus = new Vector3f();
    private DrawOptions options = DrawOptions.DEFAULT;
    private boolean boxes;

    /** Compiles its shaders. */
    public SceneRenderer() {}

    /** Turns the box overlay on or off. */
    public void showBoxes(boolean shown) {
        boxes = shown;
    }

    /** Sets the player's choices. Each draw passes those about shake and cloth on to its view. */
    public void setOptions(DrawOptions chosen) {
        options = chosen;
        figures.setOptions(chosen);
    }

    /** Clears the frame and draws into the current viewport, whose width over height is given. */
    public void draw(MatchView view, float aspect) {
        MatchCamera camera = view.camera();
        camera.setShaking(options.shakes());
        view.setCloth(options.cloth());
        Matrix4fc matrix = camera.viewProjection(aspect);
        matrix.get(viewProjection);
        matrix.transformProject(camera.focus(), focus);
        figures.aim(matrix, view.scenery().lighting());
        capsules.aim(viewProjection, camera, view.scenery().lighting());
        drawStage(view.scenery(), camera.ticks(), 1 - DIMMED * view.dim(), camera.isMirrored());
        beginShadows(view.figures());
        if (!options.isLowQuality()) {
            capsules.draw(view.solids(), Pass.SHADOW);
        }
        Gdx.gl.glDisable(GL20.GL_STENCIL_TEST);
        drawAir(view, aspect);
        drawFighters(view);
    }

    /**
     * Clears the frame and draws a crowd that is in no match.
     *
     * @param camera is the view and the projection, from centimetres
     * @param ticks is a clock of 60 a second, which moves what sways and drifts
     * @param near get outlines and their own shadows
     * @param far get round shadows and no outlines
     */
    public void draw(Scenery place, Matrix4fc camera, int ticks, List<PosedModel> near, List<PosedModel> far) {
        GL20 gl = Gdx.gl;
        camera.get(viewProjection);
        figures.aim(camera, place.lighting());
        capsules.aimBlots(viewProjection, place.lighting());
        drawStage(place, ticks, 1, false);
        beginShadows(near);
        capsules.blots(far);
        gl.glDisable(GL20.GL_STENCIL_TEST);
        gl.glDisable(GL20.GL_BLEND);
        gl.glDepthMask(true);
        figures.bodies(near);
        figures.distant(far);
        // Last, since a crowd stands behind lamps as well as before them.
        gl.glEnable(GL20.GL_BLEND);
        gl.glDepthMask(false);
        drawVeils();
        gl.glDepthMask(true);
        gl.glDisable(GL20.GL_BLEND);
        gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    private void drawStage(Scenery place, int ticks, float light, boolean mirrored) {
        GL20 gl = Gdx.gl;
        int sky = place.sky();
        scenery.aim(place, viewProjection, ticks, light);
        gl.glDepthMask(true);
        gl.glClearColor(Colours.red(sky) * light, Colours.green(sky) * light, Colours.blue(sky) * light, 1);
        gl.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT | GL20.GL_STENCIL_BUFFER_BIT);
        gl.glDisable(GL20.GL_BLEND);
        gl.glEnable(GL20.GL_CULL_FACE);
        gl.glCullFace(GL20.GL_BACK);
        gl.glFrontFace(mirrored ? GL20.GL_CW : GL20.GL_CCW);
        gl.glEnable(GL20.GL_DEPTH_TEST);
        gl.glDepthFunc(GL20.GL_LEQUAL);
        gl.glEnable(GL20.GL_STENCIL_TEST);
        gl.glStencilFunc(GL20.GL_ALWAYS, 1, 0xff);
        gl.glStencilOp(GL20.GL_KEEP, GL20.GL_KEEP, GL20.GL_REPLACE);
        scenery.draw(options.isLowQuality() ? Layer.PLAIN_FLOOR : Layer.FLOOR);
        gl.glDisable(GL20.GL_STENCIL_TEST);
        scenery.draw(Layer.BACKDROP);
        gl.glDisable(GL20.GL_CULL_FACE);
    }

    /** The floor is marked in the stencil and a shadow rubs the mark out, so none falls twice or off the edge. */
    private void beginShadows(List<? extends Shown> casters) {
        GL20 gl = Gdx.gl;
        gl.glEnable(GL20.GL_STENCIL_TEST);
        gl.glStencilFunc(GL20.GL_EQUAL, 1, 0xff);
        gl.glStencilOp(GL20.GL_KEEP, GL20.GL_KEEP, GL20.GL_ZERO);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendFunc(GL20.GL_DST_COLOR, GL20.GL_ZERO);
        gl.glDepthMask(false);
        if (options.isLowQuality()) {
            capsules.blots(casters);
        } else {
            figures.shadows(casters);
            scenery.draw(Layer.SHADOWS);
        }
    }

    private void drawVeils() {
        Gdx.gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        if (!options.isLowQuality()) {
            scenery.draw(Layer.VEILS);
        }
    }

    private void drawAir(MatchView view, float aspect) {
        drawVeils();
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        flare.draw(
                focus,
                aspect,
                options.flashes() ? view.camera().ticks() : 0,
                options.isLowQuality() ? 0 : view.dim(),
                options.flashes() ? BRIGHTEST_FLASH * view.camera().flash() : 0);
    }

    private void drawFighters(MatchView view) {
        GL20 gl = Gdx.gl;
        gl.glEnable(GL20.GL_DEPTH_TEST);
        gl.glDepthMask(true);
        gl.glDisable(GL20.GL_BLEND);
        capsules.draw(view.solids(), Pass.LIT);
        if (!options.isLowQuality()) {
            capsules.draw(view.solids(), Pass.OUTLINE);
        }
        figures.bodies(view.figures());
        gl.glDisable(GL20.GL_DEPTH_TEST);
        gl.glEnable(GL20.GL_BLEND);
        capsules.draw(view.glows(), Pass.GLOW);
        gl.glDisable(GL20.GL_BLEND);
        if (boxes) {
            capsules.draw(view.boxes(), Pass.PLAIN);
        }
    }

    @Override
    public void dispose() {
        scenery.dispose();
        figures.dispose();
        capsules.dispose();
        flare.dispose();
    }
}
