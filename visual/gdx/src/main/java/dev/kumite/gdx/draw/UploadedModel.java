package dev.kumite.gdx.draw;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.anim.Pose;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.view.internal.look.Attire;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model's meshes and textures on the graphics card. */
final class UploadedModel implements Disposable {
    final Model model;
    final List<Part> parts = new ArrayList<>();
    long lastFrame;

    private final IdentityHashMap<BufferedImage, Texture> textures = new IdentityHashMap<>();

    UploadedModel(Model model) {
        this.model = model;
        for (Mesh mesh : model.meshes()) {
            BufferedImage image = mesh.material().texture();
            Texture texture = image == null ? null : textures.computeIfAbsent(image, UploadedModel::upload);
            Batch.of(mesh).forEach(batch -> parts.add(new Part(mesh, batch, texture)));
        }
    }

    private static Texture upload(BufferedImage image) {
        var pixmap = new Pixmap(image.getWidth(), image.getHeight(), Pixmap.Format.RGBA8888);
        ByteBuffer bytes = pixmap.getPixels();
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int argb : image.getRGB(0, y, row.length, 1, row, 0, row.length)) {
                bytes.put((byte) (argb >> 16)).put((byte) (argb >> 8)).put((byte) argb);
                bytes.put((byte) (argb >> 24));
            }
        }
        bytes.flip();
        var texture = new Texture(pixmap, true);
        pixmap.dispose();
        texture.setFilter(Texture.TextureFilter.MipMapLinearNearest, Texture.TextureFilter.Linear);
        texture.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
        return texture;
    }

    @Override
    public void dispose() {
        parts.forEach(part -> part.buffers.dispose());
        textures.values().forEach(Texture::dispose);
    }

    /** One draw call. */
    static final class Part {
        final Mesh mesh;
        final Batch batch;
        final @Nullable Texture texture;

        /** Eyes and the like, which have no outline and no shadow. */
        final boolean isDetail;

        private final com.badlogic.gdx.graphics.Mesh buffers;
        private final int[] morphs;
        private final FloatBuffer[] offsets;
        private final float[] weights;
        private final float[] morphed;

        private Part(Mesh mesh, Batch batch, @Nullable Texture texture) {
            this.mesh = mesh;
            this.batch = batch;
            this.texture = texture;
            isDetail = Attire.isDetail(mesh);
            morphs = mesh.morphs().stream().mapToInt(Integer::intValue).toArray();
            offsets = mesh.morphs().stream().map(mesh::morphOffsets).toArray(FloatBuffer[]::new);
            weights = new float[morphs.length];
            morphed = new float[morphs.length == 0 ? 0 : batch.vertices.length];
            VertexAttribute[] layout = Stream.concat(
                            Batch.LAYOUT.stream()
                                    .map(kind -> new VertexAttribute(
                                            Usage.Generic,
                                            kind.width(),
                                            "a_" + kind.name().toLowerCase(Locale.ROOT))),
                            Stream.of(new VertexAttribute(Usage.Generic, 3, "a_outward")))
                    .toArray(VertexAttribute[]::new);
            buffers = new com.badlogic.gdx.graphics.Mesh(
                    morphs.length == 0, batch.sources.length, batch.indices.length, layout);
            buffers.setVertices(batch.vertices).setIndices(batch.indices);
        }

        void render(ShaderProgram shader, Pose pose) {
            boolean changed = false;
            for (int i = 0; i < morphs.length; i++) {
                changed |= weights[i] != pose.morph(morphs[i]);
                weights[i] = pose.morph(morphs[i]);
            }
            if (changed) {
                morph();
            }
            buffers.render(shader, GL20.GL_TRIANGLES);
        }

        /** Morphs are added here and not in the shader, so that there is no limit to how many act at once. */
        private void morph() {
            System.arraycopy(batch.vertices, 0, morphed, 0, morphed.length);
            for (int i = 0; i < morphs.length; i++) {
                for (int vertex = 0; weights[i] != 0 && vertex < batch.sources.length; vertex++) {
                    for (int axis = 0; axis < 3; axis++) {
                        morphed[vertex * Batch.STRIDE + axis] +=
                                weights[i] * offsets[i].get(3 * batch.sources[vertex] + axis);
                    }
                }
            }
            buffers.setVertices(morphed);
        }
    }
}
