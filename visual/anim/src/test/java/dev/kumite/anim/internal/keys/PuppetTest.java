package dev.kumite.anim.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Animation;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuppetTest {
    private static final Rig BASE = BodyType.BASE.rig();
    private static final KeyPose STANCE = KeyPose.NEUTRAL
            .with(Dial.HIPS, 0, 84, 0)
            .with(Dial.LEFT_FOOT, 24, 0, -10)
            .with(Dial.RIGHT_FOOT, -28, 0, 10);

    private static Animation between(Rig rig, KeyPose first, KeyPose last) {
        return new Puppet(rig)
                .animate(List.of(new Keyframe(0, first, Easing.LINEAR), new Keyframe(1, last, Easing.LINEAR)));
    }

    private static Vector3f find(Rig rig, Animation animation, float seconds, Bone bone) {
        Pose pose = rig.skeleton().newPose();
        animation.sample(seconds, pose);
        return new ModelPose(rig.skeleton()).update(pose).position(rig.joint(bone), new Vector3f());
    }

    private static Vector3f find(KeyPose key, Bone bone) {
        return find(BASE, between(BASE, key, key), 0, bone);
    }

    @Test
    void handsFeetAndHipsGoWhereTheyArePut() {
        KeyPose key =
                STANCE.with(Dial.RIGHT_HAND, 40, 10, -5).with(Dial.TWIST, -40).with(Dial.LEAN, 20);

        assertThat(find(key, Bone.PELVIS).distance(0, 0.84f, 0)).isLessThan(1e-3f);
        assertThat(find(key, Bone.FOOT_L).distance(0.1f, 0.08f, 0.24f)).isLessThan(1e-3f);
        assertThat(find(key, Bone.HAND_R).sub(find(key, Bone.UPPERARM_R)).distance(0.05f, 0.1f, 0.4f))
                .isLessThan(1e-3f);
        assertThat(find(key, Bone.UPPERARM_R).z).isGreaterThan(find(key, Bone.UPPERARM_L).z + 0.15f);
        assertThat(find(key, Bone.LOWERARM_R).y).isLessThan(find(key, Bone.UPPERARM_R).y);
    }

    @ParameterizedTest
    @EnumSource(BodyType.class)
    void onEveryBodyAFootStaysPutOrStepsWhileTheHipsMove(BodyType type) {
        Rig rig = type.rig();
        Animation lunge = between(rig, STANCE, STANCE.with(Dial.HIPS, 14, 72, 0).with(Dial.LEFT_FOOT, 50, 0, -10));
        float ankle = new ModelPose(rig.skeleton()).position(rig.joint(Bone.FOOT_R), new Vector3f()).y;

        assertThat(find(rig, lunge, 0.5f, Bone.FOOT_R).distance(find(rig, lunge, 0, Bone.FOOT_R)))
                .isLessThan(1e-3f);
        assertThat(find(rig, lunge, 0.5f, Bone.FOOT_R).y).isCloseTo(ankle, within(1e-3f));
        assertThat(find(rig, lunge, 0.5f, Bone.FOOT_L).y).isGreaterThan(ankle + 0.03f);
    }

    @Test
    void aFlipTurnsTheBodyAboutItsHips() {
        KeyPose over = STANCE.with(Dial.FLIP, 180);

        assertThat(find(over, Bone.PELVIS).y).isCloseTo(0.84f, within(1e-3f));
        assertThat(find(over, Bone.HEAD).y).isLessThan(0.3f);
    }

    @Test
    void keysMustComeInOrder() {
        var key = new Keyframe(0, STANCE, Easing.SMOOTH);

        assertThatIllegalArgumentException().isThrownBy(() -> new Puppet(BASE).animate(List.of(key, key)));
        assertThatIllegalArgumentException().isThrownBy(() -> new Puppet(BASE).animate(List.of()));
    }
}
