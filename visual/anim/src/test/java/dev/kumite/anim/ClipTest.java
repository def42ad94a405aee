package dev.kumite.anim;

import static dev.kumite.anim.Poses.assertAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.Track.Channel;
import dev.kumite.anim.Track.Interpolation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClipTest {
    private static final float[] TIMES = {1, 3};

    private final Skeleton arm = Poses.arm();
    private final Pose pose = arm.newPose();

    /** A third of a turn about z, whose second key is written as the opposite quaternion. */
    private final Animation swing = of(new Track(
            0, Channel.ROTATION, Interpolation.LINEAR, TIMES, new float[] {0, 0, 0, 1, 0, 0, -0.8660254f, -0.5f}));

    private Animation of(Track track) {
        return new KeyedAnimation(arm, List.of(track));
    }

    @ParameterizedTest
    @CsvSource({"STEP, 0, 2", "STEP, 2.9, 2", "STEP, 3, 6", "LINEAR, 0, 2", "LINEAR, 1.5, 3", "LINEAR, 9, 6"})
    void keysAreHeldOrJoinedAndClampedAtTheEnds(Interpolation interpolation, float seconds, float value) {
        of(new Track(0, Channel.MORPH, interpolation, TIMES, new float[] {2, 6}))
                .sample(seconds, pose);

        assertThat(pose.morph(0)).isEqualTo(value);
    }

    @Test
    void aSplineWithTheTangentsOfACubeIsThatCube() {
        of(new Track(0, Channel.MORPH, Interpolation.CUBIC, TIMES, new float[] {99, 1, 3, 27, 27, 99}))
                .sample(1.5f, pose);

        assertThat(pose.morph(0)).isEqualTo(1.5f * 1.5f * 1.5f);
    }

    @Test
    void rotationsTurnAtAnEvenSpeed() {
        swing.sample(1.5f, pose);

        assertAt(pose, 1, Math.sqrt(3) / 2, 0.5, 0);
    }

    @Test
    void bakingReportsItsWorstErrorWhichFallsAsItsRateRises() {
        Clip clip = Clip.bake(swing);
        clip.sample(2.5f, pose);

        assertAt(pose, 2, 0, 2, 0);
        assertThat(clip.worstError(swing)).isLessThan(1e-4f);
        assertThat(Clip.bake(swing, 0.6f).worstError(swing)).isGreaterThan(0.05f);
    }

    @Test
    void theWorstErrorIncludesThatOfMixingRotationsAlongTheChord() {
        Animation turn = of(new Track(
                0, Channel.ROTATION, Interpolation.LINEAR, new float[] {0, 1}, new float[] {0, 0, 0, 1, 0, 0, 0.8f, 0.6f
                }));

        assertThat(Clip.bake(turn, 1).worstError(turn)).isGreaterThan(0.04f);
    }

    @ParameterizedTest
    @ValueSource(floats = {-1, 0, 7, Float.NaN, Float.POSITIVE_INFINITY})
    void aClipOfOnePoseGivesItAtAnyTime(float seconds) {
        Clip.bake(Poses.still(Poses.turned(arm, 0, 90))).sample(seconds, pose);

        assertAt(pose, 2, 0, 2, 0);
    }

    @Test
    void badKeysAreRefused() {
        assertThatThrownBy(() -> new Track(0, Channel.SCALE, Interpolation.LINEAR, TIMES, new float[3]))
                .hasMessageStartingWith("a track has 2 times and 3 numbers");
        assertThatThrownBy(() -> new Track(0, Channel.MORPH, Interpolation.LINEAR, new float[] {2, 1}, TIMES))
                .hasMessageContaining("never go back");
        assertThatThrownBy(() ->
                        Clip.bake(of(new Track(0, Channel.MORPH, Interpolation.STEP, new float[] {0, 1e9f}, TIMES))))
                .hasMessageContaining("too large to bake");
    }

    @Test
    void keysThatWouldOverflowAJointsPlaceAreRefused() {
        List<Track> swelling = List.of(
                new Track(
                        0, Track.Channel.SCALE, Track.Interpolation.STEP, new float[] {0}, new float[] {1, -1e12f, 1}),
                new Track(1, Track.Channel.TRANSLATION, Track.Interpolation.STEP, new float[] {0}, new float[] {
                    0, 1e12f, 0
                }));

        assertThatThrownBy(() -> new KeyedAnimation(Poses.arm(), swelling))
                .hasMessageContainingAll("\"elbow\"", "too far out");
    }
}
