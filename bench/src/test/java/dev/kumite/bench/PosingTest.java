package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.Vector3;
import dev.kumite.anim.Animation;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PosingTest {
    /** The two mix quaternions differently, which shows a little at the end of a long chain of joints. */
    private static final float TOLERANCE_METRES = 0.02f;

    @Test
    void bothBenchmarksArriveAtTheSamePoses() {
        var ours = new Posing();
        var theirs = new LibgdxPosing();
        for (int tick = 0; tick < 200; tick++) {
            ModelPose pose = ours.pose();
            ModelInstance instance = theirs.libgdxPose();
            for (int joint = 0; joint < Dances.JOINTS; joint++) {
                String name = pose.skeleton().names().get(joint);
                Vector3 there = instance.getNode(name).globalTransform.getTranslation(new Vector3());

                assertThat(pose.position(joint, new Vector3f()).distance(there.x, there.y, there.z))
                        .as("%s on tick %d", name, tick)
                        .isLessThan(TOLERANCE_METRES);
            }
        }
    }

    @Test
    void everyJointMovesInBothClips() {
        var dances = new Dances();
        Pose early = dances.skeleton.newPose();
        Pose late = dances.skeleton.newPose();

        assertThat(dances.skeleton.jointCount()).isEqualTo(67);
        for (Animation dance : List.of(dances.first, dances.second)) {
            dance.sample(0, early);
            dance.sample(0.3f, late);
            for (int joint = 0; joint < Dances.JOINTS; joint++) {
                assertThat(Math.abs(
                                early.rotation(joint, new Quaternionf()).dot(late.rotation(joint, new Quaternionf()))))
                        .isLessThan(0.9999f);
            }
        }
    }
}
