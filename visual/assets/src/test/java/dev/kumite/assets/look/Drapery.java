package dev.kumite.assets.look;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.view.PosedModel;
import dev.kumite.view.Shown;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Measures a costume's cloth from what is drawn, with no help from the solver. Lengths are in the model's metres. */
final class Drapery {
    /** A cloth joint's piece, strand and row. */
    private static final Pattern NAME = Pattern.compile("(.+-\\d+)-(\\d+)-(\\d+)");

    private final PosedModel figure;
    private final Skeleton skeleton;
    private final ModelPose rest;
    private final List<int[]> links = new ArrayList<>();
    private final List<Integer> free = new ArrayList<>();

    Drapery(Shown shown) {
        figure = (PosedModel) shown;
        skeleton = figure.model().skeleton();
        rest = new ModelPose(skeleton);
        for (int joint = 0; joint < skeleton.jointCount(); joint++) {
            Matcher name = NAME.matcher(skeleton.names().get(joint));
            if (name.matches() && !name.group(3).equals("0")) {
                links.add(new int[] {joint - 1, joint});
                int beside = skeleton.find(
                        name.group(1) + "-" + (Integer.parseInt(name.group(2)) - 1) + "-" + name.group(3));
                if (beside != Skeleton.NONE) {
                    links.add(new int[] {beside, joint});
                }
                free.add(joint);
            }
        }
    }

    /** Returns where the joints that are not pinned are, in the model. */
    List<Vector3f> points() {
        return free.stream().map(joint -> at(figure.joints(), joint)).toList();
    }

    /** Returns how far the furthest joint is from where the animation alone would put it. */
    float swing() {
        return new ModelPose(skeleton).update(figure.pose()).furthestFrom(figure.joints());
    }

    /** Returns the height of the lowest joint on the stage, in centimetres. */
    double lowestCm() {
        return points().stream()
                .mapToDouble(point -> figure.toStage().transformPosition(point).y)
                .min()
                .orElseThrow();
    }

    /** Describes each link, down a strand or across a panel, that is longer than at rest by more than a share. */
    List<String> stretchedOver(float share) {
        return links.stream()
                .filter(link -> !(length(figure.joints(), link) <= (1 + share) * length(rest, link)))
                .map(link -> skeleton.names().get(link[0]) + " to "
                        + skeleton.names().get(link[1]) + " " + length(figure.joints(), link) / length(rest, link))
                .toList();
    }

    /** Names each joint that has the triangles of the body all round it, so far out in every direction. */
    List<String> deeperThan(float depth) {
        List<Vector3f> corners = new ArrayList<>();
        figure.model().meshes().stream()
                .filter(mesh -> Set.of("body", "head").contains(mesh.name()))
                .forEach(mesh -> addTriangles(mesh, corners));
        return free.stream()
                .filter(joint -> IntStream.range(0, 6).allMatch(way -> {
                    Vector3f point = at(figure.joints(), joint);
                    return isInside(
                            point.setComponent(way / 2, point.get(way / 2) + (way % 2 * 2 - 1) * depth), corners);
                }))
                .map(skeleton.names()::get)
                .toList();
    }

    /** Adds the posed corners of all but the hands, which cloth passes through. */
    private void addTriangles(Mesh mesh, List<Vector3f> corners) {
        FloatBuffer positions = mesh.get(Attribute.POSITION);
        FloatBuffer joints = mesh.get(Attribute.JOINTS);
        FloatBuffer weights = mesh.get(Attribute.WEIGHTS);
        var moves = new Matrix4x3f[mesh.skin().size()];
        Arrays.setAll(moves, place -> mesh.skin().transform(place, figure.joints(), new Matrix4x3f()));
        var posed = new Vector3f[mesh.vertexCount()];
        for (int vertex = 0; vertex < posed.length; vertex++) {
            var move = new Matrix4x3f().zero();
            IntStream.range(0, Mesh.INFLUENCES).forEach(i -> move.fma(moves[(int) joints.get()], weights.get()));
            posed[vertex] = move.transformPosition(new Vector3f(positions.get(), positions.get(), positions.get()));
        }
        int[] hands = {skeleton.joint("hand_l"), skeleton.joint("hand_r")};
        for (IntBuffer triangles = mesh.triangles(); triangles.hasRemaining(); ) {
            int[] triangle = {triangles.get(), triangles.get(), triangles.get()};
            int joint = (int) joints.get(Mesh.INFLUENCES * triangle[0]);
            if (!skeleton.isUnder(joint, hands[0]) && !skeleton.isUnder(joint, hands[1])) {
                IntStream.of(triangle).forEach(vertex -> corners.add(posed[vertex]));
            }
        }
    }

    /** Goes by the winding number, which copes with layers that overlap and with open hems. */
    private static boolean isInside(Vector3f point, List<Vector3f> corners) {
        var a = new Vector3f();
        var b = new Vector3f();
        var c = new Vector3f();
        double halfAngle = 0;
        for (int i = 0; i < corners.size(); i += 3) {
            corners.get(i).sub(point, a).normalize();
            corners.get(i + 1).sub(point, b).normalize();
            corners.get(i + 2).sub(point, c).normalize();
            float spread = 1 + a.dot(b) + b.dot(c) + c.dot(a);
            float volume = a.dot(b.cross(c));
            halfAngle += spread > 30 * Math.abs(volume) ? volume / spread : Math.atan2(volume, spread);
        }
        return halfAngle / (2 * Math.PI) > 0.75;
    }

    private static float length(ModelPose pose, int[] link) {
        return at(pose, link[0]).distance(at(pose, link[1]));
    }

    private static Vector3f at(ModelPose pose, int joint) {
        return pose.position(joint, new Vector3f());
    }
}
