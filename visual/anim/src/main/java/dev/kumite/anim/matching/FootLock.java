package dev.kumite.anim.matching;

import org.joml.Vector3f;

/**
 * Works out how far one foot must be moved from where it is animated, so that its ball stays still in the world while it is planted.
 * A foot that is left too far behind takes a step of its own. Everything is seen from the character, in a {@link Body}'s space.
 */
final class FootLock {
    /** A foot that is this far from its animated place steps when the other is down. At the limit it is dragged. */
    private static final float STEP_METRES = 0.18f;

    private static final float MAX_METRES = 0.3f;

    /** A foot that has stood for so long tidies up a smaller miss. */
    private static final float SETTLE_SECONDS = 0.9f;

    private static final float SETTLE_METRES = 0.05f;

    private static final float STEP_SECONDS = 0.22f;
    private static final float SHORTEST_STEP_SECONDS = 0.001f;
    private static final float LIFT_A_METRE = 0.4f;

    /** How the miss of a foot in the air dies away, in radians a second. */
    private static final float STIFFNESS = 18;

    /** A foot that is still moving faster than this, as it may be after a jump, would be seen to stop dead, and is not yet held. */
    private static final float MAX_LANDING_SPEED = 1.5f;

    /** The fastest that the offset may change as a foot lifts. An instant turn in that very tick would fling the foot. */
    private static final float MAX_LIFTING_SPEED = STIFFNESS * STEP_METRES;

    private enum State {
        FREE,
        HELD,
        STEPPING
    }

    /** The answer. */
    final Vector3f offset = new Vector3f();

    private final Vector3f anchor = new Vector3f();

    /** Where the ball showed, and what the offset was, one step ago. */
    private final Vector3f lastShown = new Vector3f();

    private final Vector3f lastOffset = new Vector3f();
    private final Vector3f speed = new Vector3f();
    private final Vector3f drift = new Vector3f();
    private State state = State.FREE;
    private float age;
    private boolean hasShown;

    void clear() {
        offset.zero();
        hasShown = false;
        enter(State.FREE);
    }

    boolean isHeld() {
        return state == State.HELD;
    }

    /** Leaves the anchor behind as the character turns, and travels in its new axes. */
    void carry(float turned, Vector3f travelled) {
        anchor.rotateY(-turned).sub(travelled);
        lastShown.rotateY(-turned).sub(travelled);
    }

    void advance(float seconds, Vector3f ball, boolean planted, boolean mayStep) {
        age += seconds;
        lastOffset.set(offset);
        switch (state) {
            case FREE -> relax(seconds);
            case HELD -> hold(seconds, ball, planted, mayStep);
            case STEPPING -> step(ball);
        }
        float moved = hasShown ? drift.set(ball).add(offset).distance(lastShown) : 0;
        lastShown.set(ball).add(offset);
        hasShown = true;
        if (state == State.FREE && planted && moved <= MAX_LANDING_SPEED * seconds) {
            anchor.set(lastShown);
            enter(State.HELD);
        }
    }

    private void relax(float seconds) {
        float decay = (float) Math.exp(-STIFFNESS * seconds);
        drift.set(speed).fma(STIFFNESS, offset).mul(seconds);
        offset.add(drift).mul(decay);
        speed.fma(-STIFFNESS, drift).mul(decay);
    }

    private void hold(float seconds, Vector3f ball, boolean planted, boolean mayStep) {
        float miss = reachFor(ball);
        if (!planted) {
            enter(State.FREE);
            // The offset goes on changing as it was, so the foot sets off from rest.
            speed.set(offset).sub(lastOffset);
            speed.div(Math.max(Math.max(seconds, SHORTEST_STEP_SECONDS), speed.length() / MAX_LIFTING_SPEED));
        } else if (mayStep && miss > (age > SETTLE_SECONDS ? SETTLE_METRES : STEP_METRES)) {
            enter(State.STEPPING);
        }
    }

    private void step(Vector3f ball) {
        float share = Math.min(1, age / STEP_SECONDS);
        float miss = reachFor(ball);
        float arc = (float) Math.sin(Math.PI * share);
        offset.mul(1 - share * share * (3 - 2 * share)).y = LIFT_A_METRE * miss * arc * arc;
        if (share == 1) {
            enter(State.FREE);
        }
    }

    /** Points the offset at the anchor, which is dragged along if it is out of range, and returns how far that is. */
    private float reachFor(Vector3f ball) {
        float miss = offset.set(anchor.x - ball.x, 0, anchor.z - ball.z).length();
        if (miss > MAX_METRES) {
            anchor.set(ball).add(offset.mul(MAX_METRES / miss));
        }
        return Math.min(miss, MAX_METRES);
    }

    private void enter(State next) {
        state = next;
        age = 0;
        speed.zero();
    }
}
