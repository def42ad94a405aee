package dev.kumite.view.internal.look;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.cloth.Cloth;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Fits capsules to a model's flesh and clothes, for its cloth to fall on. */
final class Girth {
    /** These are too small to matter, or would drag a coat into the legs as they swing past. */
    private static final Set<Bone> LEFT_OUT =
            EnumSet.of(Bone.LOWERARM_L, Bone.LOWERARM_R, Bone.HAND_L, Bone.HAND_R, Bone.BALL_L, Bone.BALL_R);

    private static final int FEWEST_VERTICES = 8;
    private static final int REFINEMENTS = 12;

    /** The share of a bone's vertices that are within its capsule's radius. The rest are buckles, ears and the like. */
    private static final float ENCLOSED = 0.85f;

    /** Hair lies so close to the head that its capsule must take in all of it. */
    private static final float ALL_BUT_STRAYS = 0.98f;

    /** A capsule's ends are set in by this share of its radius: less than all, so that no groove opens between two. */
    private static final float INSET = 0.85f;

    private Girth() {}

    static Cloth.Builder measure(Model model, Cloth.Builder cloth) {
        Rig rig = Rig.of(model.skeleton());
        Map<Integer, Set<Vector3f>> flesh = new HashMap<>();
        var rest = new ModelPose(model.skeleton());
        model.meshes().stream().filter(mesh -> !Attire.isDetail(mesh)).forEach(mesh -> sort(mesh, rest, flesh));
        for (Bone bone : Bone.values()) {
            Set<Vector3f> points = flesh.getOrDefault(rig.joint(bone), Set.of());
            if (!LEFT_OUT.contains(bone) && points.size() >= FEWEST_VERTICES) {
                enclose(new ArrayList<>(points), bone == Bone.HEAD ? ALL_BUT_STRAYS : ENCLOSED, rig.joint(bone), cloth);
            }
        }
        return cloth;
    }

    /** Gives each vertex to the joint that moves it most. */
    private static void sort(Mesh mesh, ModelPose rest, Map<Integer, Set<Vector3f>> flesh) {
        FloatBuffer positions = mesh.get(Mesh.Attribute.POSITION);
        FloatBuffer places = mesh.get(Mesh.Attribute.JOINTS);
        FloatBuffer weights = mesh.get(Mesh.Attribute.WEIGHTS);
        var transform = new Matrix4x3f();
        for (int first = 0; first < weights.limit(); first += Mesh.INFLUENCES) {
            int greatest = first;
            for (int i = first + 1; i < first + Mesh.INFLUENCES; i++) {
                greatest = weights.get(i) > weights.get(greatest) ? i : greatest;
            }
            int place = (int) places.get(greatest);
            var point = new Vector3f(positions.get(), positions.get(), positions.get());
            flesh.computeIfAbsent(mesh.skin().joint(place), unused -> new LinkedHashSet<>())
                    .add(mesh.skin().transform(place, rest, transform).transformPosition(point));
        }
    }

    private static void enclose(List<Vector3f> points, float share, int joint, Cloth.Builder cloth) {
        var low = new Vector3f(points.get(0));
        var high = new Vector3f(low);
        for (Vector3f point : points) {
            low.min(point);
            high.max(point);
        }
        Vector3f centre = low.lerp(high, 0.5f);
        points.forEach(point -> point.sub(centre));
        Vector3f axis = longestAxis(points);
        double[] radii = points.stream()
                .mapToDouble(point -> point.cross(axis, new Vector3f()).length())
                .sorted()
                .toArray();
        float radius = (float) radii[(int) (share * radii.length)];
        var along = points.stream().mapToDouble(axis::dot).summaryStatistics();
        float from = Math.min(0, (float) along.getMin() + INSET * radius);
        float to = Math.max(0, (float) along.getMax() - INSET * radius);
        cloth.capsule(joint, centre.fma(from, axis, new Vector3f()), joint, centre.fma(to, axis), radius);
    }

    /** Finds the direction in which points about the origin spread furthest, by power iteration. */
    private static Vector3f longestAxis(List<Vector3f> points) {
        Vector3f axis = points.stream()
                .max(Comparator.comparingDouble(Vector3f::lengthSquared))
                .orElseThrow()
                .normalize(new Vector3f());
        for (int i = 0; i < REFINEMENTS; i++) {
            var next = new Vector3f();
            points.forEach(point -> next.fma(point.dot(axis), point));
            next.normalize(axis);
        }
        return axis;
    }
}
