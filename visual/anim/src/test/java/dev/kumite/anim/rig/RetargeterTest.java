package dev.kumite.anim.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.Skeleton;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RetargeterTest {
    private static final Rig BASE = BodyType.BASE.rig();

    private static Pose contorted() {
        var random = new Random(1);
        Pose pose = BASE.skeleton().newPose();
        for (int joint = 1; joint < BASE.skeleton().jointCount(); joint++) {
            pose.setRotation(
                    joint, new Quaternionf().rotationXYZ(random.nextFloat(), random.nextFloat(), random.nextFloat()));
        }
        pose.setTranslation(BASE.joint(Bone.PELVIS), new Vector3f(0.3f, 0.7f, 1));
        return pose;
    }

    /** Returns the base body as another tool might export it: z up, in centimetres, arms down, every joint's axes turned. */
    private static Skeleton exported(JointMap names, String prefix) {
        Pose pose = BASE.skeleton().newPose();
        pose.setRotation(0, new Quaternionf().rotationX((float) Math.PI / 2));
        pose.setRotation(BASE.joint(Bone.UPPERARM_L), new Quaternionf().rotationZ(-0.8f));
        pose.setRotation(BASE.joint(Bone.UPPERARM_R), new Quaternionf().rotationZ(0.8f));
        Skeleton.Builder builder = Skeleton.builder();
        for (int joint = 0; joint < BASE.skeleton().jointCount(); joint++) {
            int parent = BASE.skeleton().parent(joint);
            Quaternionf back = parent < 0 ? new Quaternionf() : axesOf(parent).conjugate();
            Vector3f offset = Poses.position(pose, joint)
                    .sub(Poses.position(pose, parent))
                    .mul(100)
                    .rotate(back);
            String name = prefix + names.nameOf(BASE.skeleton().names().get(joint));
            builder.add(name, parent, offset, back.mul(axesOf(joint)), new Vector3f(1));
        }
        return builder.build();
    }

    private static Quaternionf axesOf(int joint) {
        return new Quaternionf().rotationXYZ(joint, 2f * joint, 1);
    }

    @ParameterizedTest
    @EnumSource(BodyType.class)
    void everyBodyTypeStandsOnTheFloorAndSurvivesARoundTrip(BodyType type) {
        Pose pose = type.rig().skeleton().newPose();
        Retargeter retargeter = Retargeter.between(BASE, type.rig());

        retargeter.apply(BASE.skeleton().newPose(), pose);

        assertThat(Poses.position(pose, type.rig().joint(Bone.BALL_L)).y).isBetween(0.01f, 0.035f);
        assertThat(Poses.position(pose, type.rig().joint(Bone.HEAD)).y / type.height())
                .isBetween(0.85f, 0.9f);
        assertThat(retargeter.roundTripError(Poses.still(contorted()))).isLessThan(1e-4f);
    }

    @Test
    void aRigWithOtherAxesUnitsAndRestPoseTakesTheSamePose() {
        Rig rig = Rig.of(exported(JointMap.MIXAMO, "mixamorig:"));
        Pose pose = rig.skeleton().newPose();

        Retargeter.between(BASE, rig).apply(contorted(), pose);

        for (int joint = 1; joint < BASE.skeleton().jointCount(); joint++) {
            Vector3f found =
                    rig.toStandard().transform(Poses.position(pose, joint)).div(100);
            Poses.assertAt(contorted(), joint, found.x, found.y, found.z);
        }
    }

    @Test
    void eachFamilyOfNamesIsRecognised() {
        assertThat(List.of(JointMap.MIXAMO, JointMap.UNREAL))
                .allMatch(map -> JointMap.bestFor(exported(map, "")) == map);
    }

    @Test
    void aMirrorSwapsLeftAndRight() {
        Pose pose = contorted();

        Retargeter.mirror(BASE).apply(pose, pose);

        Vector3f left = Poses.position(contorted(), BASE.skeleton().joint("index_03_l"));
        Poses.assertAt(pose, BASE.skeleton().joint("index_03_r"), -left.x, left.y, left.z);
    }

    @ParameterizedTest
    @CsvSource({"1.0, true", "1.01, false"})
    void aRoundTripMayMoveAJointOneCentimetre(float centimetres, boolean passes) {
        Pose stretched = BASE.skeleton().newPose();
        int head = BASE.joint(Bone.HEAD);
        stretched.setTranslation(
                head, stretched.translation(head, new Vector3f()).add(0, centimetres / 100, 0));

        assertThat(Retargeter.between(BASE, BodyType.CHILD.rig()).survivesRoundTrip(Poses.still(stretched)))
                .isEqualTo(passes);
    }

    @Test
    void missingAndMisplacedJointsAreNamed() {
        assertThatThrownBy(() -> Rig.of(BASE.skeleton(), JointMap.UNREAL.with("calf_r", "shin")))
                .hasMessage("the skeleton lacks joints that a body needs: calf_r (looked for as \"shin\")");
        assertThatThrownBy(() -> Rig.of(BASE.skeleton(), JointMap.UNREAL.with("hand_l", "head")))
                .hasMessageStartingWith("the joint for hand_l must hang from the one for lowerarm_l");
    }

    /** Returns the base body with a blink, a tail of two joints, and a wing of two on each side. */
    private static Rig winged() {
        Skeleton base = BASE.skeleton();
        Skeleton.Builder body = Skeleton.builder();
        for (int joint = 0; joint < base.jointCount(); joint++) {
            body.add(base.names().get(joint), base.parent(joint), base.newPose().translation(joint, new Vector3f()));
        }
        var back = new Vector3f(0, 0, -0.3f);
        body.add("tail_tip", body.add("tail", BASE.joint(Bone.PELVIS), back), back);
        for (Side side : Side.values()) {
            var out = new Vector3f(0.2f * side.sign(), 0, -0.1f);
            int wing = body.add("wing" + side.suffix, BASE.joint(Bone.SPINE_03), out);
            body.add("wing_tip" + side.suffix, wing, out);
        }
        body.addMorph("blink", 0);
        return Rig.of(body.build());
    }

    @Test
    void aMirrorKeepsTheFaceAndMovesJointsThatNoMapNames() {
        Rig rig = winged();
        Skeleton body = rig.skeleton();
        Pose pose = body.newPose();
        pose.setMorph(0, 0.75f);
        pose.setRotation(body.joint("root"), new Quaternionf().rotationY(0.4f));
        pose.setRotation(body.joint("tail"), new Quaternionf().rotationY(0.7f));
        pose.setRotation(body.joint("wing_l"), new Quaternionf().rotationZ(1));
        Vector3f tail = Poses.position(pose, body.joint("tail_tip"));
        Vector3f wing = Poses.position(pose, body.joint("wing_tip_l"));

        Retargeter.mirror(rig).apply(pose, pose);

        Poses.assertAt(pose, body.joint("tail_tip"), -tail.x, tail.y, tail.z);
        Poses.assertAt(pose, body.joint("wing_tip_r"), -wing.x, wing.y, wing.z);
        assertThat(pose.morph(0)).isEqualTo(0.75f);
    }

    @Test
    void aJointThatAClipHidesByScalingItToNothingSpoilsNoOther() {
        Pose pose = contorted();
        pose.setScale(BASE.joint(Bone.HAND_L), new Vector3f());
        Pose child = BodyType.CHILD.rig().skeleton().newPose();

        Retargeter.between(BASE, BodyType.CHILD.rig()).apply(pose, child);

        assertThat(Poses.position(child, BASE.skeleton().joint("index_03_l")).isFinite())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mixamorig:", "mixamorig", "mixamorig_", "mixamorig12"})
    void mixamoNamesAreFoundHoweverAConverterWroteTheirPrefix(String prefix) {
        assertThat(Rig.of(exported(JointMap.MIXAMO, prefix)).joint(Bone.HEAD)).isEqualTo(BASE.joint(Bone.HEAD));
    }
}
