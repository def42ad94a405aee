package dev.kumite.view.internal.picture;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Material;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.model.Skin;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Makes a bare skeleton visible, with an octahedron from each joint to each of its children. */
final class Bones {
    /** Of a bone that runs from the origin to 1 along z. */
    private static final List<Vector3f> CORNERS = List.of(
            new Vector3f(0, 0, 0),
            new Vector3f(0.1f, 0, 0.2f),
            new Vector3f(0, 0.1f, 0.2f),
            new Vector3f(-0.1f, 0, 0.2f),
            new Vector3f(0, -0.1f, 0.2f),
            new Vector3f(0, 0, 1));

    private static final int[] TRIANGLES = {0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 1, 4, 5, 1, 2, 5, 2, 3, 5, 3, 4, 5, 4, 1};
    private static final Material LEFT = Material.PLAIN.withColour(0xff4c8fe0);
    private static final Material RIGHT = Material.PLAIN.withColour(0xffe0604c);
    private static final Material MIDDLE = Material.PLAIN.withColour(0xfff2ead8);

    /** A bone that ends this share of its length off the middle is coloured by its side. */
    private static final float ASIDE_SHARE = 0.15f;

    private Bones() {}

    static Model of(Skeleton skeleton) {
        Pose rest = skeleton.newPose();
        var joints = new ModelPose(skeleton);
        float middle = skeleton.jointCount() == 0 ? 0 : joints.position(0, new Vector3f()).x;
        var meshes = new ArrayList<Mesh>();
        for (int joint = 0; joint < skeleton.jointCount(); joint++) {
            Vector3f end = rest.translation(joint, new Vector3f());
            if (skeleton.parent(joint) != Skeleton.NONE && end.length() > 0) {
                float aside = (joints.position(joint, new Vector3f()).x - middle) / end.length();
                meshes.add(Mesh.builder("bone", Skin.rigid(skeleton.parent(joint)), corners(end), TRIANGLES)
                        .material(Math.abs(aside) < ASIDE_SHARE ? MIDDLE : aside > 0 ? LEFT : RIGHT)
                        .build());
            }
        }
        return new Model(skeleton, meshes, Map.of());
    }

    private static float[] corners(Vector3f end) {
        Matrix4x3f place = new Matrix4x3f()
                .rotate(new Quaternionf().rotationTo(new Vector3f(0, 0, 1), end))
                .scale(end.length());
        FloatBuffer positions = FloatBuffer.allocate(3 * CORNERS.size());
        for (Vector3f corner : CORNERS) {
            Vector3f placed = place.transformPosition(corner, new Vector3f());
            positions.put(placed.x).put(placed.y).put(placed.z);
        }
        return positions.array();
    }
}
