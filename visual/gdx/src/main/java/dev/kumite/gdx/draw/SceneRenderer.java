package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.draw.CapsuleRenderer.Pass;
import dev.kumite.view.Colours;
import dev.kumite.view.MatchView;
import dev.kumite.view.Scenery;
import dev.kumite.view.Triangles;
import org.jspecify.annotations.Nullable;

/**
 * Draws the stage, the fighters and their effects. It needs a depth buffer, and shadows look best with a stencil buffer.
 * It leaves blending, culling and both tests off. Allocates only when the stage changes.
 */
public final class SceneRenderer implements Disposable {
    private static final float DIMMED = 0.72f;

    private final ShaderProgram sceneryShader = Shaders.load("scenery");
    private final CapsuleRenderer capsules = new CapsuleRenderer();
    private final float[] viewProjection = new float[16];
    private @Nullable Uploaded uploaded;
    private boolean boxes;

    private record Uploaded(Scenery scenery, Mesh floor, Mesh backdrop) {}

    /** Compiles its shaders. */
    public SceneRenderer() {}

    /** Turns the box overlay on or off. */
    public void showBoxes(boolean shown) {
        boxes = shown;
    }

    /** Clears the frame and draws into the current viewport, whose width over height is given. */
    public void draw(MatchView view, float aspect) {
        GL20 gl = Gdx.gl;
        view.camera().viewProjection(aspect).get(viewProjection);
        drawScenery(view.scenery(), 1 - DIMMED * view.dim());
        capsules.begin(viewProjection, view.camera());
        gl.glEnable(GL20.GL_CULL_FACE);
        gl.glFrontFace(view.camera().isMirrored() ? GL20.GL_CW : GL20.GL_CCW);

        // The floor is marked in the stencil and a shadow rubs the mark out, so none falls twice or off the edge.
        gl.glStencilFunc(GL20.GL_EQUAL, 1, 0xff);
        gl.glStencilOp(GL20.GL_KEEP, GL20.GL_KEEP, GL20.GL_ZERO);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        gl.glDepthMask(false);
        capsules.draw(view.solids(), Pass.SHADOW);
        gl.glDisable(GL20.GL_STENCIL_TEST);

        gl.glDisable(GL20.GL_BLEND);
        gl.glDepthMask(true);
        capsules.draw(view.solids(), Pass.LIT);
        capsules.draw(view.solids(), Pass.OUTLINE);

        gl.glDisable(GL20.GL_DEPTH_TEST);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        capsules.draw(view.glows(), Pass.GLOW);
        gl.glDisable(GL20.GL_BLEND);
        if (boxes) {
            capsules.draw(view.boxes(), Pass.PLAIN);
        }
        gl.glFrontFace(GL20.GL_CCW);
        gl.glDisable(GL20.GL_CULL_FACE);
        capsules.end();
    }

    private void drawScenery(Scenery scenery, float light) {
        GL20 gl = Gdx.gl;
        if (uploaded == null || uploaded.scenery() != scenery) {
            release();
            uploaded = new Uploaded(scenery, upload(scenery.floor()), upload(scenery.backdrop()));
        }
        int sky = scenery.sky();
        gl.glDepthMask(true);
        gl.glClearColor(Colours.red(sky) * light, Colours.green(sky) * light, Colours.blue(sky) * light, 1);
        gl.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT | GL20.GL_STENCIL_BUFFER_BIT);
        gl.glDisable(GL20.GL_BLEND);
        gl.glEnable(GL20.GL_DEPTH_TEST);
        gl.glDepthFunc(GL20.GL_LEQUAL);
        sceneryShader.bind();
        sceneryShader.setUniformMatrix4fv("u_viewProjection", viewProjection, 0, viewProjection.length);
        sceneryShader.setUniformf("u_light", light);
        gl.glEnable(GL20.GL_STENCIL_TEST);
        gl.glStencilFunc(GL20.GL_ALWAYS, 1, 0xff);
        gl.glStencilOp(GL20.GL_KEEP, GL20.GL_KEEP, GL20.GL_REPLACE);
        uploaded.floor().render(sceneryShader, GL20.GL_TRIANGLES);
        gl.glStencilOp(GL20.GL_KEEP, GL20.GL_KEEP, GL20.GL_KEEP);
        uploaded.backdrop().render(sceneryShader, GL20.GL_TRIANGLES);
    }

    private static Mesh upload(Triangles triangles) {
        float[] corners = triangles.toArray();
        return new Mesh(
                        true,
                        corners.length / Triangles.FLOATS,
                        0,
                        VertexAttribute.Position(),
                        new VertexAttribute(Usage.Generic, 3, "a_tint"))
                .setVertices(corners);
    }

    private void release() {
        if (uploaded != null) {
            uploaded.floor().dispose();
            uploaded.backdrop().dispose();
            uploaded = null;
        }
    }

    @Override
    public void dispose() {
        release();
        sceneryShader.dispose();
        capsules.dispose();
    }
}
