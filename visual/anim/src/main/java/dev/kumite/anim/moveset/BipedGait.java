package dev.kumite.anim.moveset;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;

/**
 * The gait of something that walks, from the parameters {@code speed} (metres a second) and {@code turnRate} (radians a
 * second). It asks for idle, start, loop, turn, stop and idle-turn as they fall due. It only prefers them, so a set may lack
 * any. Immutable. Asking allocates nothing.
 */
public final class BipedGait implements Gait {
    /** Under this many metres a second, a character stands. */
    static final double STANDING_SPEED = 0.1;

    /** Far above any miss in speed, so that the role decides first. */
    static final double ROLE_WEIGHT = 100;

    private static final double TURNING_RADIANS_A_SECOND = 0.5;

    private final int speedIndex;
    private final int turnRateIndex;
    private final double legScale;

    /**
     * Makes a gait. Longer legs cover the same ground with slower steps, so the speed is divided by the scale.
     *
     * @param legScale is this body's leg length over that of the body for which the rows' speeds were written
     * @throws ProblemException if a parameter is missing, or the scale is not positive
     */
    public BipedGait(Descriptor descriptor, double legScale) {
        speedIndex = descriptor.index("speed");
        turnRateIndex = descriptor.index("turnRate");
        this.legScale = Limits.positive("the scale of the legs", legScale);
    }

    @Override
    public void ask(Parameters parameters, Query query) {
        query.speed(Math.abs(parameters.get(speedIndex)) / legScale).turnRate(parameters.get(turnRateIndex));
        boolean moving = query.speed() >= STANDING_SPEED;
        query.prefer((moving ? Role.LOOP : Role.IDLE).facet(), ROLE_WEIGHT);
        if (Math.abs(query.turnRate()) >= TURNING_RADIANS_A_SECOND) {
            // A turn is as good as going straight, and the error in turn rate decides between them.
            query.prefer((moving ? Role.TURN : Role.IDLE_TURN).facet(), ROLE_WEIGHT);
        }
        Row playing = query.playing();
        if (playing != null) {
            Facet change = (moving ? Role.START : Role.STOP).facet();
            if (playing.has(change) ? query.phase() < 1 : (moving ? stands(playing) : travels(playing))) {
                query.prefer(change, 2 * ROLE_WEIGHT);
            }
        }
    }

    private static boolean stands(Row row) {
        return row.has(Role.IDLE.facet()) || row.has(Role.IDLE_TURN.facet()) || row.has(Role.STOP.facet());
    }

    private static boolean travels(Row row) {
        return row.has(Role.LOOP.facet()) || row.has(Role.TURN.facet()) || row.has(Role.START.facet());
    }
}
