package dev.kumite.anim.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.Track;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClipMotionTest {
    static final Rig RIG = BodyType.BASE.rig();
    static final int PELVIS = RIG.joint(Bone.PELVIS);

    /** In one second the pelvis goes half a metre left, two ahead, and down from 1 to 0.8. */
    static final Animation STRIDE = new KeyedAnimation(
            RIG.skeleton(),
            List.of(new Track(
                    PELVIS, Track.Channel.TRANSLATION, Track.Interpolation.LINEAR, new float[] {0, 1}, new float[] {
                        0, 1, 0, 0.5f, 0.8f, 2
                    })));

    private final Parameters none = Descriptor.EMPTY.newParameters();
    private final Log log = new Log();
    private final Pose pose = RIG.skeleton().newPose();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 160})
    void eachEventIsRaisedOnceALoopWhateverTheStep(int steps) {
        ClipMotion motion =
                ClipMotion.loop(STRIDE).event("right", 0.6f).event("left", 0).rootMotion(PELVIS);

        IntStream.range(0, steps).forEach(step -> motion.advance(2.5f / steps, none, log));

        assertThat(log.lines).containsExactly("left", "right", "left", "right", "left");
        assertThat(log.z).isCloseTo(5, within(1e-3f));
        assertThat(motion.isFinished()).isFalse();
    }

    @Test
    void aClipPlayedOnceHoldsItsEnd() {
        ClipMotion motion = ClipMotion.once(STRIDE).event("done", 1);

        motion.advance(3, none, log);
        motion.advance(3, none, log);
        motion.sample(pose);

        assertThat(log.lines).containsExactly("done");
        assertThat(motion.isFinished()).isTrue();
        Poses.assertAt(pose, PELVIS, 0.5, 0.8, 2);
    }

    @Test
    void rootMotionLeavesThePoseInPlaceAndIsMirroredWithIt() {
        Descriptor descriptor = Descriptor.EMPTY.with("rate", 2);
        ClipMotion motion =
                ClipMotion.once(STRIDE).rootMotion(PELVIS).mirrored(RIG).atRate(descriptor.index("rate"));

        motion.advance(0.25f, descriptor.newParameters(), log);
        motion.sample(pose);

        Poses.assertAt(pose, PELVIS, 0, 0.9, 0);
        assertThat(List.of(log.x, log.z)).containsExactly(-0.25f, 1f);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 0.2", "4, 0.4", "12, 0.7", "20, 1", "99, 1"})
    void aStretchedClipMakesContactOnTheFirstActiveTick(float tick, float seconds) {
        assertThat(Stretch.seconds(tick, 4, 19, 0.4f, 1)).isCloseTo(seconds, within(1e-6f));
        assertThat(Stretch.seconds(tick, 0, 19, 0.4f, 1)).isCloseTo(Math.min(1, tick / 20), within(1e-6f));
    }

    @Test
    void aModelThatFacesAlongXStillGoesAheadWhenMirrored() {
        Skeleton.Builder builder = Skeleton.builder();
        builder.add(
                "root",
                Skeleton.NONE,
                new Vector3f(),
                new Quaternionf().rotationY((float) Math.PI / 2),
                new Vector3f(1));
        Skeleton base = RIG.skeleton();
        for (int joint = 1; joint < base.jointCount(); joint++) {
            builder.add(base.names().get(joint), base.parent(joint), pose.translation(joint, new Vector3f()));
        }
        Rig rig = Rig.of(builder.build());
        var stride = new KeyedAnimation(
                rig.skeleton(), List.of(track(PELVIS, Track.Channel.TRANSLATION, 0, 1, 0, 0.5f, 1, 2)));

        ClipMotion.once(stride).rootMotion(PELVIS).mirrored(rig).advance(1, none, log);

        assertThat(log.x).isCloseTo(2, within(1e-4f));
        assertThat(log.z).isCloseTo(0.5f, within(1e-4f));
    }

    @Test
    void rootMotionSurvivesAModelThatShrinksToNothing() {
        var vanish = new KeyedAnimation(RIG.skeleton(), List.of(track(0, Track.Channel.SCALE, 1, 1, 1, 0, 0, 0)));
        ClipMotion motion = ClipMotion.once(vanish).rootMotion(PELVIS);

        motion.advance(1, none, log);
        motion.sample(pose);

        Poses.assertAt(pose, PELVIS, 0, 0, 0);
    }

    private static Track track(int joint, Track.Channel channel, float... fromAndTo) {
        return new Track(joint, channel, Track.Interpolation.LINEAR, new float[] {0, 1}, fromAndTo);
    }
}
