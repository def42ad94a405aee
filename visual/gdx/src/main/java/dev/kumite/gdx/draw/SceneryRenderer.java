package dev.kumite.gdx.draw;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.view.Scenery;
import dev.kumite.view.Triangles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a stage's triangles, a layer at a time. The caller sets the blending and the tests. */
final class SceneryRenderer implements Disposable {
    /** In the order in which they are uploaded. */
    enum Layer {
        FLOOR,
        BACKDROP,
        SHADOWS,
        VEILS
    }

    private final ShaderProgram opaque = Shaders.load("scenery");
    private final List<ShaderProgram> shaders =
            List.of(opaque, Shaders.load("scenery", "SHADOW"), Shaders.load("scenery", "VEIL"));
    private final List<Mesh> meshes = new ArrayList<>();
    private @Nullable Scenery uploaded;

    /** Sets the stage, the camera, the time and how much light there is, from 0 to 1. */
    void aim(Scenery scenery, float[] viewProjection, int ticks, float light) {
        if (uploaded != scenery) {
            release();
            uploaded = scenery;
            List.of(scenery.floor(), scenery.backdrop(), scenery.shadows(), scenery.veils())
                    .forEach(triangles -> meshes.add(upload(triangles)));
        }
        for (int i = 0; i < shaders.size(); i++) {
            ShaderProgram shader = shaders.get(i);
            shader.bind();
            Shaders.matrix(shader, "u_viewProjection", viewProjection);
            Shaders.colour(shader, "u_shade", scenery.lighting().shade());
            shader.setUniformf(Shaders.find(shader, "u_light"), light);
            shader.setUniformf("u_time", ticks % Triangles.TRAVEL_TICKS / (float) Triangles.TRAVEL_TICKS);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    void draw(Layer layer) {
        ShaderProgram shader = shaders.get(Math.max(0, layer.ordinal() - 1));
        shader.bind();
        meshes.get(layer.ordinal()).render(shader, GL20.GL_TRIANGLES);
    }

    private static Mesh upload(Triangles triangles) {
        return new Mesh(
                        true,
                        Math.max(1, triangles.count() * 3),
                        0,
                        VertexAttribute.Position(),
                        new VertexAttribute(Usage.Generic, 4, "a_tint"),
                        new VertexAttribute(Usage.Generic, 4, "a_motion"))
                .setVertices(triangles.toDetailedArray());
    }

    private void release() {
        meshes.forEach(Mesh::dispose);
        meshes.clear();
    }

    @Override
    public void dispose() {
        release();
        shaders.forEach(ShaderProgram::dispose);
    }
}
