package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.fight.contact.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether boxes on two actors meet. Boxes that only touch do not. */
final class Overlap {
    private Overlap() {}

    /** Returns the first of the attacker's boxes that meets any of the target's, or null. */
    static @Nullable Box first(Actor attacker, List<Box> boxes, Actor target, List<Box> targets) {
        for (int i = 0; i < boxes.size(); i++) {
            for (int j = 0; j < targets.size(); j++) {
                if (meet(attacker, boxes.get(i), target, targets.get(j))) {
                    return boxes.get(i);
                }
            }
        }
        return null;
    }

    static boolean meet(Actor a, Box boxA, Actor b, Box boxB) {
        int bottomA = a.y() + boxA.y();
        int bottomB = b.y() + boxB.y();
        if (bottomA >= bottomB + boxB.height() || bottomB >= bottomA + boxA.height()) {
            return false;
        }
        // Centres and sizes are doubled, so that no half is rounded.
        long aheadA = 2L * boxA.x() + boxA.width();
        long aheadB = 2L * boxB.x() + boxB.width();
        long dx = 2L * (b.x() - a.x()) + (aheadB * b.headingX() - aheadA * a.headingX()) / Fixed.ONE;
        long dz = 2L * (b.z() - a.z()) + (aheadB * b.headingZ() - aheadA * a.headingZ()) / Fixed.ONE;
        if (a.headingZ() == 0 && b.headingZ() == 0) {
            return Math.abs(dx) < boxA.width() + boxB.width() && Math.abs(dz) < boxA.depth() + boxB.depth();
        }
        long cos = Math.abs(a.headingX() * b.headingX() + a.headingZ() * b.headingZ()) / Fixed.ONE;
        long sin = Math.abs(a.headingX() * b.headingZ() - a.headingZ() * b.headingX()) / Fixed.ONE;
        return meetOnAxesOf(a, boxA, boxB, dx, dz, cos, sin) && meetOnAxesOf(b, boxB, boxA, dx, dz, cos, sin);
    }

    /** Half of the separating-axis test: the two axes of one box. */
    private static boolean meetOnAxesOf(Actor actor, Box own, Box other, long dx, long dz, long cos, long sin) {
        long along = Math.abs(dx * actor.headingX() + dz * actor.headingZ());
        long across = Math.abs(dz * actor.headingX() - dx * actor.headingZ());
        return along < (long) own.width() * Fixed.ONE + other.width() * cos + other.depth() * sin
                && across < (long) own.depth() * Fixed.ONE + other.width() * sin + other.depth() * cos;
    }
}
