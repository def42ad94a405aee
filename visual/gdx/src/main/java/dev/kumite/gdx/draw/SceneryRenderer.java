package dev.kumite.gdx.draw;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.gdx.internal.shader.Shaders;
import dev.kumite.view.Scenery;
import dev.kumite.view.Triangles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a stage's triangles, a layer at a time. The caller sets the blending and the tests. */
final class SceneryRenderer implements Disposable {
    enum Layer {
        FLOOR,
        PLAIN_FLOOR,
        BACKDROP,
        SHADOWS,
        VEILS
    }

    private final ShaderProgram opaque = Shaders.load("scenery");
    private final ShaderProgram shadow = Shaders.load("scenery", "SHADOW");
    private final ShaderProgram veil = Shaders.load("scenery", "VEIL");
    private final List<ShaderProgram> shaders = List.of(opaque, shadow, veil);
    private final Map<Layer, Mesh> meshes = new EnumMap<>(Layer.class);
    private @Nullable Scenery uploaded;

    /** Sets the stage, the camera, the time and how much light there is, from 0 to 1. */
    void aim(Scenery scenery, float[] viewProjection, int ticks, float light) {
        if (uploaded != scenery) {
            release();
            uploaded = scenery;
            meshes.put(Layer.FLOOR, upload(scenery.floor()));
            meshes.put(Layer.PLAIN_FLOOR, upload(scenery.plainFloor()));
            meshes.put(Layer.BACKDROP, upload(scenery.backdrop()));
            meshes.put(Layer.SHADOWS, upload(scenery.shadows()));
            meshes.put(Layer.VEILS, upload(scenery.veils()));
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

    void draw(Layer layer) {
        ShaderProgram shader = switch (layer) {
            case SHADOWS -> shadow;
            case VEILS -> veil;
            default -> opaque;
        };
        shader.bind();
        Objects.requireNonNull(meshes.get(layer)).render(shader, GL20.GL_TRIANGLES);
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
        meshes.values().forEach(Mesh::dispose);
        meshes.clear();
    }

    @Override
    public void dispose() {
        release();
        shaders.forEach(ShaderProgram::dispose);
    }
}
