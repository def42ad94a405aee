package dev.kumite.view.internal.picture;

import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.view.Dent;
import dev.kumite.view.PosedModel;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** A mesh's vertices where a pose puts them on the stage. */
public final class SkinnedMesh {
    public final Mesh mesh;
    public final Vector3f[] positions;
    public final Vector3f[] normals;
    public final Vector3f[] colours;
    public final Vector3f[] uvs;

    public SkinnedMesh(Mesh mesh, PosedModel figure) {
        this.mesh = mesh;
        positions = read(Attribute.POSITION);
        normals = read(Attribute.NORMAL);
        colours = read(Attribute.COLOUR);
        uvs = read(Attribute.UV);
        for (int morph : mesh.morphs()) {
            FloatBuffer offsets = mesh.morphOffsets(morph);
            float weight = figure.pose().morph(morph);
            for (Vector3f position : positions) {
                position.add(weight * offsets.get(), weight * offsets.get(), weight * offsets.get());
            }
        }
        skin(figure);
    }

    public SkinnedMesh dented(Dent dent) {
        for (int i = 0; i < positions.length; i++) {
            dent.deform(positions[i], normals[i]);
        }
        return this;
    }

    private Vector3f[] read(Attribute attribute) {
        FloatBuffer values = mesh.get(attribute);
        Vector3f[] vectors = new Vector3f[mesh.vertexCount()];
        Arrays.setAll(vectors, i -> new Vector3f(values.get(), values.get(), attribute.width() > 2 ? values.get() : 0));
        return vectors;
    }

    private void skin(PosedModel figure) {
        Matrix4x3f[] moves = new Matrix4x3f[mesh.skin().size()];
        Arrays.setAll(
                moves,
                place -> figure.toStage()
                        .mul(mesh.skin().transform(place, figure.joints(), new Matrix4x3f()), new Matrix4x3f()));
        FloatBuffer joints = mesh.get(Attribute.JOINTS);
        FloatBuffer weights = mesh.get(Attribute.WEIGHTS);
        var move = new Matrix4x3f();
        for (int i = 0; i < positions.length; i++) {
            move.zero();
            for (int influence = 0; influence < Mesh.INFLUENCES; influence++) {
                move.fma(moves[(int) joints.get()], weights.get());
            }
            move.transformPosition(positions[i]);
            move.transformDirection(normals[i]).normalize();
        }
    }
}
