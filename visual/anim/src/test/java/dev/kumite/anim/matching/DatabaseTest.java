package dev.kumite.anim.matching;

import static dev.kumite.anim.matching.Stride.RIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.BodyType;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DatabaseTest {
    private static final Animation WALK = new Stride(RIG, Stride.UPRIGHT, 1.2f);
    private static final int SECOND_AHEAD = Layout.TRAJECTORY + 6;

    /** The walk, carried along a straight line as a capture would be, on a floor that is not at 0. */
    private record Captured(float heading, float duration) implements Animation {
        @Override
        public Skeleton skeleton() {
            return RIG.skeleton();
        }

        @Override
        public void sample(float seconds, Pose into) {
            WALK.sample(seconds % 1, into);
            into.setRotation(0, new Quaternionf().rotationY(heading));
            into.setTranslation(0, new Vector3f(3, 0.2f, 1.2f * seconds).rotateY(heading));
        }
    }

    private static Database of(Passage passage) {
        return Database.builder("one", RIG).add(passage).build();
    }

    /** Returns a frame's features in metres and seconds. */
    private static float[] plain(Database database, int frame) {
        float[] row = new float[Database.FEATURES];
        database.features(frame, row);
        float[] scales = Layout.scales(Map.of());
        IntStream.range(0, row.length).forEach(i -> row[i] /= scales[i]);
        return row;
    }

    private static float way(float metres) {
        return metres * Layout.stretch(metres);
    }

    private static float[] part(float[] row, int from, int length) {
        return Arrays.copyOfRange(row, from, from + length);
    }

    @Test
    void aFrameHasEveryFeature() {
        Database walk = of(Stride.walk(1.2f));
        float[] row = plain(walk, 15);

        assertThat(walk.frameCount()).isEqualTo(60);
        assertThat(part(row, Layout.TRAJECTORY, 8))
                .containsExactly(
                        new float[] {0, way(0.24f), 0, way(0.48f), 0, way(0.84f), 0, way(1.2f)}, within(0.01f));
        assertThat(part(row, Layout.FACING, 2)).containsExactly(0, 1);
        assertThat(part(row, Layout.FOOT_POSITIONS, 3)).containsExactly(new float[] {0.12f, 0.08f, 0}, within(0.01f));
        assertThat(part(row, Layout.FOOT_VELOCITIES, 6))
                .containsExactly(new float[] {0, 0, 0, 0, 0, 3.6f}, within(0.15f));
        assertThat(part(row, Layout.HIP_VELOCITY, 3)).containsExactly(new float[] {0, 0, 1.2f}, within(0.01f));
        assertThat(part(row, Layout.CONTACTS, 2)).containsExactly(1, 0);
        assertThat(part(row, Layout.HISTORY + 7 * Layout.POSTURE_SIZE, 6))
                .as("the feet 0.6 s ago, in the last round")
                .containsExactly(part(plain(walk, 15 - 36 + 60), Layout.FOOT_POSITIONS, 6), within(1e-5f));
    }

    @Test
    void aCaptureHasTheFeaturesOfTheSameWalkMadeInPlaceWhereverItGoes() {
        for (float heading : new float[] {0, 2, (float) Math.PI}) {
            assertThat(plain(of(new Passage("captured", new Captured(heading, 3))), 75))
                    .containsExactly(plain(of(Stride.walk(1.2f)), 15), within(0.01f));
        }
    }

    @Test
    void aLoopCutFromACaptureGoesOnPastItsEnd() {
        Database loop =
                of(new Passage("captured", new Captured(1, 3)).from(1).to(2).looping());

        assertThat(plain(loop, 59)).containsExactly(plain(of(Stride.walk(1.2f)), 59), within(0.01f));
    }

    @Test
    void aMirrorImageTurnsAndSidestepsTheOtherWayOnTheOtherFoot() {
        Database both = of(Stride.walk(1.2f).turnRate(0.3f).direction(0.1f).andMirrored());
        float[] left = plain(both, 15);
        float[] right = plain(both, 75);

        assertThat(both.passageOf(75)).isEqualTo("go 1.2 (mirrored)");
        assertThat(left[SECOND_AHEAD])
                .isCloseTo(0.296f * Layout.stretch(1.2f), within(0.005f))
                .isEqualTo(-right[SECOND_AHEAD]);
        assertThat(part(right, Layout.CONTACTS, 2)).containsExactly(0, 1);
    }

    @Test
    void aStopSlowsEvenlyAndStaysStopped() {
        Database stop = of(new Passage("stop", WALK).inPlace(1.2f).endSpeed(0));

        assertThat(plain(stop, 0)[SECOND_AHEAD + 1]).isCloseTo(way(0.6f), within(0.005f));
        assertThat(plain(stop, 60)[SECOND_AHEAD + 1]).isCloseTo(0, within(way(0.02f)));
    }

    @Test
    void aChildHasTheFeaturesOfTheBaseBody() {
        var child = BodyType.CHILD.rig();
        Database small = Database.builder("small", child)
                .add(new Stride(child, Stride.UPRIGHT, 1.2f).passage())
                .build();

        assertThat(plain(small, 15)).containsExactly(plain(of(Stride.walk(1.2f)), 15), within(0.05f));
    }

    @Test
    void weightsAndPenaltiesDecideBetweenTwoMisses() {
        float[] query = new float[Database.FEATURES];
        for (float weight : new float[] {0.001f, 100}) {
            Database two = Database.builder("two", RIG)
                    .weight(Feature.TRAJECTORY, weight)
                    .add(Stride.walk(0))
                    .add(Stride.walk(1.2f))
                    .build();
            two.features(75, query);
            Arrays.fill(query, Layout.TRAJECTORY, Layout.FACING, 0);

            assertThat(two.passageOf(two.nearest(query, 0, Database.NONE))).isEqualTo(weight > 1 ? "stand" : "go 1.2");
        }
        Database twins = Database.builder("twins", RIG)
                .add(Stride.walk(1.2f).penalty(0.01f))
                .add(Stride.walk(1.2f))
                .build();
        twins.features(15, query);
        assertThat(twins.nearest(query, 0, 15)).isEqualTo(75);
    }

    @Test
    void aClipMustSayRightlyWhetherItIsMadeInPlace() {
        Database.Builder builder = Database.builder("empty", RIG);

        assertThatThrownBy(() -> builder.add(new Passage("walk", WALK)))
                .hasMessageContaining("its feet suggest speed: 1.2");
        assertThatThrownBy(() -> builder.add(new Passage("walk", new Captured(0, 2)).inPlace(1)))
                .hasMessageContaining("leave its speed out");
        assertThatThrownBy(() -> builder.add(new Passage("long", new Captured(0, 1000)).andMirrored()))
                .hasMessageContaining("at most 54000 frames");
        assertThatThrownBy(builder::build).hasMessageContaining("needs at least one clip");
    }

    @Test
    void aSinglePoseIsEnoughToStandIn() {
        var actor = new Actor(
                Databases.of(of(new Passage("rest", Poses.still(RIG.skeleton().newPose())))), Actor.BARE);

        Poses.assertAt(actor.go(30, 0, 0).pose(), 1, 0, 0.98, 0);
    }

    @Test
    void theDatabaseThatNamesMostIsChosen() {
        Databases all = Databases.of(named("hall"), "lobby", Databases.ANY)
                .with(named("guard"), Databases.ANY, "combat")
                .with(named("hall guard"), "lobby", "combat");

        assertThat(all.choose("lobby", "relaxed")).isEqualTo(all.index("hall"));
        assertThat(all.choose("lobby", "combat")).isEqualTo(all.index("hall guard"));
        assertThat(all.choose("story", "combat")).isEqualTo(all.index("guard"));
        assertThatThrownBy(() -> all.choose("story", "relaxed")).hasMessageContaining("add one that names neither");
        assertThat(all.with(named("rest"), Databases.ANY, Databases.ANY).choose("story", "relaxed"))
                .isEqualTo(3);
        assertThatThrownBy(() -> all.index("gaurd")).hasMessageContaining("guard");
    }

    private static Database named(String name) {
        return Database.builder(name, RIG).add(Stride.walk(0).to(0.1f)).build();
    }
}
