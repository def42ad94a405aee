package dev.kumite.anim.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final Rig RIG = BodyType.BASE.rig();

    private final Layers layers = new Layers(RIG);

    /** Turns every joint about y. */
    private static void twist(Pose pose, float degrees) {
        for (int joint = 0; joint < RIG.skeleton().jointCount(); joint++) {
            pose.setRotation(joint, new Quaternionf().rotationY((float) Math.toRadians(degrees)));
        }
    }

    private List<Long> twistsOf(Bone... bones) {
        Pose pose = layers.evaluate();
        return Stream.of(bones)
                .map(bone -> pose.rotation(RIG.joint(bone), new Quaternionf()))
                .map(rotation -> Math.round(Math.toDegrees(2 * Math.atan(rotation.y / rotation.w))))
                .toList();
    }

    @Test
    void eachSlotTakesOverItsOwnJoints() {
        twist(layers.begin(), 1);
        twist(layers.action(Layers.Slot.HANDS).show(1), 4);
        twist(layers.action(Layers.Slot.UPPER).show(1), 3);
        assertThat(twistsOf(Bone.CALF_L, Bone.HEAD, Bone.HAND_R)).containsExactly(1L, 3L, 4L);

        twist(layers.action(Layers.Slot.FULL_BODY).show(1), 2);
        assertThat(twistsOf(Bone.CALF_L, Bone.HEAD, Bone.HAND_R)).containsExactly(2L, 3L, 4L);

        twist(layers.action(Layers.Slot.LOWER).show(0.5f), 8);
        assertThat(twistsOf(Bone.PELVIS, Bone.HEAD, Bone.HAND_R)).containsExactly(5L, 3L, 4L);
    }

    @Test
    void aReactionHidesTheActionAndTheStanceAndAdditivesAddToIt() {
        twist(layers.neutralStance(), 5);
        twist(layers.begin(), 1);
        twist(layers.additive(Layers.Additive.DAMAGE).show(0.5f), 4);
        twist(layers.stance().show(1), 15);
        twist(layers.hitReaction().show(1), 30);
        twist(layers.action(Layers.Slot.FULL_BODY).show(1), 70);
        assertThat(twistsOf(Bone.HEAD)).containsExactly(30L + 10 + 2);

        layers.begin();
        assertThat(twistsOf(Bone.HEAD)).containsExactly(0L);
    }

    @Test
    void feetAndHandsReachTheirGoalsOverAnyReactionWithKneesForwardAndElbowsBack() {
        layers.begin();
        layers.hitReaction().show(1).setTranslation(RIG.joint(Bone.PELVIS), new Vector3f(0, 0.6f, 0));
        layers.ik().foot(Side.LEFT).set(new Vector3f(0.1f, 0.08f, 0), 1);
        layers.ik().hand(Side.RIGHT).set(new Vector3f(-0.5f, 1.07f, 0), 1);
        Pose pose = layers.evaluate();

        Poses.assertAt(pose, RIG.joint(Bone.FOOT_L), 0.1, 0.08, 0);
        Poses.assertAt(pose, RIG.joint(Bone.HAND_R), -0.5, 1.07, 0);
        assertThat(Poses.position(pose, RIG.joint(Bone.CALF_L)).z).isGreaterThan(0.3f);
        assertThat(Poses.position(pose, RIG.joint(Bone.LOWERARM_R)).z).isLessThan(-0.2f);
    }

    @Test
    void theTrunkFacesTheOpponentUnlessMovementIsFreeAndTheHeadLooksEitherWay() {
        layers.begin();
        layers.ik().opponent().set(new Vector3f(100, 5, 0), 1);
        layers.ik().look().set(new Vector3f(1000, 1.58f, 0), 1);
        assertThat(twistsOf(Bone.SPINE_01, Bone.HEAD)).containsExactly(45L, 45L);

        layers.ik().setFreeMovement(true);
        assertThat(twistsOf(Bone.SPINE_01, Bone.HEAD)).containsExactly(0L, 70L);
    }
}
