package dev.kumite.gdx.draw;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.internal.shader.Shaders;
import dev.kumite.view.Capsules;
import dev.kumite.view.Lighting;
import dev.kumite.view.MatchCamera;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.Shown;
import java.util.List;
import org.joml.Matrix4x3fc;
import org.joml.Vector3fc;

/** Draws capsules. One small mesh serves for all, since the vertex shader gives each its ends and radii. */
final class CapsuleRenderer implements Disposable {
    private static final int AROUND = 12;
    private static final int RINGS_IN_A_CAP = 4;
    private static final int VERTEX_FLOATS = 4;

    /** A ball on the floor, as wide as a stance. */
    private static final float[] BLOT = {0, 0, 0, 36, 0, 0, 0, 36, 1, 0, 0, 1.2f, 0, 0, 0, 1};

    /** The ways to draw a capsule, by the numbers that the shaders know them by. */
    enum Pass {
        LIT(0),
        OUTLINE(1),
        SHADOW(2),
        GLOW(3),
        PLAIN(4);

        private final int number;

        Pass(int number) {
            this.number = number;
        }
    }

    private final ShaderProgram shader = Shaders.load("capsule");
    private final int capsuleUniform = Math.max(
            shader.fetchUniformLocation("u_capsule[0]", false), shader.fetchUniformLocation("u_capsule", false));
    private final Mesh mesh = mesh();
    private final float[] capsule = new float[Capsules.FLOATS];
    private boolean mirrored;

    /** Each vertex is a point on a unit sphere, and the end of the capsule to which it belongs. */
    private static Mesh mesh() {
        int rings = 2 * RINGS_IN_A_CAP;
        float[] vertices = new float[rings * AROUND * VERTEX_FLOATS];
        short[] indices = new short[(rings - 1) * AROUND * 6];
        int floats = 0;
        int count = 0;
        for (int ring = 0; ring < rings; ring++) {
            int end = ring / RINGS_IN_A_CAP;
            double latitude = Math.PI * ((ring - end) / (rings - 2.0) - 0.5);
            for (int i = 0; i < AROUND; i++) {
                double longitude = 2 * Math.PI * i / AROUND;
                vertices[floats++] = (float) (Math.cos(latitude) * Math.cos(longitude));
                vertices[floats++] = (float) Math.sin(latitude);
                vertices[floats++] = (float) (Math.cos(latitude) * Math.sin(longitude));
                vertices[floats++] = end;
                int here = ring * AROUND + i;
                int next = ring * AROUND + (i + 1) % AROUND;
                if (ring < rings - 1) {
                    for (int corner : new int[] {here, here + AROUND, next, next, here + AROUND, next + AROUND}) {
                        indices[count++] = (short) corner;
                    }
                }
            }
        }
        var mesh = new Mesh(
                true, rings * AROUND, indices.length, new VertexAttribute(Usage.Position, VERTEX_FLOATS, "a_point"));
        return mesh.setVertices(vertices).setIndices(indices);
    }

    void aim(float[] viewProjection, MatchCamera camera, Lighting lighting) {
        aimBlots(viewProjection, lighting);
        mirrored = camera.isMirrored();
        Vector3fc eye = camera.eye();
        shader.setUniformf("u_eye", eye.x(), eye.y(), eye.z());
        // The light follows the camera round, over its left shoulder.
        Vector3fc side = camera.side();
        shader.setUniformf("u_light", -0.36f * side.x() - 0.48f * side.z(), 0.8f, 0.48f * side.x() - 0.36f * side.z());
    }

    /** Sets as much as {@link #blots} needs. */
    void aimBlots(float[] viewProjection, Lighting lighting) {
        mirrored = false;
        shader.bind();
        shader.setUniformMatrix4fv("u_viewProjection", viewProjection, 0, viewProjection.length);
        Shaders.colour(shader, "u_shade", lighting.shade());
        shader.setUniformf("u_slant", lighting.slantX(), lighting.slantZ());
    }

    void draw(Capsules capsules, Pass pass) {
        begin(pass);
        for (int i = 0; i < capsules.size(); i++) {
            capsules.get(i, capsule);
            render();
        }
        end();
    }

    /** Draws a round shadow under each figure, for much less than its own would cost. */
    void blots(List<? extends Shown> figures) {
        begin(Pass.SHADOW);
        System.arraycopy(BLOT, 0, capsule, 0, capsule.length);
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i) instanceof PlacedSprite sprite && !sprite.castsShadow()) {
                continue;
            }
            Matrix4x3fc place = figures.get(i).toStage();
            for (int end = 0; end < 2 * VERTEX_FLOATS; end += VERTEX_FLOATS) {
                capsule[end] = place.m30();
                capsule[end + 2] = place.m32();
            }
            render();
        }
        end();
    }

    private void begin(Pass pass) {
        shader.bind();
        mesh.bind(shader);
        shader.setUniformi("u_pass", pass.number);
        Gdx.gl.glEnable(GL20.GL_CULL_FACE);
        Gdx.gl.glFrontFace(mirrored ? GL20.GL_CW : GL20.GL_CCW);
        Gdx.gl.glCullFace(pass == Pass.OUTLINE ? GL20.GL_FRONT : GL20.GL_BACK);
    }

    private void render() {
        shader.setUniform4fv(capsuleUniform, capsule, 0, capsule.length);
        mesh.render(shader, GL20.GL_TRIANGLES, 0, mesh.getNumIndices(), false);
    }

    private void end() {
        Gdx.gl.glFrontFace(GL20.GL_CCW);
        Gdx.gl.glCullFace(GL20.GL_BACK);
        Gdx.gl.glDisable(GL20.GL_CULL_FACE);
        mesh.unbind(shader);
    }

    @Override
    public void dispose() {
        shader.dispose();
        mesh.dispose();
    }
}
