package dev.kumite.gdx.draw;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.internal.shader.Shaders;
import org.joml.Vector3fc;

/** Covers the scenery with the rays of a super, and with the flash of a super or a KO. Its colours are premultiplied. */
final class Flare implements Disposable {
    private final ShaderProgram shader = Shaders.load("flare");
    private final Mesh screen = new Mesh(true, 3, 0, new VertexAttribute(Usage.Position, 2, "a_position"))
            .setVertices(new float[] {-1, -1, 3, -1, -1, 3});

    /** Draws round a centre that runs from -1 to 1 across the viewport. Strengths are from 0 to 1. */
    void draw(Vector3fc centre, float aspect, int ticks, float rays, float flash) {
        if (rays > 0 || flash > 0) {
            shader.bind();
            shader.setUniformf("u_centre", centre.x(), centre.y());
            shader.setUniformf("u_aspect", aspect);
            shader.setUniformf("u_ticks", ticks % 1000);
            shader.setUniformf("u_rays", rays);
            shader.setUniformf("u_flash", flash);
            screen.render(shader, GL20.GL_TRIANGLES);
        }
    }

    @Override
    public void dispose() {
        shader.dispose();
        screen.dispose();
    }
}
