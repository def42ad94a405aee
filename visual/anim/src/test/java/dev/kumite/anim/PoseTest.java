package dev.kumite.anim;

import static dev.kumite.anim.Poses.assertAt;
import static dev.kumite.anim.Poses.turned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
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
    void posesOfDifferentSkeletonsDoNotMix() {
        assertThatThrownBy(() -> arm.newPose().blend(Poses.arm().newPose(), 1))
                .hasMessage("the pose is of another skeleton");
    }
}
