package dev.kumite.anim.matching;

import static dev.kumite.anim.matching.Stride.RIG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingPlayerTest {
    private static final Databases BOTH = Databases.of(Stride.database("upright", RIG, Stride.UPRIGHT))
            .with(Stride.database("guard", RIG, Stride.GUARD), Databases.ANY, "combat");

    @ParameterizedTest
    @CsvSource({"0, 0, stand", "1.1, 0, go 1.2", "2.4, 0, go 2.2", "1.2, 1.5, bend", "1.2, -1.5, bend (mirrored)"})
    void itPlaysWhatSuitsHowItMoves(float speed, float turnRate, String passage) {
        assertThat(new Actor(BOTH, Actor.BARE)
                        .go(30, 0, 0)
                        .go(200, speed, turnRate)
                        .passage())
                .isEqualTo(passage);
        assertThat(new Actor(BOTH, Actor.BARE)
                        .go(50, 2.2f, 0)
                        .go(200, speed, turnRate)
                        .passage())
                .isEqualTo(passage);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, stand", "0.5, 1.2, go 1.2", "1, 2.4, go 2.2"})
    void theIntentsOfThePlayerAndAnAiBlend(float share, float speed, String passage) {
        var actor = new Actor(BOTH, MatchingPlayer.PARAMETERS).set("aiZ", 2.4f).set("aiShare", share);

        assertThat(actor.go(60, 1.2f, 0).passage()).isEqualTo(passage);
        assertThat(actor.go(60, speed, 0).passage()).isEqualTo(passage);
    }

    @Test
    void aCharacterThatStopsDoesNotGoOnCreeping() {
        Databases slow = Databases.of(Database.builder("slow", RIG)
                .add(Stride.walk(0))
                .add(Stride.walk(0.12f))
                .build());
        var actor = new Actor(slow, Actor.BARE).go(60, 0.12f, 0);

        assertThat(actor.passage()).isEqualTo("go 0.12");
        assertThat(actor.go(20, 0, 0).passage()).isEqualTo("stand");
    }

    @Test
    void headingsBlendTheShorterWay() {
        var actor = new Actor(BOTH, MatchingPlayer.PARAMETERS)
                .set("heading", 3)
                .set("wantedHeading", 2.9f)
                .set("aiHeading", -2.9f)
                .set("aiShare", 0.5f);
        var steering = new Steering(MatchingPlayer.PARAMETERS, 1);
        float[] row = new float[Layout.SIZE];
        steering.start(actor.parameters);
        steering.foresee(actor.parameters, row);

        assertThat(Math.atan2(row[Layout.FACING + 6], row[Layout.FACING + 7])).isCloseTo(Math.PI - 3, within(0.01));
    }

    @Test
    void itSearchesEveryTenthOfASecond() {
        for (int stood = 1; stood <= 30; stood++) {
            var actor = new Actor(BOTH, Actor.BARE).go(stood, 0, 0);
            int waited = 0;
            while (actor.go(1, 2.2f, 0).passage().equals("stand") && waited < 60) {
                waited++;
            }
            assertThat(waited).as("after %d ticks", stood).isEqualTo(Math.floorMod(-stood, 6));
        }
    }

    @Test
    void aSteadyWalkPlaysOnAtTheRateThatCoversTheGround() {
        var actor = new Actor(BOTH, Actor.BARE).go(60, 1.5f, 0);
        for (int i = 0; i < 40; i++) {
            int before = actor.player.frame();
            assertThat(Math.floorMod(actor.go(4, 1.5f, 0).player.frame() - before, 60))
                    .isBetween(4, 6);
        }
        assertThat(actor.player.frame()).isEqualTo(actor.go(48, 1.5f, 0).player.frame());
    }

    @Test
    void theHistoryIsWhatWasPlayedAcrossAJump() {
        Reel stand = BOTH.get(0).reelOf(0);
        Reel walk = BOTH.get(0).reelOf(60);
        var history = new History();
        history.start(stand, 0);
        history.record(walk, 0.25f, 0.25f);
        float[] row = new float[Layout.SIZE];
        history.recall(row);

        int leftFootAhead = Layout.HISTORY + 2;
        assertThat(row[leftFootAhead + Layout.POSTURE_SIZE]).as("0.15 s ago").isCloseTo(0.18f, within(0.025f));
        assertThat(row[leftFootAhead + 3 * Layout.POSTURE_SIZE]).as("0.3 s ago").isCloseTo(0, within(1e-3f));
    }

    /** The two databases hold the hands over half a metre apart, which a cut would cross at 30 m/s. */
    @Test
    void switchingDatabasesDoesNotPopEvenInTheMiddleOfASwitch() {
        var actor = new Actor(BOTH, Actor.BARE).go(30, 0, 0);
        Vector3f low = actor.at(Bone.HAND_L);
        List<Vector3f> path = new ArrayList<>(List.of(low, low));
        for (int tick = 0; tick < 90; tick++) {
            path.add(actor.set("database", tick == 5 || tick == 6 ? 0 : 1)
                    .go(1, 0, 0)
                    .at(Bone.HAND_L));
        }

        assertThat(actor.at(Bone.HAND_L).distance(low)).isGreaterThan(0.5f);
        assertThat(actor.at(Bone.HAND_L)
                        .distance(new Actor(BOTH, Actor.BARE)
                                .set("database", 1)
                                .go(1, 0, 0)
                                .at(Bone.HAND_L)))
                .isLessThan(1e-3f);
        assertThat(worstBend(path)).isLessThan(0.06f);
    }

    @Test
    void switchingClipsBendsAFootsPathLittleMoreThanTheClipsDo() {
        var actor = new Actor(BOTH, Actor.BARE);
        var steady = new Actor(BOTH, Actor.BARE);
        var random = new SplittableRandom(3);
        List<Vector3f> path = new ArrayList<>();
        List<Vector3f> steadyPath = new ArrayList<>();
        int switches = 0;
        float wanted = 0;
        float speed = 0;
        for (int tick = 0; tick < 1200; tick++) {
            wanted = tick % 25 == 0 ? random.nextInt(3) * 1.1f : wanted;
            speed += (wanted - speed) * 0.15f;
            String before = actor.passage();
            path.add(actor.go(1, speed, 0).at(Bone.FOOT_L));
            steadyPath.add(steady.go(1, 2.2f, 0).at(Bone.FOOT_L));
            switches += actor.passage().equals(before) ? 0 : 1;
        }

        assertThat(switches).isGreaterThan(25);
        assertThat(worstBend(path)).isLessThan(2 * worstBend(steadyPath));
    }

    /** Returns the furthest that a point lies from where the two before it were leading. */
    private static float worstBend(List<Vector3f> path) {
        float worst = 0;
        for (int i = 2; i < path.size(); i++) {
            worst = Math.max(
                    worst,
                    new Vector3f(path.get(i))
                            .fma(-2, path.get(i - 1))
                            .add(path.get(i - 2))
                            .length());
        }
        return worst;
    }

    @ParameterizedTest
    @CsvSource({"BASE, 1, 0.7", "CHILD, 1, 0.4", "BASE, 2, 1.4"})
    void aPlantedFootStaysPutOnABodyOfAnySize(BodyType type, float scale, float speed) {
        Databases databases = Databases.of(Database.builder("walk", type.rig())
                .add(new Stride(type.rig(), Stride.UPRIGHT, 1.2f).passage())
                .build());
        for (boolean locks : new boolean[] {true, false}) {
            var actor = new Actor(databases, Actor.BARE);
            actor.scale = scale;
            actor.player.scaled(scale).lockingFeet(locks);
            do {
                actor.go(1, speed, 0.5f);
            } while (actor.player.frame() < 4 || actor.player.frame() > 5);
            Vector3f planted = actor.at(Bone.BALL_L);

            float slid = actor.go(25, speed, 0.5f).at(Bone.BALL_L).distance(planted);
            assertThat(slid).isBetween(locks ? 0 : 0.03f, locks ? 0.001f : 1);
        }
    }

    @Test
    void aModelInCentimetresWithZUpMovesTheSame() {
        Skeleton base = RIG.skeleton();
        Skeleton.Builder copy = Skeleton.builder();
        for (int joint = 0; joint < base.jointCount(); joint++) {
            Vector3f offset = base.newPose().translation(joint, new Vector3f());
            copy.add(base.names().get(joint), base.parent(joint), new Vector3f(offset.x, -offset.z, offset.y).mul(100));
        }
        Rig other = Rig.of(copy.build());
        Animation walk = new Stride(RIG, Stride.UPRIGHT, 1.2f);
        var plain = new Actor(
                Databases.of(Database.builder("a", RIG).add(Stride.walk(1.2f)).build()), Actor.BARE);
        Passage fitted = new Passage("walk", Retargeter.between(RIG, other).apply(walk))
                .looping()
                .inPlace(1.2f);
        var odd =
                new Actor(Databases.of(Database.builder("b", other).add(fitted).build()), Actor.BARE);
        odd.player.scaled(0.01f);
        int knee = RIG.joint(Bone.CALF_L);

        for (int tick = 0; tick < 90; tick++) {
            Vector3f expected = Poses.position(plain.go(1, 0.7f, 0.5f).pose(), knee);
            Vector3f found = Poses.position(odd.go(1, 0.7f, 0.5f).pose(), knee).div(100);
            assertThat(expected.distance(found.x, found.z, -found.y)).isLessThan(0.002f);
        }
    }

    /** The walk as a root-motion export has it: the joint above the pelvis does all the travelling and turning. */
    private record Carried(float heading) implements Animation {
        @Override
        public Skeleton skeleton() {
            return RIG.skeleton();
        }

        @Override
        public float duration() {
            return 3;
        }

        @Override
        public void sample(float seconds, Pose into) {
            new Stride(RIG, Stride.UPRIGHT, 1.2f).sample(seconds % 1, into);
            into.setRotation(0, new Quaternionf().rotationY(heading));
            into.setTranslation(0, new Vector3f(0, 0, 5 + 1.2f * seconds).rotateY(heading));
        }
    }

    @Test
    void theBodyStaysOnTheSpotInAJumpBetweenClipsWhoseRootsTravel() {
        Databases ways = Databases.of(Database.builder("north", RIG)
                        .add(new Passage("north", new Carried(0)))
                        .build())
                .with(
                        Database.builder("east", RIG)
                                .add(new Passage("east", new Carried(1.5f)))
                                .build(),
                        "east",
                        Databases.ANY);
        var actor = new Actor(ways, Actor.BARE);

        for (int tick = 0; tick < 120; tick++) {
            actor.set("database", tick / 30 % 2).go(1, 1.2f, 0);

            assertThat(actor.at(Bone.PELVIS).sub(actor.place).distance(0, 0.9f, 0))
                    .as("tick %d", tick)
                    .isLessThan(0.05f);
        }
    }

    /** Most BVH skeletons rest so. */
    @ParameterizedTest
    @CsvSource({"0", "-0.98"})
    void aRigThatRestsWithItsHipsAtTheOriginStandsOnTheFloorAndLocksItsFeet(float floorOfClip) {
        Skeleton base = RIG.skeleton();
        Skeleton.Builder sunk = Skeleton.builder();
        for (int joint = 0; joint < base.jointCount(); joint++) {
            Vector3f offset = base.newPose().translation(joint, new Vector3f());
            sunk.add(
                    base.names().get(joint),
                    base.parent(joint),
                    joint == RIG.joint(Bone.PELVIS) ? offset.zero() : offset);
        }
        Rig rig = Rig.of(sunk.build());
        Animation fitted = Retargeter.between(RIG, rig).apply(new Stride(RIG, Stride.UPRIGHT, 1.2f));
        Animation walk = new Animation() {
            @Override
            public Skeleton skeleton() {
                return rig.skeleton();
            }

            @Override
            public float duration() {
                return fitted.duration();
            }

            @Override
            public void sample(float seconds, Pose into) {
                fitted.sample(seconds, into);
                into.setTranslation(0, new Vector3f(0, floorOfClip, 0));
            }
        };
        var actor = new Actor(
                Databases.of(Database.builder("walk", rig)
                        .add(new Passage("walk", walk).looping().inPlace(1.2f))
                        .build()),
                Actor.BARE);
        do {
            actor.go(1, 0.7f, 0.5f);
        } while (actor.player.frame() < 4 || actor.player.frame() > 5);
        Vector3f planted = actor.at(Bone.BALL_L);

        assertThat(planted.y).isCloseTo(0.025f, within(0.01f));
        assertThat(actor.go(25, 0.7f, 0.5f).at(Bone.BALL_L).distance(planted)).isLessThan(0.001f);
    }

    @ParameterizedTest
    @CsvSource({"0.016667", "0"})
    void aFootThatLiftsAsTheCharacterSnapsRoundIsNotFlung(float seconds) {
        var lock = new FootLock();
        var ball = new Vector3f(0.12f, 0, -0.2f);
        lock.advance(Actor.TICK, ball, true, false);
        lock.carry((float) Math.PI, new Vector3f());
        lock.advance(seconds, ball, false, false);

        for (int tick = 0; tick < 30; tick++) {
            lock.advance(Actor.TICK, ball, false, false);

            assertThat(lock.offset.length()).as("tick %d", tick).isLessThan(0.35f);
        }
    }

    @Test
    void searchesKeepToEverySixthTickOverMinutes() {
        for (int stood = 1203; stood < 9000; stood += 1200) {
            var actor = new Actor(BOTH, Actor.BARE).go(stood, 0, 0);

            assertThat(actor.go(3, 2.2f, 0).passage())
                    .as("after %d ticks", stood)
                    .isEqualTo("stand");
            assertThat(actor.go(1, 2.2f, 0).passage())
                    .as("after %d ticks", stood)
                    .isNotEqualTo("stand");
        }
    }

    @Test
    void turningOnTheSpotTakesStepsAndEndsWithTheFeetUnderTheBody() {
        var actor = new Actor(BOTH, Actor.BARE).go(30, 0, 0);
        float floor = actor.at(Bone.BALL_L).y;
        float highest = floor;
        for (int tick = 0; tick < 90; tick++) {
            highest = Math.max(highest, actor.go(1, 0, 2).at(Bone.BALL_L).y);
            assertThat(Math.min(actor.at(Bone.BALL_L).y, actor.at(Bone.BALL_R).y))
                    .isCloseTo(floor, within(1e-3f));
        }

        assertThat(highest - floor).isGreaterThan(0.04f);
        Vector3f ankle = actor.go(120, 0, 0).at(Bone.FOOT_L).rotateY(-actor.heading);
        assertThat(ankle.distance(0.12f, 0.08f, 0)).isLessThan(0.05f);
    }

    @Test
    void aPassageThatRunsOutIsFollowedByAnother() {
        var once = new Passage("once", new Stride(RIG, Stride.UPRIGHT, 1.2f)).inPlace(1.2f);
        var actor =
                new Actor(Databases.of(Database.builder("short", RIG).add(once).build()), Actor.BARE);
        for (int tick = 0; tick < 300; tick++) {
            int before = actor.player.frame();
            assertThat(actor.go(2, 1.2f, 0).player.frame()).isNotEqualTo(before);
        }
    }

    @Test
    void aRestartForgetsEverything() {
        var used = new Actor(BOTH, Actor.BARE).go(40, 2, 1).set("database", 1).go(3, 0, 0);
        var fresh = new Actor(BOTH, Actor.BARE).set("database", 1);
        used.player.restart();
        used.heading = 0;
        used.place.zero();

        assertThat(used.go(20, 1.2f, 0).at(Bone.FOOT_L))
                .isEqualTo(fresh.go(20, 1.2f, 0).at(Bone.FOOT_L));
    }

    @Test
    void noParameterOrStepSpoilsThePose() {
        float[] wild = {0, 1, -1, 1e-30f, 1e30f, -Float.MAX_VALUE, Float.MAX_VALUE, Float.NaN, Float.POSITIVE_INFINITY};
        float[] steps = {0, Float.MIN_VALUE, Actor.TICK, 0.3f, 1e9f, Float.MAX_VALUE};
        var random = new SplittableRandom(5);
        var actor = new Actor(BOTH, MatchingPlayer.PARAMETERS);
        for (int i = 0; i < 3000; i++) {
            actor.parameters.set(
                    random.nextInt(MatchingPlayer.PARAMETERS.names().size()), wild[random.nextInt(wild.length)]);
            actor.player.advance(steps[random.nextInt(steps.length)], actor.parameters, Signals.NONE);

            assertThat(actor.at(Bone.BALL_R).length()).as("step %d", i).isLessThan(2);
        }
        actor.parameters.writeAll(new float[MatchingPlayer.PARAMETERS.names().size()]);
        assertThat(actor.set("wantedZ", 2.2f).go(60, 2.2f, 0).passage()).isEqualTo("go 2.2");
    }

    @Test
    void halfOfAGroupOfParametersIsRefused() {
        assertThatThrownBy(() -> new MatchingPlayer(BOTH, Actor.BARE.with("wantedX", 0)))
                .hasMessageContaining("wantedZ");
    }

    @Test
    void playingAllocatesNothing() {
        var player = new MatchingPlayer(BOTH, MatchingPlayer.PARAMETERS);
        Parameters parameters = MatchingPlayer.PARAMETERS.newParameters();
        Pose pose = RIG.skeleton().newPose();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int count = MatchingPlayer.PARAMETERS.names().size();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            player.restart();
            for (int tick = 0; tick < 1000; tick++) {
                parameters.set(tick % count, tick / 40 % 3);
                player.advance(Actor.TICK, parameters, Signals.NONE);
                player.sample(pose);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
