package dev.kumite.anim.matching;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import java.util.List;
import org.joml.Vector3f;

/** Reads how a character moves and how it is meant to, and foresees its next second. Lengths are in a {@link Body}'s space. */
final class Steering {
    static final List<String> ACTUAL = List.of("velocityX", "velocityZ", "heading");
    static final List<String> WANTED = List.of("wantedX", "wantedZ", "wantedHeading", "wantedTurnRate");
    static final List<String> AI = List.of("aiX", "aiZ", "aiHeading", "aiTurnRate", "aiShare");

    private static final int X = 0;
    private static final int Z = 1;
    private static final int HEADING = 2;
    private static final int TURN_RATE = 3;
    private static final int SHARE = 4;

    private static final float STEP_SECONDS = 0.05f;
    private static final float TURN_RATE_HALF_LIFE = 0.08f;

    /** A turn that is seen, and that nobody has asked to keep up, is expected to halve in this time. */
    private static final float SEEN_TURN_HALF_LIFE = 0.5f;

    private static final float MAX_TURN_RATE = 6;
    private static final float MAX_SPEED = 1000;

    /** In the world's axes. */
    final Vector3f velocity = new Vector3f();

    float heading;

    /** How far it turned in the last step. */
    float turned;

    /** What a metre of the world is in the body's space. */
    float metre;

    /** The time in which the game closes half of the gap to what is wanted. */
    float halfLife = 0.15f;

    private final int[] actual;
    private final int[] wanted;
    private final int[] ai;
    private final Vector3f goal = new Vector3f();
    private final Vector3f going = new Vector3f();
    private final Vector3f place = new Vector3f();
    private float turnRate;

    Steering(Descriptor descriptor, float metre) {
        this.metre = metre;
        actual = ACTUAL.stream().mapToInt(descriptor::index).toArray();
        wanted = allOrNone(descriptor, WANTED);
        ai = allOrNone(descriptor, AI);
    }

    private static int[] allOrNone(Descriptor descriptor, List<String> names) {
        return names.stream().anyMatch(descriptor.names()::contains)
                ? names.stream().mapToInt(descriptor::index).toArray()
                : new int[0];
    }

    /** Takes the heading as it is, with no turn toward it. */
    void start(Parameters parameters) {
        heading = value(parameters, actual[HEADING]);
        turnRate = 0;
    }

    void read(Parameters parameters, float seconds) {
        velocity(parameters, actual, velocity);
        float now = Float.isFinite(parameters.get(actual[HEADING])) ? parameters.get(actual[HEADING]) : heading;
        turned = Angles.between(heading, now);
        heading = now;
        if (seconds > 0) {
            turnRate += (limited(turned / seconds, MAX_TURN_RATE) - turnRate) * closed(seconds, TURN_RATE_HALF_LIFE);
        }
    }

    /** Writes the trajectory and the facing of a row, with no scales. */
    void foresee(Parameters parameters, float[] row) {
        boolean asked = wanted.length > 0;
        velocity(parameters, asked ? wanted : actual, goal);
        float goalHeading = asked ? Angles.between(heading, value(parameters, wanted[HEADING])) : 0;
        float keptTurn = asked ? value(parameters, wanted[TURN_RATE]) : 0;
        float seenTurn = asked ? 0 : turnRate;
        if (ai.length > 0) {
            float share = Math.max(0, Math.min(1, value(parameters, ai[SHARE])));
            goal.lerp(velocity(parameters, ai, going), share);
            goalHeading += share * Angles.between(heading + goalHeading, value(parameters, ai[HEADING]));
            keptTurn += share * (value(parameters, ai[TURN_RATE]) - keptTurn);
            seenTurn *= 1 - share;
        }
        goal.rotateY(-heading);
        follow(Angles.between(0, goalHeading), limited(keptTurn, MAX_TURN_RATE), seenTurn, row);
    }

    /** The goal turns at the turn rates and carries the character round with it, while the gap between them closes. */
    private void follow(float goalHeading, float keptTurn, float seenTurn, float[] row) {
        float closing = closed(STEP_SECONDS, halfLife);
        float fading = 1 - closed(STEP_SECONDS, SEEN_TURN_HALF_LIFE);
        going.set(velocity).rotateY(-heading);
        place.zero();
        float facing = 0;
        float gap = goalHeading;
        float passingTurn = seenTurn;
        int step = 0;
        for (int sample = 0; sample < Layout.FUTURE_SAMPLES; sample++) {
            for (; step < Math.round(Layout.secondsAhead(sample) / STEP_SECONDS); step++) {
                float turn = (keptTurn + passingTurn) * STEP_SECONDS;
                place.fma(STEP_SECONDS / 2, going);
                place.fma(STEP_SECONDS / 2, going.rotateY(turn).lerp(goal.rotateY(turn), closing));
                facing += turn + gap * closing;
                gap -= gap * closing;
                passingTurn *= fading;
            }
            Layout.putFuture(row, sample, place.x, place.z, facing);
        }
    }

    private Vector3f velocity(Parameters parameters, int[] group, Vector3f into) {
        return into.set(
                        limited(value(parameters, group[X]), MAX_SPEED),
                        0,
                        limited(value(parameters, group[Z]), MAX_SPEED))
                .mul(metre);
    }

    /** Returns the share of a gap that closes in a time. */
    static float closed(float seconds, float halfLife) {
        return 1 - (float) Math.exp(-Math.log(2) * seconds / halfLife);
    }

    private static float value(Parameters parameters, int index) {
        return Float.isFinite(parameters.get(index)) ? parameters.get(index) : 0;
    }

    private static float limited(float value, float most) {
        return Math.max(-most, Math.min(most, value));
    }
}
