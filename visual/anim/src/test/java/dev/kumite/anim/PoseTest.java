package dev.kumite.anim;

import static dev.kumite.anim.Poses.assertAt;
import static dev.kumite.anim.Poses.turned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PoseTest {
    private static final double HALF_ROOT = Math.sqrt(0.5);

    private final Skeleton arm = Poses.arm();

    @Test
    void modelSpaceIsTheProductOfTheTransformsAboveAJoint() {
        var random = new Random(1);
        Pose pose = arm.newPose();
        var expected = new Matrix4x3f();
        for (int joint = 0; joint < 3; joint++) {
            var rotation = new Quaternionf().rotationXYZ(random.nextFloat(6), random.nextFloat(6), random.nextFloat(6));
            var vector = new Vector3f(random.nextFloat(0.5f, 2), random.nextFloat(0.5f, 2), random.nextFloat(0.5f, 2));
            pose.setRotation(joint, rotation);
            pose.setTranslation(joint, vector);
            pose.setScale(joint, vector);
            expected.translate(vector).rotate(rotation).scale(vector);
        }

        assertThat(new ModelPose(arm)
                        .update(pose)
                        .transform(2, new Matrix4x3f())
                        .equals(expected, 1e-4f))
                .isTrue();
    }

    @Test
    void aBlendTakesTheShorterWayAndCarriesMorphs() {
        Pose other = turned(arm, 0, -170);
        other.setMorph(0, 0.75f);

        Pose pose = turned(arm, 0, 170).blend(other, 0.5f);

        assertAt(pose, 2, -2, 0, 0);
        assertThat(pose.morph(0)).isEqualTo(0.5f);
    }

    @Test
    void aMaskLetsABlendReachOnlyItsJoints() {
        Pose both = turned(arm, 0, 90).add(turned(arm, 1, 90), arm.newPose(), 1);
        JointMask forearm = JointMask.under(arm, List.of("elbow"));

        assertAt(both, 2, -1, 1, 0);
        assertAt(arm.newPose().blend(both, 1, forearm), 2, 1, 1, 0);
        assertAt(arm.newPose().blend(both, 1, forearm.inverse()), 2, 0, 2, 0);
        assertAt(arm.newPose().blend(both, 1, forearm.with(1, 0.5f)), 2, 1 + HALF_ROOT, HALF_ROOT, 0);
        assertThatThrownBy(() -> JointMask.under(arm, List.of("elbo"))).hasMessageContaining("did you mean \"elbow\"");
    }

    @Test
    void anAdditivePoseAddsAShareOfItsDifferenceFromItsReference() {
        assertAt(turned(arm, 0, 45).add(turned(arm, 0, 120), turned(arm, 0, 30), 0.5f), 1, 0, 1, 0);
    }

    @Test
    void aBlendedPoseCountsInFullInWhateverFollows() {
        JointMask all = JointMask.under(arm, List.of("shoulder"));
        Pose quarter = turned(arm, 0, 90);
        Supplier<Pose> straight = () -> turned(arm, 0, -85).blend(turned(arm, 0, 85), 0.5f);
        Supplier<Pose> masked = () -> turned(arm, 0, -85).blend(turned(arm, 0, 85), 0.5f, all);

        for (Pose eighth : List.of(
                straight.get().blend(quarter, 0.5f),
                straight.get().blend(quarter, 0.5f, all),
                masked.get().blend(quarter, 0.5f),
                arm.newPose().set(straight.get()).blend(quarter, 0.5f),
                turned(arm, 0, 90).blend(straight.get(), 0.5f),
                turned(arm, 0, 90).blend(masked.get(), 0.5f, all),
                straight.get().add(quarter, straight.get(), 0.5f),
                turned(arm, 0, 90).add(straight.get(), quarter, 0.5f))) {
            assertAt(eighth, 1, HALF_ROOT, HALF_ROOT, 0);
        }
        Pose baked = arm.newPose();
        Clip.bake(Poses.still(straight.get())).sample(0, baked);
        assertAt(baked.blend(quarter, 0.5f), 1, HALF_ROOT, HALF_ROOT, 0);
    }

    @Test
    void blendingEachPoseWithTheLastNeverWearsARotationAway() {
        Pose last = arm.newPose();
        for (int frame = 0; frame < 10_000; frame++) {
            last = turned(arm, 0, frame % 2 * 170).blend(last, 0.5f);
        }

        assertAt(last, 1, Math.cos(Math.toRadians(170 * 2 / 3.0)), Math.sin(Math.toRadians(170 * 2 / 3.0)), 0);
    }

    @Test
    void aJointIsUnderJustThoseThatItsParentsLeadTo() {
        var random = new Random(2);
        Skeleton.Builder forest = Skeleton.builder();
        for (int joint = 0; joint < 60; joint++) {
            forest.add("twin " + joint / 2, random.nextInt(-1, joint), new Vector3f());
        }
        Skeleton skeleton = forest.build();

        for (int joint = Skeleton.NONE; joint < 60; joint++) {
            var line = new ArrayList<>(List.of(Skeleton.NONE));
            for (int above = joint; above != Skeleton.NONE; above = skeleton.parent(above)) {
                line.add(above);
            }
            for (int other = Skeleton.NONE; other < 60; other++) {
                assertThat(skeleton.isUnder(joint, other)).isEqualTo(line.contains(other));
            }
        }
        assertThat(skeleton.find("twin 7")).isEqualTo(14);
    }

    @Test
    void posesOfDifferentSkeletonsDoNotMix() {
        assertThatThrownBy(() -> arm.newPose().blend(Poses.arm().newPose(), 1))
                .hasMessage("the pose is of another skeleton");
    }
}
