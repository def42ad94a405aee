package dev.kumite.bench;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.internal.keys.Dial;
import dev.kumite.anim.internal.keys.Easing;
import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.anim.internal.keys.Keyframe;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.anim.matching.Database;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.MatchingPlayer;
import dev.kumite.anim.matching.Passage;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Rig;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Motion matching in 10,080 frames: a walk of one second at each of 6 speeds, 7 turn rates and 4 directions. */
@State(Scope.Thread)
public class Matching {
    static final int QUERIES = 512;

    /** The trajectory and the facing come first in a frame's features. */
    private static final int FUTURE_FLOATS = 16;

    private static final float LEAD_SECONDS = 0.2f;
    private static final float TICK_SECONDS = 1 / 60f;
    private static final Rig RIG = BodyType.BASE.rig();

    final Database database = walks();
    final MatchingPlayer player = new MatchingPlayer(Databases.of(database), MatchingPlayer.PARAMETERS);

    private final float[][] queries = new float[QUERIES][Database.FEATURES];
    private final int[] playing = new int[QUERIES];
    private final Parameters parameters = MatchingPlayer.PARAMETERS.newParameters();
    private final int heading = MatchingPlayer.PARAMETERS.index("heading");
    private final int[] velocity = indices("velocityX", "velocityZ");
    private final int[] wanted = indices("wantedX", "wantedZ", "wantedHeading");
    private final Pose pose = RIG.skeleton().newPose();
    private final SplittableRandom random = new SplittableRandom(1);
    private int next;

    /**
     * Every query is a change of mind, which is the hard case for pruning: the pose of the frame that is playing, and a future
     * that lies between those of two others.
     */
    public Matching() {
        float[] future = new float[Database.FEATURES];
        float[] other = new float[Database.FEATURES];
        for (int query = 0; query < QUERIES; query++) {
            playing[query] = random.nextInt(database.frameCount());
            database.features(playing[query], queries[query]);
            database.features(random.nextInt(database.frameCount()), future);
            database.features(random.nextInt(database.frameCount()), other);
            float share = random.nextFloat();
            for (int i = 0; i < FUTURE_FLOATS; i++) {
                queries[query][i] = future[i] + (other[i] - future[i]) * share;
            }
        }
    }

    /** Searches with pruning. */
    @Benchmark
    public int search() {
        next = (next + 1) % QUERIES;
        return database.nearest(queries[next], LEAD_SECONDS, playing[next]);
    }

    /** Costs every frame. */
    @Benchmark
    public int searchByBruteForce() {
        next = (next + 1) % QUERIES;
        return database.nearestByBruteForce(queries[next], LEAD_SECONDS);
    }

    /** Plays one tick of a character that changes its mind every second: a sixth of a search, blending, and locked feet. */
    @Benchmark
    public Pose matchedPose() {
        next = (next + 1) % 60;
        if (next == 1) {
            parameters.set(wanted[0], random.nextFloat(-1, 1));
            parameters.set(wanted[1], random.nextFloat(-1, 1));
            parameters.set(wanted[2], random.nextFloat(-1, 1));
        }
        ease(velocity[0], wanted[0]);
        ease(velocity[1], wanted[1]);
        ease(heading, wanted[2]);
        player.advance(TICK_SECONDS, parameters, Signals.NONE);
        player.sample(pose);
        return pose;
    }

    private void ease(int actual, int goal) {
        parameters.set(actual, parameters.get(actual) + (parameters.get(goal) - parameters.get(actual)) * 0.075f);
    }

    private static int[] indices(String... names) {
        return List.of(names).stream()
                .mapToInt(MatchingPlayer.PARAMETERS::index)
                .toArray();
    }

    private static Database walks() {
        Database.Builder walks = Database.builder("walks", RIG);
        for (int pace = 0; pace < 6; pace++) {
            for (int quarter = 0; quarter < 4; quarter++) {
                float speed = 0.3f * pace;
                float direction = quarter * (float) Math.PI / 2;
                Animation walk = walk(speed, direction);
                for (int turn = -3; turn <= 3; turn++) {
                    walks.add(new Passage("walk", walk)
                            .looping()
                            .inPlace(speed)
                            .direction(direction)
                            .turnRate(0.4f * turn));
                }
            }
        }
        return walks.build();
    }

    private static Animation walk(float speed, float direction) {
        float ahead = 25 * speed * (float) Math.cos(direction);
        float right = -25 * speed * (float) Math.sin(direction);
        return new Puppet(RIG)
                .animate(List.of(
                        key(0, ahead, right, 0),
                        key(0.25f, 0, 0, -8),
                        key(0.5f, -ahead, -right, 0),
                        key(0.75f, 0, 0, 8),
                        key(1, ahead, right, 0)));
    }

    /** Takes the left foot's place in centimetres, which the right's is opposite to. A negative lift is the right foot's. */
    private static Keyframe key(float seconds, float ahead, float right, float lift) {
        KeyPose pose = KeyPose.NEUTRAL
                .with(Dial.HIPS, 0, 86 + Math.abs(lift) / 2, 0)
                .with(Dial.LEFT_FOOT, ahead, Math.max(0.01f, lift), right - 12)
                .with(Dial.RIGHT_FOOT, -ahead, Math.max(0.01f, -lift), 12 - right);
        return new Keyframe(seconds, pose, Easing.LINEAR);
    }
}
