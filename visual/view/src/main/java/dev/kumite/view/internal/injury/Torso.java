package dev.kumite.view.internal.injury;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.internal.look.Attire;
import dev.kumite.view.internal.look.ModelLook;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Intersectionf;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A model's head and trunk, measured at rest from the inside of its mesh. It is in the model's units, with y up and z ahead. */
public final class Torso {
    /** A part that is taken for an egg, and the joint that carries it. */
    record Egg(int joint, Vector3fc centre, Vector3fc radii) {
        Egg atMost(float radius) {
            return new Egg(joint, centre, new Vector3f(radius).min(radii));
        }
    }

    /** A part may measure this many times less than is usual, or twice as many times more. Any other ray is a stray. */
    private static final float LATITUDE = 2.2f;

    /** In its own widths. */
    private static final float LONGEST_SKULL = 1.4f;

    final Rig rig;
    final Egg head;
    final Egg chest;
    final Egg belly;
    final Egg hips;

    /** What a centimetre of a body 180 cm tall is in this one. */
    final float cm;

    private final ModelPose rest;
    private final List<Vector3f> corners = new ArrayList<>();

    /** Measures a look. It is slow. */
    public Torso(ModelLook look) {
        rig = look.acting().rig();
        rest = new ModelPose(rig.skeleton());
        cm = look.height() / 180;
        look.model().meshes().stream().filter(mesh -> !Attire.isDetail(mesh)).forEach(this::gather);
        Vector3f nape = at(Bone.HEAD);
        float half = Math.max(6 * cm, (look.height() - nape.y) / 2);
        Egg whole = egg(rig.joint(Bone.HEAD), nape.add(0, half, 0), new Vector3f(0.8f, 1, 0.9f).mul(half))
                .atMost(half);
        // A hat or a visor makes a head longer than its skull.
        Egg skull = whole.atMost(LONGEST_SKULL * whole.radii().x());
        head = new Egg(
                skull.joint(),
                new Vector3f(skull.centre()).sub(0, half - skull.radii().y(), 0),
                skull.radii());
        chest = trunk(0.72f);
        belly = trunk(0.32f);
        hips = trunk(0.08f);
    }

    /** Returns where a bone's joint is. */
    Vector3f at(Bone bone) {
        return at(rig.joint(bone));
    }

    Vector3f at(int joint) {
        return rig.toStandard().transform(rest.position(joint, new Vector3f()));
    }

    /** Returns the point that is a share of the way from between the hips to between the shoulders. */
    Vector3f spine(float share) {
        Vector3f low = at(Bone.THIGH_L).lerp(at(Bone.THIGH_R), 0.5f);
        return low.lerp(at(Bone.UPPERARM_L).lerp(at(Bone.UPPERARM_R), 0.5f), share);
    }

    /** Returns the joint that carries the trunk at a height. */
    int jointAt(float y) {
        return Stream.of(Bone.NECK_01, Bone.SPINE_03, Bone.SPINE_02, Bone.SPINE_01)
                .mapToInt(rig::joint)
                .filter(joint -> joint != Skeleton.NONE && at(joint).y <= y)
                .findFirst()
                .orElse(rig.joint(Bone.PELVIS));
    }

    /** Returns where a blow to a place meets the skin. */
    public Spot spot(Place place) {
        Egg egg = place == Place.HEAD ? head : place == Place.BELLY ? belly : chest;
        float way = (place == Place.BACK ? -1 : 1) * egg.radii().z();
        Matrix4x3f toJoint = rest.transform(egg.joint(), new Matrix4x3f()).invert();
        Vector3f skin = rig.toStandard().transformInverse(egg.centre().add(0, 0, way, new Vector3f()));
        Vector3f core = rig.toStandard().transformInverse(new Vector3f(egg.centre()));
        return new Spot(egg.joint(), toJoint.transformPosition(skin), toJoint.transformPosition(core));
    }

    private Egg trunk(float share) {
        float half = at(Bone.UPPERARM_L).distance(at(Bone.UPPERARM_R)) / 2;
        Vector3f centre = spine(share);
        return egg(jointAt(centre.y), centre, new Vector3f(0.85f, 0.6f, 0.6f).mul(half))
                .atMost(2.2f * half);
    }

    private Egg egg(int joint, Vector3f centre, Vector3fc usual) {
        float front = reach(centre, new Vector3f(0, 0, 1), usual.z());
        float back = reach(centre, new Vector3f(0, 0, -1), usual.z());
        centre.z += (front - back) / 2;
        float side = Math.min(
                reach(centre, new Vector3f(1, 0, 0), usual.x()), reach(centre, new Vector3f(-1, 0, 0), usual.x()));
        return new Egg(joint, centre, new Vector3f(side, usual.y(), (front + back) / 2));
    }

    /** Returns how far a ray goes before it first leaves the mesh. */
    private float reach(Vector3fc from, Vector3fc way, float usual) {
        float nearest = Float.MAX_VALUE;
        for (int i = 0; i < corners.size(); i += 3) {
            float distance = Intersectionf.intersectRayTriangleFront(
                    from, way, corners.get(i), corners.get(i + 2), corners.get(i + 1), 1e-6f * cm * cm);
            if (distance > usual / LATITUDE) {
                nearest = Math.min(nearest, distance);
            }
        }
        return nearest > 2 * usual * LATITUDE ? usual : nearest;
    }

    private void gather(Mesh mesh) {
        FloatBuffer positions = mesh.get(Attribute.POSITION);
        FloatBuffer joints = mesh.get(Attribute.JOINTS);
        FloatBuffer weights = mesh.get(Attribute.WEIGHTS);
        var move = new Matrix4x3f();
        var part = new Vector3f();
        var placed = new Vector3f[mesh.vertexCount()];
        for (int i = 0; i < placed.length; i++) {
            var bound = new Vector3f(positions.get(), positions.get(), positions.get());
            placed[i] = new Vector3f();
            for (int influence = 0; influence < Mesh.INFLUENCES; influence++) {
                mesh.skin().transform((int) joints.get(), rest, move).transformPosition(bound, part);
                placed[i].fma(weights.get(), part);
            }
            rig.toStandard().transform(placed[i]);
        }
        for (IntBuffer triangles = mesh.triangles(); triangles.hasRemaining(); ) {
            corners.add(placed[triangles.get()]);
        }
    }
}
