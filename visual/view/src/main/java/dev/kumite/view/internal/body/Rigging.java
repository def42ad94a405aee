package dev.kumite.view.internal.body;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.cloth.Cloth;
import dev.kumite.anim.cloth.Fabric;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.JointMap;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import dev.kumite.fight.spec.Key;
import dev.kumite.view.internal.body.Strands.Knot;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The joints that a costume adds to its body for what hangs. Thicknesses are how far they keep off it, in centimetres. */
final class Rigging {
    private static final int MAX_KEPT = 64;
    private static final float METRES = 0.01f;

    /** Clips are baked for each skeleton, so costumes that differ only in colour must share one. */
    private static final Map<List<?>, Rig> KEPT = new LinkedHashMap<>(MAX_KEPT, 0.75f, true);

    private record Hung(String name, Strands strands, Fabric fabric, float thickness) {}

    private record Joint(String name, int parent, Vector3fc offset) {}

    private final List<Hung> pieces = new ArrayList<>();
    private int nextJoint = Binding.BASE.jointCount();

    /** Hangs a strand of so many links along a path, on each of a brush's sides, and returns a brush bound to it. */
    Brush strand(Brush brush, Part part, float thickness, int links, Vector3fc... path) {
        return panel(brush, part, thickness, List.of(along(path, links)));
    }

    /** Hangs strands that are sewn side by side, each given from its top. */
    Brush panel(Brush brush, Part part, float thickness, List<List<Vector3fc>> strands) {
        Map<Side, Strands> sides = new EnumMap<>(Side.class);
        for (Side side : brush.sides()) {
            List<List<Knot>> knots = strands.stream()
                    .map(strand -> knots(strand.stream(), brush.binding(), side))
                    .toList();
            sides.put(side, add(part, thickness, knots, false));
        }
        return brush.bound(new Hanging(brush.binding(), sides));
    }

    /** Hangs a chain from both sides, given its left half from the pin to the middle. */
    Brush loop(Brush brush, Part part, float thickness, int links, Vector3fc... half) {
        List<Vector3fc> left = along(half, links);
        List<Knot> knots = new ArrayList<>(knots(left.stream(), brush.binding(), Side.LEFT));
        knots.addAll(
                knots(IntStream.rangeClosed(1, links).mapToObj(i -> left.get(links - i)), brush.binding(), Side.RIGHT));
        Strands chain = add(part, thickness, List.of(knots), true);
        return brush.bound(new Hanging(brush.binding(), Map.of(Side.LEFT, chain, Side.RIGHT, chain)));
    }

    private static List<Vector3fc> along(Vector3fc[] path, int links) {
        return IntStream.rangeClosed(0, links)
                .<Vector3fc>mapToObj(link -> Brush.spline(path, link / (float) links))
                .toList();
    }

    private static List<Knot> knots(Stream<Vector3fc> points, Binding binding, Side side) {
        return points.map(point -> new Knot(point, binding, side == Side.RIGHT)).toList();
    }

    private Strands add(Part part, float thickness, List<List<Knot>> knots, boolean isLoop) {
        var strands = new Strands(nextJoint, knots, isLoop);
        nextJoint += knots.size() * knots.get(0).size();
        pieces.add(new Hung(Key.spell(part.kind()) + "-" + pieces.size(), strands, part.fabric(), thickness));
        return strands;
    }

    /** Returns a body's rig with these joints after its own. Each is a child of the joint that would carry skin there. */
    Rig over(Rig body, Build build) {
        var fit = new Fit(body, build);
        var rest = new ModelPose(body.skeleton());
        List<Joint> joints = new ArrayList<>();
        for (Hung piece : pieces) {
            List<List<Knot>> strands = piece.strands().knots();
            for (int strand = 0; strand < strands.size(); strand++) {
                for (int row = 0; row < strands.get(strand).size(); row++) {
                    Knot knot = strands.get(strand).get(row);
                    int parent = knot.carriers[0];
                    Vector3f offset = fit.place(knot.point, knot.carriers, knot.shares)
                            .sub(rest.position(parent, new Vector3f()));
                    joints.add(new Joint(piece.name() + "-" + strand + "-" + row, parent, offset));
                }
            }
        }
        synchronized (KEPT) {
            Rig rig = KEPT.computeIfAbsent(List.of(body, joints), unused -> extended(body.skeleton(), joints));
            if (KEPT.size() > MAX_KEPT) {
                KEPT.remove(KEPT.keySet().iterator().next());
            }
            return rig;
        }
    }

    /** Begins a skeleton with a built-in body's joints, which are not turned at rest. */
    static Skeleton.Builder jointsOf(Skeleton body) {
        Pose rest = body.newPose();
        Skeleton.Builder builder = Skeleton.builder();
        for (int joint = 0; joint < body.jointCount(); joint++) {
            builder.add(body.names().get(joint), body.parent(joint), rest.translation(joint, new Vector3f()));
        }
        return builder;
    }

    private static Rig extended(Skeleton body, List<Joint> joints) {
        Skeleton.Builder builder = jointsOf(body);
        joints.forEach(joint -> builder.add(joint.name(), joint.parent(), joint.offset()));
        body.morphs().forEach(morph -> builder.addMorph(morph, 0));
        return Rig.of(builder.build(), JointMap.UNREAL);
    }

    /** Adds its pieces to a cloth, in their fabrics as a body type wears them. */
    Cloth weave(Cloth.Builder cloth, BodyType body) {
        for (Hung piece : pieces) {
            Fabric fabric = piece.fabric().forBody(body);
            int[][] joints = piece.strands().joints();
            cloth.thickness(piece.thickness() * METRES * body.height() / BodyType.BASE.height());
            if (piece.strands().isLoop()) {
                cloth.loop(fabric, joints[0]);
            } else {
                cloth.panel(fabric, joints);
            }
        }
        return cloth.build();
    }

    /** Is fitted to a body as skin would be, and moved by strands. */
    private record Hanging(Binding body, Map<Side, Strands> sides) implements Binding {
        @Override
        public void weigh(Vector3fc point, Weights weights) {
            body.weigh(point, weights);
        }

        @Override
        public void hang(Vector3fc point, Side side, int[] joints, float[] weights) {
            Objects.requireNonNull(sides.get(side)).skin(point, joints, weights);
        }
    }
}
