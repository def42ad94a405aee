package dev.kumite.assets.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Animation;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Public motion, moved to the base body, must still look like itself. */
class RetargetedCapturesTest {
    private static final Rig BASE = BodyType.BASE.rig();
    private static final int SAMPLES = 60;

    /** Late enough to be past the calibration pose that most captures begin with. */
    private static final float START_SECONDS = 0.05f;

    private static final double SOLE_METRES = 0.025;

    /** The Daz conversion puts every performer on one skeleton, so that its own feet miss the floor by nearly this much. */
    private static final double FLOOR_TOLERANCE_METRES = 0.14;

    private static final List<List<Bone>> LIMBS = List.of(
            List.of(Bone.UPPERARM_L, Bone.LOWERARM_L, Bone.HAND_L),
            List.of(Bone.UPPERARM_R, Bone.LOWERARM_R, Bone.HAND_R),
            List.of(Bone.THIGH_L, Bone.CALF_L, Bone.FOOT_L),
            List.of(Bone.THIGH_R, Bone.CALF_R, Bone.FOOT_R));

    /** One rig at one moment. */
    private record Stance(Rig rig, ModelPose joints) {
        static Stance of(Rig rig, Animation animation, float seconds) {
            Pose pose = rig.skeleton().newPose();
            animation.sample(seconds, pose);
            return new Stance(rig, new ModelPose(rig.skeleton()).update(pose));
        }

        Vector3f at(Bone bone) {
            return joints.position(rig.joint(bone), new Vector3f());
        }

        Vector3f line(Bone from, Bone to) {
            return at(to).sub(at(from));
        }

        float lowestFoot() {
            return Stream.of(Bone.FOOT_L, Bone.FOOT_R, Bone.BALL_L, Bone.BALL_R)
                    .map(bone -> at(bone).y)
                    .reduce(Float.MAX_VALUE, Math::min);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.assets.model.PublicModels#captures")
    void aCaptureStandsFacesAndTreadsAsItsSourceDoes(String file) {
        Model capture = PublicModels.read(file).model();

        assertLooksLikeItself(
                Rig.of(capture.skeleton()),
                capture.animations().values().iterator().next());
    }

    @Test
    void theKnightMakesARigWhoseClipsMoveTheBaseBody() {
        Model knight = PublicModels.read("gltf/Knight/Knight.glb").model();
        Rig rig = Rig.of(knight.skeleton());

        assertThat(knight.skeleton().names().get(rig.joint(Bone.HAND_R))).isEqualTo("wrist.r");
        assertLooksLikeItself(rig, knight.animations().get("Unarmed_Idle"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bvh/135_07_karate_roundhouse.bvh", "gltf/Knight/Knight.glb"})
    void mirroredTwiceABodyIsAsItWas(String file) {
        Model model = PublicModels.read(file).model();
        Rig rig = Rig.of(model.skeleton());
        Animation source = model.animations().values().iterator().next();
        Animation twice = Retargeter.mirror(rig).apply(Retargeter.mirror(rig).apply(source));

        Stance before = Stance.of(rig, source, source.duration() / 2);
        Stance after = Stance.of(rig, twice, source.duration() / 2);

        assertThat(List.of(Bone.HEAD, Bone.HAND_L, Bone.HAND_R, Bone.FOOT_L, Bone.FOOT_R))
                .allSatisfy(bone -> assertThat(after.at(bone).distance(before.at(bone)) / rig.hipHeight())
                        .as("%s", bone)
                        .isLessThan(0.01f));
    }

    private static void assertLooksLikeItself(Rig rig, Animation source) {
        Animation moved = Retargeter.between(rig, BASE).apply(source);
        double[] feet = new double[SAMPLES];
        double[] leans = new double[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            float seconds = START_SECONDS + (source.duration() - START_SECONDS) * i / SAMPLES;
            Stance from = Stance.of(rig, source, seconds);
            Stance to = Stance.of(BASE, moved, seconds);
            assertAlike(from, to);
            feet[i] = to.lowestFoot();
            leans[i] = Math.toDegrees(to.line(Bone.PELVIS, Bone.HEAD).angle(new Vector3f(0, 1, 0)));
        }
        Arrays.sort(feet);
        Arrays.sort(leans);
        assertThat(leans[SAMPLES / 2]).as("the usual lean").isLessThan(30);
        assertThat(new double[] {feet[0], feet[SAMPLES / 2]})
                .as("the lower foot, at its lowest and as a rule")
                .containsExactly(new double[] {SOLE_METRES, SOLE_METRES}, within(FLOOR_TOLERANCE_METRES));
    }

    /** Limbs point the same way. The trunk's lines span several joints, and so depend a little on proportions. */
    private static void assertAlike(Stance from, Stance to) {
        assertThat(degreesApart(from, to, Bone.THIGH_R, Bone.THIGH_L))
                .as("hips")
                .isLessThan(15);
        assertThat(degreesApart(from, to, Bone.UPPERARM_R, Bone.UPPERARM_L))
                .as("shoulders")
                .isLessThan(10);
        assertThat(degreesApart(from, to, Bone.PELVIS, Bone.HEAD)).as("back").isLessThan(20);
        for (List<Bone> limb : LIMBS) {
            assertThat(degreesApart(from, to, limb.get(0), limb.get(1)))
                    .as("%s", limb)
                    .isLessThan(1);
            assertThat(degreesApart(from, to, limb.get(1), limb.get(2)))
                    .as("%s", limb)
                    .isLessThan(1);
        }
    }

    private static double degreesApart(Stance one, Stance other, Bone from, Bone to) {
        return Math.toDegrees(one.line(from, to).angle(other.line(from, to)));
    }
}
