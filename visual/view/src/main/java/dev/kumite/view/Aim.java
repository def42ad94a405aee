package dev.kumite.view;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.rig.Bone;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.view.internal.look.Limb;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Works out how a clip must be bent to put its striking limb in the move's hit box, in the fighter's own space. */
final class Aim {
    /** How far inside its box a joint stays, and how much shorter a limb is stretched, since a fist or a foot reaches past it. */
    private static final float INSET_CM = 5;

    private static final float TIP_CM = 9;

    /** How far the hips go to show a move's whole range, and how far they go to touch its box at all. */
    private static final float LUNGE_CM = 16;

    private static final float MAX_SHIFT_CM = 50;

    /** A limb stops this far short of the middle of an opponent, so as not to come out at the back. */
    private static final float SHORT_CM = 20;

    private static final float HANG_BACK_SHARE = 0.2f;
    private static final float KICK_HANG_BACK_SHARE = 0.34f;
    private static final float NEAREST_CM = 52;
    private static final float STRAIGHT_SHARE = 0.995f;

    private record Mark(int tick, Box box) {}

    /** How far the hips must move, and how far the limb's end must. */
    final Vector3f shift = new Vector3f();

    final Vector3f pull = new Vector3f();

    private final Body body;
    private final Proportions size;
    private final IdentityHashMap<Move, List<Mark>> marks = new IdentityHashMap<>();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Vector3f root = new Vector3f();
    private final Vector3f target = new Vector3f();

    Aim(Body body, Proportions size) {
        this.body = body;
        this.size = size;
        body.fighter().moves().forEach(move -> marks.put(move, marksOf(move)));
    }

    private static List<Mark> marksOf(Move move) {
        return move.definition().get(MoveDef.TIMELINE).stream()
                .flatMap(window -> window.find(WindowDef.HIT).stream()
                        .flatMap(hit -> hit.get(HitDef.BOX).stream().limit(1))
                        .map(box -> new Mark(window.find(WindowDef.AT).orElse(1), Box.of(box))))
                .sorted(Comparator.comparingInt(Mark::tick))
                .toList();
    }

    /** Sets {@link #shift} and {@link #pull}, for a strike that is out by a share. */
    void take(@Nullable Move move, @Nullable Limb limb, float share, ModelPose joints) {
        shift.zero();
        pull.zero();
        Box box = move == null ? null : boxOf(move);
        if (box == null || limb == null) {
            return;
        }
        bound(box);
        target.set(size.find(joints, limb.bone(), end)).max(low).min(high);
        switch (limb.bone()) {
            case HAND_L -> reach(size.find(joints, Bone.UPPERARM_L, root), size.armCm, box, limb);
            case HAND_R -> reach(size.find(joints, Bone.UPPERARM_R, root), size.armCm, box, limb);
            case FOOT_L -> reach(size.find(joints, Bone.THIGH_L, root), size.legCm, box, limb);
            case FOOT_R -> reach(size.find(joints, Bone.THIGH_R, root), size.legCm, box, limb);
            default -> shift.set(target.x - end.x, target.y - end.y, 0);
        }
        shift.x = Ease.clamp(shift.x, -MAX_SHIFT_CM, MAX_SHIFT_CM);
        shift.y = Ease.clamp(shift.y, -MAX_SHIFT_CM, body.isGrounded() ? INSET_CM : MAX_SHIFT_CM);
        shift.mul(share * share);
        target.sub(end, pull).mul(share * share);
    }

    /** Returns the box that is live, or else the one whose first tick is nearest. */
    private @Nullable Box boxOf(Move move) {
        List<Box> live = body.hitBoxes();
        if (!live.isEmpty()) {
            return live.get(0);
        }
        List<Mark> all = marks.getOrDefault(move, List.of());
        Mark nearest = null;
        for (int i = 0; i < all.size(); i++) {
            int tick = body.moveTick();
            if (nearest == null || Math.abs(all.get(i).tick() - tick) < Math.abs(nearest.tick() - tick)) {
                nearest = all.get(i);
            }
        }
        return nearest == null ? null : nearest.box();
    }

    private void bound(Box box) {
        float width = Ease.centimetres(box.width());
        float height = Ease.centimetres(box.height());
        float aside = Math.max(0, Ease.centimetres(box.depth()) / 2 - INSET_CM);
        float inset = Math.min(INSET_CM, Math.min(width, height) / 2);
        low.set(Ease.centimetres(box.x()) + inset, Ease.centimetres(box.y()) + inset, -aside);
        high.set(low.x + width - 2 * inset, low.y + height - 2 * inset, aside);
    }

    /** A long box is struck at its far end, unless an opponent is in the way or the limb is too short. */
    private void reach(Vector3f from, float length, Box box, Limb limb) {
        boolean allRound = -3 * box.x() > box.width();
        if (box.width() > box.height() && !allRound) {
            target.z /= 2;
            target.x = Math.max(low.x, Math.min(roomAhead(), Math.max(target.x, high.x - TIP_CM)));
        }
        float straight = length * STRAIGHT_SHARE;
        float rise = target.y - from.y;
        shift.y = rise - Ease.clamp(rise, -0.95f * straight, 0.95f * straight);
        float off = Vector3f.lengthSquared(0, rise - shift.y, target.z - from.z);
        float tip = from.x + (float) Math.sqrt(Math.max(0, straight * straight - off));
        target.x = Math.max(low.x, Math.min(target.x, tip + LUNGE_CM));
        // A limb that is held short stays straighter if the hips hang back. A kick is always meant to be straight.
        boolean kick = limb.bone() == Bone.FOOT_L || limb.bone() == Bone.FOOT_R;
        float hangBack = kick
                ? Ease.clamp(target.x - tip, -KICK_HANG_BACK_SHARE * length, 0)
                : Ease.clamp(target.x - end.x, -HANG_BACK_SHARE * length, 0);
        shift.x = Math.max(hangBack, target.x - tip);
    }

    private float roomAhead() {
        Body other = body.target();
        if (other == null) {
            return Float.MAX_VALUE;
        }
        float apart = Vector3f.length(
                Ease.centimetres(other.x() - body.x()),
                Ease.centimetres(other.y() - body.y()),
                Ease.centimetres(other.z() - body.z()));
        return Math.max(NEAREST_CM, apart - SHORT_CM);
    }
}
