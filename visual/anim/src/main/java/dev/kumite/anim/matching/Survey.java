package dev.kumite.anim.matching;

import dev.kumite.anim.matching.Course.Spot;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;
import java.util.Locale;
import org.joml.Vector3f;

/** Measures the features of each frame of a passage. */
final class Survey {
    /** A planted foot is no higher than this, and no faster than this plus a share of the body's own speed. */
    static final float PLANTED_METRES = 0.05f;

    private static final float PLANTED_SPEED = 0.3f;
    private static final float PLANTED_SHARE_OF_SPEED = 0.25f;

    /** A foot is planted if it seems so in most of the frames this near. */
    private static final int VOTING_FRAMES = 2;

    private static final float STANDING_SPEED = 0.15f;

    /** The indices of the paths: two ankles, the pelvis, two balls. The first three are a posture. */
    private static final int PELVIS = 2;

    private static final int BALLS = 3;

    private final Body body;
    private final Grounding ground;
    private final boolean loops;
    private final Vector3f[][] paths;
    private final boolean[][] seemsPlanted;

    Survey(Body body, Grounding ground, boolean loops) {
        this.body = body;
        this.ground = ground;
        this.loops = loops;
        paths = ground.paths(
                body.leg(0).ankle(),
                body.leg(1).ankle(),
                body.pelvis,
                body.leg(0).ball(),
                body.leg(1).ball());
        seemsPlanted = new boolean[Body.FEET][frames()];
        for (int foot = 0; foot < Body.FEET; foot++) {
            for (int frame = 0; frame < frames(); frame++) {
                seemsPlanted[foot][frame] = clearance(foot, frame) < PLANTED_METRES
                        && slide(foot, frame) < PLANTED_SPEED + PLANTED_SHARE_OF_SPEED * speed(frame);
            }
        }
    }

    /** A loop's last pose is its first, and is counted once. */
    int frames() {
        return loops ? ground.steps : ground.steps + 1;
    }

    /** Refuses a passage that goes nowhere while the foot that it stands on slides, as on a treadmill. */
    void requireFooting() {
        float[] slides = new float[frames()];
        float fastest = 0;
        for (int frame = 0; frame < frames(); frame++) {
            slides[frame] = slide(clearance(0, frame) < clearance(1, frame) ? 0 : 1, frame);
            fastest = Math.max(fastest, speed(frame));
        }
        Arrays.sort(slides);
        float usual = slides[slides.length / 2];
        if (usual > PLANTED_SPEED && fastest < Math.max(STANDING_SPEED, usual / 4)) {
            throw new ProblemException(String.format(
                    Locale.ROOT,
                    "it is made in place, so it needs a speed, and a turnRate if it turns; its feet suggest speed: %.1f",
                    usual));
        }
    }

    /** Returns how fast the character goes, in metres a second. */
    float speed(int frame) {
        Spot step = step(frame);
        return (float) Math.hypot(step.x(), step.z()) / ground.stepSeconds;
    }

    private boolean isPlanted(int foot, int frame) {
        int votes = 0;
        for (int near = frame - VOTING_FRAMES; near <= frame + VOTING_FRAMES; near++) {
            votes += seemsPlanted[foot][within(near)] ? 1 : 0;
        }
        return votes > VOTING_FRAMES;
    }

    void posture(int frame, float[] into, int at) {
        for (int path = 0; path <= PELVIS; path++) {
            Layout.put(paths[path][within(frame)], into, at + 3 * path);
        }
    }

    /** Returns a frame's row, with no scales. */
    float[] row(int frame) {
        float[] row = new float[Layout.SIZE];
        Spot here = ground.course.at(frame);
        for (int sample = 0; sample < Layout.FUTURE_SAMPLES; sample++) {
            Spot ahead = here.sees(ground.course.at(frame + framesIn(Layout.secondsAhead(sample))));
            Layout.putFuture(row, sample, ahead.x(), ahead.z(), ahead.heading());
        }
        for (int foot = 0; foot < Body.FEET; foot++) {
            Layout.put(paths[foot][frame], row, Layout.FOOT_POSITIONS + 3 * foot);
            Layout.put(velocity(foot, frame), row, Layout.FOOT_VELOCITIES + 3 * foot);
            row[Layout.CONTACTS + foot] = isPlanted(foot, frame) ? 1 : 0;
        }
        Layout.put(velocity(PELVIS, frame), row, Layout.HIP_VELOCITY);
        for (int sample = 0; sample < Layout.HISTORY_SAMPLES; sample++) {
            posture(frame - framesIn(Layout.secondsAgo(sample)), row, Layout.HISTORY + sample * Layout.POSTURE_SIZE);
        }
        return row;
    }

    private float clearance(int foot, int frame) {
        return body.leg(foot).clearance(paths[foot][frame], paths[BALLS + foot][frame]);
    }

    /** A foot rolls from heel to ball, so it slides only as fast as the slower of them. */
    private float slide(int foot, int frame) {
        return Math.min(
                velocity(foot, frame).length(), velocity(BALLS + foot, frame).length());
    }

    private Vector3f velocity(int path, int frame) {
        int from = Math.min(frame, ground.steps - 1);
        return step(frame)
                .toWorld(new Vector3f(paths[path][from + 1]))
                .sub(paths[path][from])
                .div(ground.stepSeconds);
    }

    private Spot step(int frame) {
        int from = Math.min(frame, ground.steps - 1);
        return ground.course.at(from).sees(ground.course.at(from + 1));
    }

    private int framesIn(float seconds) {
        return Math.round(seconds / ground.stepSeconds);
    }

    private int within(int frame) {
        return loops ? Math.floorMod(frame, ground.steps) : Math.max(0, Math.min(ground.steps, frame));
    }
}
