package dev.kumite.anim;

import static dev.kumite.anim.Poses.assertAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class IkTest {
    private final Skeleton arm = Poses.arm();
    private final Pose pose = Poses.turned(arm, 1, 10);
    private final Ik ik = new Ik(pose, new ModelPose(arm).update(pose));

    @Test
    void aLimbReachesAnyTargetInRangeAndItsMiddleStaysAHinge() {
        var random = new Random(1);
        Quaternionf facing = ik.rotation(2, new Quaternionf());
        for (int i = 0; i < 200; i++) {
            Vector3f target = direction(random).mul(random.nextFloat(0.2f, 1.95f));
            Vector3f pole = direction(random);

            assertThat(ik.reach(0, 1, 2, target, pole)).isLessThan(1e-3f);

            Vector3f elbow = Poses.position(pose, 1).fma(-0.5f, target);
            Quaternionf hinge = pose.rotation(1, new Quaternionf());
            assertThat(elbow.dot(pole)).isPositive();
            assertThat(Math.hypot(hinge.x, hinge.y)).isLessThan(0.01);
            assertThat(Math.abs(ik.rotation(2, new Quaternionf()).dot(facing))).isGreaterThan(0.9999f);
        }
    }

    private static Vector3f direction(Random random) {
        return new Vector3f((float) random.nextGaussian(), (float) random.nextGaussian(), (float) random.nextGaussian())
                .normalize();
    }

    @Test
    void aTargetOutOfRangeIsPointedAt() {
        assertThat(ik.reach(0, 1, 2, new Vector3f(0, -5, 0), new Vector3f(0, 1, 0)))
                .isCloseTo(3, within(1e-3f));

        assertAt(pose, 2, 0, -2, 0);
    }

    @Test
    void aimingTurnsNoFurtherThanItsLimit() {
        ik.aim(0, new Vector3f(1, 0, 0), new Vector3f(0, 0, 9), (float) Math.PI / 3, 0.5f);

        assertAt(pose, 1, Math.sqrt(3) / 2, 0, 0.5);
    }

    @Test
    void aJointIsPlacedInTheModelsSpace() {
        ik.place(2, new Vector3f(3, 4, 5));

        assertAt(pose, 2, 3, 4, 5);
    }
}
