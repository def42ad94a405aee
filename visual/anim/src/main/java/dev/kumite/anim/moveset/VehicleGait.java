package dev.kumite.anim.moveset;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;

/**
 * The gait of something on wheels, from the parameters {@code speed} (metres a second, negative in reverse) and {@code
 * steering} (the front wheels' angle to the left, in radians). It cannot turn on the spot, and in reverse it turns the other
 * way. Immutable. Asking allocates nothing.
 */
public final class VehicleGait implements Gait {
    private static final Facet FORWARD = Facet.of("direction", "forward");
    private static final Facet REVERSE = Facet.of("direction", "reverse");

    private final int speedIndex;
    private final int steeringIndex;
    private final double wheelbaseMetres;

    /**
     * Makes a gait. Rows that say {@code direction=forward} or {@code direction=reverse} are preferred going that way.
     *
     * @throws ProblemException if a parameter is missing, or the wheelbase is not positive
     */
    public VehicleGait(Descriptor descriptor, double wheelbaseMetres) {
        speedIndex = descriptor.index("speed");
        steeringIndex = descriptor.index("steering");
        this.wheelbaseMetres = Limits.positive("the wheelbase", wheelbaseMetres);
    }

    @Override
    public void ask(Parameters parameters, Query query) {
        double speed = parameters.get(speedIndex);
        query.speed(speed).turnRate(speed * Math.tan(parameters.get(steeringIndex)) / wheelbaseMetres);
        if (Math.abs(speed) >= BipedGait.STANDING_SPEED) {
            query.prefer(Role.LOOP.facet(), BipedGait.ROLE_WEIGHT)
                    .prefer(Role.TURN.facet(), BipedGait.ROLE_WEIGHT)
                    .prefer(speed < 0 ? REVERSE : FORWARD, BipedGait.ROLE_WEIGHT);
        } else {
            query.prefer(Role.IDLE.facet(), BipedGait.ROLE_WEIGHT);
        }
    }
}
