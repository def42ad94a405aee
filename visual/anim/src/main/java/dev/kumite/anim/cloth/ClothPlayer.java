package dev.kumite.anim.cloth;

import static dev.kumite.anim.cloth.Simulation.STEPS_A_SECOND;
import static dev.kumite.anim.cloth.Simulation.STEP_SECONDS;

import dev.kumite.anim.ModelPose;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/**
 * Moves one character's cloth, in steps of 1/120 s whatever the frame rate. A teleport, a mirroring or an instant turn
 * takes the cloth along as it is. No method allocates. Not thread-safe.
 */
public final class ClothPlayer {
    private static final float LONGEST_FRAME_SECONDS = 0.1f;
    private static final float FADE_SECONDS = 0.4f;

    /** The share of a step that may be missing when it is taken, so that rounding cannot put it off for a frame. */
    private static final float ROUNDING = 1e-3f;

    private final Weave weave;
    private final Place place;
    private final Pulls pulls;
    private final Collider collider;
    private final Simulation simulation;
    private final Sway sway;
    private final Joints joints;
    private final Vector3f[] shown;
    private final Vector3f simulated = new Vector3f();

    /** The body in the last frame and in this one. */
    private Stance before;

    private Stance now;

    /** The body at the last step and at the one being taken. */
    private Stance stepped;

    private Stance next;

    private Detail detail = Detail.SIMULATED;
    private float floor;
    private boolean placed;
    private boolean simulating;

    /** How far the frame is past the last step, as a share of a step. */
    private float ahead;

    /** From 0 when off to 1 when on. */
    private float presence;

    /** From 0 when baked to 1 when simulated. */
    private float fineness;

    /** Makes one that is simulated, with the floor at 0. */
    public ClothPlayer(Cloth cloth) {
        weave = cloth.weave;
        place = new Place(weave.metresAUnit);
        pulls = new Pulls(weave);
        collider = new Collider(weave);
        simulation = new Simulation(weave, collider);
        sway = new Sway(cloth, collider);
        joints = new Joints(weave);
        shown = Points.of(weave.particles.length);
        before = new Stance(weave);
        now = new Stance(weave);
        stepped = new Stance(weave);
        next = new Stance(weave);
    }

    /** Returns the level that it is at, or is fading to. */
    public Detail detail() {
        return detail;
    }

    /** Fades to a level over 0.4 s. Before the first update, and after a reset, there is no fade. */
    public void setDetail(Detail detail) {
        this.detail = detail;
    }

    /** Sets the height of the floor in the world. Negative infinity is no floor. */
    public void setFloor(float worldY) {
        floor = worldY;
    }

    /** Forgets all motion, as after a seek. The next update finds the cloth hanging still. */
    public void reset() {
        placed = false;
    }

    /**
     * Moves the hanging joints of a pose, and any under them. A pose or transform that is not finite is left as it is, and
     * resets the cloth.
     *
     * @param pose this frame's animation, which must have been updated since the last call
     * @param toWorld from the model to a world whose y is up, in any unit; it may mirror
     * @param seconds since the last update, of which at most 0.1 counts. With none, as in hitstop, the cloth keeps its shape
     */
    public void update(ModelPose pose, Matrix4x3fc toWorld, float seconds) {
        if (pose.skeleton() != weave.skeleton) {
            throw new IllegalArgumentException("the pose is of another skeleton");
        }
        float elapsed = seconds > Points.TINY ? Math.min(seconds, LONGEST_FRAME_SECONDS) : 0;
        boolean running = placed && presence > 0;
        fade(elapsed);
        placed = true;
        if (presence == 0) {
            return;
        }
        if (!read(pose, toWorld, elapsed)) {
            reset();
            return;
        }
        if (running) {
            advance(elapsed);
        } else {
            start();
        }
        show(pose, elapsed > 0 && ahead < ROUNDING);
    }

    private void fade(float seconds) {
        float most = placed ? seconds / FADE_SECONDS : 1;
        if (detail != Detail.OFF) {
            fineness = toward(fineness, detail == Detail.SIMULATED ? 1 : 0, presence == 0 ? 1 : most);
        }
        presence = toward(presence, detail == Detail.OFF ? 0 : 1, most);
    }

    private boolean read(ModelPose pose, Matrix4x3fc toWorld, float seconds) {
        Stance spare = before;
        before = now;
        now = spare;
        return place.follow(toWorld, seconds) && now.read(pose, place.axes, place.over(floor));
    }

    private void start() {
        place.travel.zero();
        collider.forget();
        pulls.hold(0, -Pulls.GRAVITY, 0);
        sway.start(pulls);
        stepped.set(now);
        simulating = false;
        ahead = 0;
    }

    private void advance(float seconds) {
        simulating &= fineness > 0;
        if (place.snapped()) {
            before.turn(place.turn);
            stepped.turn(place.turn);
            simulation.turn(place.turn);
            sway.turn(place.turn);
        }
        if (seconds == 0) {
            stepped.shift(before, now);
            simulation.shift(before, now);
            return;
        }
        float steps = seconds * STEPS_A_SECOND;
        ahead += steps;
        while (ahead >= 1 - ROUNDING) {
            ahead = Math.max(0, ahead - 1);
            next.mix(before, now, Math.max(0, 1 - ahead / steps));
            step();
        }
    }

    private void step() {
        pulls.step(stepped, next, place.travel);
        sway.step(pulls);
        if (simulating) {
            simulation.step(stepped, next, pulls);
        }
        Stance spare = stepped;
        stepped = next;
        next = spare;
    }

    /** A frame that falls on a step shows particles that the step has already taken out of the body. */
    private void show(ModelPose pose, boolean onStep) {
        float seconds = ahead * STEP_SECONDS;
        if (fineness < 1 || !simulating) {
            sway.read(pose, place.axes, now, seconds, shown);
        }
        if (simulating) {
            mixInSimulation(seconds);
            if (fineness < 1 || !onStep) {
                collider.resolve(shown, now);
            }
        }
        if (fineness > 0 && !simulating) {
            simulation.start(shown);
            simulation.shift(now, stepped);
            simulating = true;
        }
        for (int i = 0; i < shown.length && presence < 1; i++) {
            shown[i].lerp(now.targets[i], 1 - eased(presence));
        }
        joints.write(shown, place.toModel, pose);
    }

    /** Carries each particle on from the last step to this frame, with its pins and by its own velocity. */
    private void mixInSimulation(float seconds) {
        float share = eased(fineness);
        for (int p = 0; p < weave.pieces.length; p++) {
            for (int i = weave.pieces[p].first(); i < weave.pieces[p].end(); i++) {
                if (weave.particles[i].isPin()) {
                    shown[i].set(now.targets[i]);
                } else {
                    simulation.points[i].add(now.anchors[p], simulated).sub(stepped.anchors[p]);
                    shown[i].lerp(simulated.fma(seconds, simulation.velocities[i]), share);
                }
            }
        }
    }

    private static float toward(float value, float goal, float most) {
        return goal > value ? Math.min(goal, value + most) : Math.max(goal, value - most);
    }

    private static float eased(float share) {
        return share * share * (3 - 2 * share);
    }
}
