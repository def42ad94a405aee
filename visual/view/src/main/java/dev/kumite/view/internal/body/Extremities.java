package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Curves.point;
import static dev.kumite.view.internal.body.Curves.steps;

import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.body.Loft.Axis;
import dev.kumite.view.internal.body.Loft.Relief;
import dev.kumite.view.internal.body.Loft.Ring;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hands and feet, bare or covered. */
final class Extremities {
    private static final List<String> FINGERS = List.of("index", "middle", "ring", "pinky");
    private static final List<Double> FINGER_LENGTHS = List.of(9.7, 10.5, 9.8, 8.1);
    private static final double THUMB_LENGTH = 8.6;

    /** Fingers lie wider apart than their joints, which makes a large fist and does not change how they curl. */
    private static final float FINGER_PITCH = 2.7f;

    private Extremities() {}

    /** Adds a hand, whose fingers may differ in colour from its palm. */
    static void hand(Brush palm, Brush fingers) {
        palm.loft(Anatomy.palm());
        for (int i = 0; i < FINGERS.size(); i++) {
            Vector3f knuckle = point(86.5, 145, FINGER_PITCH * (1.5 - i));
            digit(palm, fingers, FINGERS.get(i), knuckle, point(3.4, 0, 0), FINGER_LENGTHS.get(i));
        }
        digit(palm, fingers, "thumb", point(80, 143.8, 3.8), point(2.6, 0, 2), THUMB_LENGTH);
    }

    private static void digit(Brush root, Brush tip, String name, Vector3fc knuckle, Vector3fc stride, double length) {
        var axis = new Axis(knuckle, stride.normalize(new Vector3f()), point(0, 1, 0));
        List<Ring> rings = List.of(
                Ring.round(-1.4, 1.7),
                Ring.round(0.7, 1.75),
                Ring.round(2.7, 1.55),
                Ring.round(4.2, 1.5),
                Ring.round(6.8, 1.45),
                Ring.round(length - 0.7, 1.2),
                Ring.round(length, 0));
        var finger = new Loft(axis, 5, 1, rings, Relief.NONE);
        Binding binding = Binding.finger(name, knuckle, stride);
        root.bound(binding).loft(finger, finger.start(), 2.7f);
        tip.bound(binding).loft(finger, 2.7f, finger.end());
    }

    static void gloves(Dummy dummy, Part part) {
        for (Side side : part.sides(BOTH)) {
            Region arm = dummy.arm(side);
            dummy.gloved.add(side);
            hand(arm.skin.in(part.colour()), arm.skin);
            new Cloth(dummy, arm, 71, arm.loft.end()).sew(part.trimOrColour());
        }
    }

    static void bareFeet(Dummy dummy) {
        Loft foot = Anatomy.foot();
        Brush skin = dummy.trunk.skin.bound(Binding.FOOT).on(BOTH);
        skin.loft(foot);
        for (float degrees : new float[] {-48, -22, -4, 16}) {
            dummy.marking(skin).darker(0.55f).stroke(foot, (along, round) -> 0.15f, 0.5f, 16.5f, degrees, 21, degrees);
        }
    }

    static void shoes(Dummy dummy, Part part) {
        dummy.shod = true;
        Loft foot = Anatomy.foot();
        float lift = 0.7f * part.share(Part.SIZE);
        float[] rows = foot.rows(foot.start(), foot.end());
        Brush leather = dummy.brush(part, Binding.FOOT).on(BOTH);
        leather.sheet(rows, foot.columns(), (along, degrees) -> {
            Vector3f point = foot.at(along, degrees, lift);
            return point.setComponent(1, Math.max(point.y, 1));
        });
        float thickness = 0.9f + lift;
        leather.in(part.trimOrColour()).sheet(rows, steps(45, 405, 4), (along, degrees) -> {
            Vector3f edge = foot.at(along, degrees % 360 < 180 ? 90 : 270, lift + 0.5f);
            return edge.setComponent(1, Curves.cos(degrees) > 0 ? thickness : 0);
        });
    }
}
