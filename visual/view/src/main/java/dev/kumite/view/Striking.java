package dev.kumite.view;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.view.Pose.Side;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Acts out an attack over a posture's pose: the wind-up, the limb in the hit box, and the recovery. */
final class Striking {
    private static final float MAX_LUNGE = 42;
    private static final float CLOSEST = 62;

    /** A box that goes this far above the hips is struck at its top, as an uppercut is. */
    private static final float OVERHEAD = 80;

    private static final float MAX_STRETCH = 1.12f;

    /** How far inside its box a limb ends, since a fist or a foot has a size of its own. */
    private static final float INSET = 10;

    private static final float SHARE_OF_RECOVERY_HELD = 0.25f;

    private final Pose extended = new Pose();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f root = new Vector3f();
    private final Vector3f near = new Vector3f();
    private final Vector3f aim = new Vector3f();
    private @Nullable Move aimed;
    private float room;

    /** Changes the pose, and returns whether the strike is out, so that nothing may soften it. */
    boolean act(Body body, Move move, Strike strike, float scale, Pose pose) {
        int tick = body.moveTick();
        room = roomAhead(body);
        boolean live = !body.hitBoxes().isEmpty();
        if (live) {
            aimAt(body.hitBoxes().get(0), scale);
            aimed = move;
        } else if (tick < move.startup()) {
            aimed = null;
            windUp(strike, extended.set(pose));
            pose.toward(extended, Ease.smooth((strike.glows() ? 0.6f : 0) + 1.5f * tick / move.startup()));
            return false;
        } else if (aimed != move) {
            // It spawns something or holds a victim, so there is no box to go by.
            high.set(low.set(78, pose.hips.y + 30, 0));
        }
        extend(strike, extended.set(pose));
        int recovery = Math.max(1, move.duration() - move.lastActive());
        float recovered = (tick - move.lastActive()) / (float) recovery;
        float out = 1 - Ease.smooth((recovered - SHARE_OF_RECOVERY_HELD) / (1 - SHARE_OF_RECOVERY_HELD));
        boolean betweenHits = !live && aimed == move && tick < move.lastActive();
        pose.toward(extended, live ? 1 : betweenHits ? 0.4f : out);
        return live || tick == move.startup();
    }

    private void aimAt(Box box, float scale) {
        float width = Ease.centimetres(box.width());
        float height = Ease.centimetres(box.height());
        float insetX = Math.min(INSET, width / 2);
        float insetY = Math.min(INSET, height / 2);
        low.set(Ease.centimetres(box.x()), Ease.centimetres(box.y()), 0);
        high.set(low).add(width - insetX, height - insetY, 0).div(scale);
        low.add(insetX, insetY, 0).div(scale);
    }

    private static void windUp(Strike strike, Pose pose) {
        Side side = strike.side();
        pose.hips.x -= 5;
        switch (strike.limb()) {
            case FOOT, KNEE -> {
                pose.foot(side)
                        .set(pose.hips)
                        .add(side == Side.LEAD ? 22 : -6, -pose.hips.y * 0.52f, side.outward * 12);
                pose.lean -= 10;
            }
            case BOTH_HANDS -> {
                pose.hands(-8, -28, -20, -36).hand(Side.LEAD).z = 20;
                pose.twist = 78;
                pose.hips.y -= 6;
            }
            case HEAD, BODY -> pose.lean -= 22;
            case HAND, ELBOW -> {
                pose.hand(side).add(side == Side.LEAD ? -16 : -34, -6, 4);
                pose.twist += side.outward * 26;
                pose.lean -= 5;
            }
        }
    }

    private void extend(Strike strike, Pose pose) {
        Side side = strike.side();
        switch (strike.limb()) {
            case HAND -> {
                pose.twist = -side.outward * 58;
                pose.hand(side.other()).set(side == Side.LEAD ? 12 : 2, -14, -side.outward * 19);
                punch(pose, side);
            }
            case BOTH_HANDS -> {
                pose.twist = 0;
                pose.hips.y *= 0.92f;
                punch(pose, Side.REAR);
                pose.hand(Side.LEAD).set(pose.hand(Side.REAR)).add(0, 11, -8);
            }
            case FOOT -> kick(pose, side);
            case KNEE -> {
                barge(pose, -12, 45);
                pose.foot(side).set(pose.hips).add(18, -22, side.outward * 8);
            }
            case ELBOW -> {
                barge(pose, 18, 60);
                pose.twist = -side.outward * 70;
                pose.hand(side).set(20, 8, side.outward * 4);
            }
            case HEAD -> barge(pose.hands(-14, -34, -26, -30), 58, 70);
            case BODY -> {
                barge(pose.hands(14, -24, 0, -26), 34, 50);
                pose.twist = 85;
            }
        }
    }

    private void punch(Pose pose, Side side) {
        float below = pose.hips.y + Pose.SPINE - 15 - high.y;
        pose.lean += Ease.clamp(8 + below * 0.5f, -14, 38);
        reach(pose, pose.shoulder(side, root), Pose.ARM);
        pose.foot(Side.LEAD).x += 8;
        pose.hand(side).set(aim).sub(pose.spine(Pose.SPINE, root));
    }

    private void kick(Pose pose, Side side) {
        pose.lean = Ease.clamp(-14 - (high.y - pose.hips.y) * 0.45f, -48, 8);
        pose.twist = side == Side.LEAD ? 65 : -35;
        pose.hands(24, -6, -22, -26);
        pose.hips.y += 3;
        pose.foot(side.other()).x = pose.hips.x - 4;
        reach(pose, pose.hip(side, root), Pose.LEG);
        pose.foot(side).set(aim);
    }

    /** Throws the whole body at the box, for what is too short to reach out. */
    private void barge(Pose pose, float lean, float front) {
        pose.lean = lean;
        lunge(pose, high.x - front);
    }

    /** Aims at the part of the box that is furthest from the limb's root and still in reach, lunging to get there. */
    private void reach(Pose pose, Vector3f from, float length) {
        boolean rising = high.y > pose.hips.y + OVERHEAD;
        aim.set(further(from.x, low.x, high.x), rising ? high.y : Ease.clamp(from.y, low.y, high.y), 0);
        float rise = aim.y - from.y;
        float level = (float) Math.sqrt(Math.max(0, length * length - rise * rise));
        from.x += lunge(pose, aim.x - from.x - level);
        near.set(from).max(low).min(high);
        for (int i = 0; i < 12 && aim.distance(from) > length * MAX_STRETCH; i++) {
            aim.lerp(near, 0.2f);
        }
    }

    private static float further(float from, float low, float high) {
        return from - low > high - from ? low : high;
    }

    /** Returns how far the body can lunge without sinking into its opponent. */
    private static float roomAhead(Body body) {
        Body target = body.target();
        if (target == null) {
            return MAX_LUNGE;
        }
        float apart = Ease.centimetres(Fixed.length(target.x() - body.x(), target.z() - body.z()));
        return Ease.clamp(apart - CLOSEST, 0, MAX_LUNGE);
    }

    private float lunge(Pose pose, float wanted) {
        float distance = Ease.clamp(wanted, 0, room);
        pose.hips.x += distance;
        pose.foot(Side.LEAD).x += distance * 0.75f;
        pose.foot(Side.REAR).x += distance * 0.6f;
        return distance;
    }
}
