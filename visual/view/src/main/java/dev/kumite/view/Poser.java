package dev.kumite.view;

import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.graph.Layers;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import dev.kumite.fight.Body;
import dev.kumite.fight.Status;
import dev.kumite.view.internal.look.Acting;
import dev.kumite.view.internal.look.Limb;
import dev.kumite.view.internal.look.Take;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Gives a body its pose on each tick. The pose follows from the state, but for a fade of at most {@link
 * Director#MAX_FADE_TICKS} from whatever was last shown, so a rollback leaves no trace for longer than that.
 */
final class Poser {
    private static final float LOOK_SHARE = 0.45f;
    private static final float EYE_HEIGHT_SHARE = 0.85f;

    /** The gaze passes on the camera's side of the opponent by this share of the distance, to show the face. */
    private static final float LOOK_ASIDE_SHARE = 0.4f;

    /** From a winner's head to about where the camera stands for its line, and how far the head turns that way. */
    private static final Vector3fc TO_CAMERA = new Vector3f(85, 0, 150);

    private static final float ADDRESS_SHARE = 0.85f;

    private static final float LOOK_RAMP_CM = 60;
    private static final float WEARY_HEALTH_SHARE = 0.3f;
    private static final float WEARY_RADIANS = 0.2f;
    private static final float BREATH_RADIANS = -0.045f;
    private static final float BREATH_RADIANS_A_TICK = 0.07f;
    private static final float SWERVE_CM = 1;

    private final Body body;
    private final Rig rig;
    private final Proportions size;
    private final Director director;
    private final Aim aim;
    private final Layers layers;
    private final Footing[] feet;
    private final Footprints footprints;
    private final Pose pose;
    private final Pose leaving;
    private final Pose breath;
    private final Pose slump;
    private final ModelPose joints;
    private final Ik ik;
    private final Vector3f point = new Vector3f();
    private final Vector3f shift = new Vector3f();
    private final Vector3f lastVelocity = new Vector3f();
    private @Nullable Take lastTake;
    private int lastStatusTicks;
    private int fadeTicks;
    private int fadeLeft;

    /** What is striking, and how far out it is, from 0 to 1. */
    @Nullable
    Limb limb;

    float strike;

    /** How far it turns its face to the camera, from 0 to 1. */
    float address;

    Poser(Body body, Acting acting, Proportions size, Wound wound) {
        this.body = body;
        this.size = size;
        rig = acting.rig();
        director = new Director(body, acting, wound);
        aim = new Aim(body, size);
        layers = new Layers(rig);
        feet = new Footing[] {new Footing(Side.LEFT, size), new Footing(Side.RIGHT, size)};
        footprints = new Footprints(rig.skeleton(), size);
        pose = rig.skeleton().newPose();
        leaving = rig.skeleton().newPose();
        joints = new ModelPose(rig.skeleton());
        ik = new Ik(pose, joints);
        breath = bowed(BREATH_RADIANS);
        slump = bowed(WEARY_RADIANS);
    }

    private Pose bowed(float radians) {
        Pose bowed = rig.skeleton().newPose();
        int chest = rig.joint(Bone.SPINE_03);
        new Ik(bowed, new ModelPose(rig.skeleton()))
                .rotate(
                        chest == Skeleton.NONE ? rig.joint(Bone.HEAD) : chest,
                        new Quaternionf().rotationAxis(radians, rig.toStandard().transformInverse(point.set(1, 0, 0))));
        return bowed;
    }

    /** Makes the next pose come with no fade, as when the body has been put somewhere else. */
    void cut() {
        lastTake = null;
        fadeLeft = 0;
    }

    /** Returns this tick's pose, which the next call reuses. */
    Pose next(Moment moment, Placement placement, PosedModel shown) {
        boolean resumed = moment.update();
        director.direct(layers, moment, placement.velocity);
        joints.update(pose.set(layers.evaluate()));
        limb = director.move == null ? null : director.take.limbAt(director.seconds);
        strike = limb == null ? 0 : director.take.strikeAt(director.seconds);
        aim.take(director.move, limb, strike, joints);
        float lingering = fade(resumed, placement, shown);
        placeFeet(placement.velocity, lingering);
        if (lingering > 0) {
            joints.update(pose.blend(leaving, lingering));
        }
        shiftHips(1 - lingering);
        layers.begin().set(pose);
        reachOut(1 - lingering);
        if (body.status().isFree() && body.isGrounded()) {
            idle(moment, placement, 1 - lingering);
        }
        return layers.evaluate();
    }

    /** Returns how much of the pose that is being left still shows. */
    private float fade(boolean resumed, Placement placement, PosedModel shown) {
        int advanced = body.statusTicks() - lastStatusTicks;
        boolean swerved = director.take.cycle().liftCm() > 0
                && (lastVelocity.distance(placement.velocity) > SWERVE_CM
                        || (Gait.speed(lastVelocity) > 0) != (Gait.speed(placement.velocity) > 0));
        if (lastTake != null && (director.take != lastTake || advanced < 0 || advanced > 1 || swerved || resumed)) {
            leaving.set(shown.pose());
            for (Footing foot : feet) {
                foot.leave(shown.joints());
            }
            fadeTicks = director.fadeTicks;
            fadeLeft = fadeTicks + 1;
        }
        lastTake = director.take;
        lastStatusTicks = body.statusTicks();
        lastVelocity.set(placement.velocity);
        fadeLeft = body.hitBoxes().isEmpty() ? Math.max(0, fadeLeft - 1) : 0;
        if (body.status() == Status.WALK) {
            for (Footing foot : feet) {
                foot.stayBehind(placement.velocity);
            }
        }
        return Ease.smooth(fadeLeft / (fadeTicks + 1f));
    }

    private void placeFeet(Vector3fc velocity, float lingering) {
        Take.Cycle cycle = director.take.cycle();
        footprints.read(director.take.clip(), director.seconds);
        boolean travels = body.isGrounded() && Gait.speed(velocity) > 0;
        for (Footing foot : feet) {
            footprints.find(foot.bone, foot.ankle);
            if (limb != null && (limb.bone() == foot.bone || limb == Limb.FEET)) {
                size.find(joints, foot.bone, foot.ankle).add(aim.pull);
            } else if (!body.isGrounded()) {
                foot.ankle.add(aim.shift);
            } else if (travels && cycle.liftCm() > 0) {
                Gait.step(cycle, Gait.phase(body, cycle, velocity), foot.side, velocity, foot.ankle);
            } else if (travels && director.move != null && cycle.strideCm() == 0) {
                foot.keepAbove(Gait.skim(velocity));
            }
            if (lingering > 0) {
                foot.linger(lingering);
            }
        }
    }

    private void shiftHips(float share) {
        for (Footing foot : feet) {
            foot.clearFloor(joints, -Ease.centimetres(body.y()));
        }
        aim.shift.mul(share, shift);
        if (body.isGrounded()) {
            shift.y -= Math.max(feet[0].squat(joints, shift), feet[1].squat(joints, shift));
            for (Footing foot : feet) {
                foot.rise(joints, shift);
            }
        }
        ik.place(
                rig.joint(Bone.PELVIS),
                size.toModel(size.find(joints, Bone.PELVIS, point).add(shift), point));
    }

    private void reachOut(float share) {
        for (Footing foot : feet) {
            layers.ik().foot(foot.side).set(size.toModel(foot.ankle, point), 1);
            Bone hand = foot.side.of(Bone.HAND_L, Bone.HAND_R);
            if (limb != null && (limb.bone() == hand || limb == Limb.HANDS)) {
                size.find(joints, hand, point).sub(shift).fma(share, aim.pull);
                layers.ik().hand(foot.side).set(size.toModel(point, point), 1);
            }
        }
    }

    /** Watches the opponent, breathes, and droops when hurt. */
    private void idle(Moment moment, Placement placement, float share) {
        float breathing = 0.5f + 0.5f * Ease.sin(moment.ticks() * BREATH_RADIANS_A_TICK);
        layers.additive(Layers.Additive.BREATHING).show(breathing * share).set(breath);
        if (moment.isDecided()) {
            size.find(joints, Bone.HEAD, point).add(TO_CAMERA);
            layers.ik().look().set(size.toModel(point, point), ADDRESS_SHARE * address * share);
            return;
        }
        float weariness =
                1 - body.health() / (WEARY_HEALTH_SHARE * body.fighter().maxHealth());
        layers.additive(Layers.Additive.DAMAGE).show(weariness * share).set(slump);
        Body other = body.target();
        if (other != null) {
            float eyes = Ease.centimetres(other.fighter().height()) * EYE_HEIGHT_SHARE;
            placement.toOwn(Placement.of(other, point).sub(placement.origin).add(0, eyes, 0));
            float ahead = Ease.unit(point.x / LOOK_RAMP_CM);
            point.z += point.x * LOOK_ASIDE_SHARE;
            layers.ik().look().set(size.toModel(point, point), LOOK_SHARE * ahead * share);
        }
    }
}
