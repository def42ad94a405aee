package dev.kumite.lobby.internal.sim;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.ActorState;
import java.util.random.RandomGenerator;

/** A restless player. It goes from spot to spot on a round floor, at a new gait each time, and is always looking about. */
final class Walker {
    static final ActorKind KIND = new ActorKind(
            "walker",
            Descriptor.EMPTY.with("speed", 0).with("turn", 0).with("lookYaw", 0).with("lookPitch", 0));

    /** On this floor nobody is ever further from another than the server's usual 20 m. */
    static final double FLOOR_RADIUS_METRES = 9;

    private static final double ACCELERATION = 10;
    private static final double RADIANS_A_SECOND = 9;
    private static final double ARRIVED_METRES = 0.8;
    private static final double CHANCE_TO_STOP = 0.4;
    private static final double LONGEST_STOP_SECONDS = 2;
    private static final double STRIDE_METRES = 1.5;

    /** Spreads a gait's name over a key, as a move set's hash does. */
    private static final long KEY_SPREAD = 0x9E37_79B9_7F4A_7C15L;

    private enum Gait {
        STAND(0, 0),
        SNEAK(0.9, ActorState.SNEAKING),
        WALK(1.4, 0),
        RUN(3.6, 0),
        SPRINT(6, ActorState.SPRINTING);

        final double speed;
        final int flags;

        Gait(double speed, int flags) {
            this.speed = speed;
            this.flags = flags;
        }
    }

    private static final Gait[] CHOICES = {
        Gait.SNEAK, Gait.WALK, Gait.WALK, Gait.WALK, Gait.RUN, Gait.RUN, Gait.RUN, Gait.SPRINT
    };

    double x;
    double z;
    double speed;
    private final RandomGenerator random;
    private final float[] variables = new float[KIND.descriptor().names().size()];
    private Gait gait = Gait.STAND;
    private double goalX;
    private double goalZ;
    private double heading;
    private double phase;
    private double gaze;
    private double secondsToStand;

    Walker(RandomGenerator random) {
        this.random = random;
        setOff();
        x = goalX;
        z = goalZ;
        gaze = random.nextDouble(2 * Math.PI);
        setOff();
    }

    void advance(double seconds, ActorState into) {
        double turn = steer(seconds);
        speed += limited(gait.speed - speed, ACCELERATION * seconds);
        double velocityX = speed * StrictMath.sin(heading);
        double velocityZ = speed * StrictMath.cos(heading);
        x += velocityX * seconds;
        z += velocityZ * seconds;
        phase = (phase + Math.max(speed / STRIDE_METRES, 0.5) * seconds) % 1;
        gaze += seconds;
        variables[0] = (float) speed;
        variables[1] = (float) (turn / seconds);
        variables[2] = (float) (0.8 * StrictMath.sin(gaze));
        variables[3] = (float) (0.2 * StrictMath.sin(0.7 * gaze));
        into.setPosition(x, 0, z)
                .setHeading(heading)
                .setVelocity(velocityX, 0, velocityZ)
                .setFlags(gait.flags, 0)
                .setVariables(variables)
                .setMove(gait.name().hashCode() * KEY_SPREAD, phase);
    }

    /** Returns the radians that it turned. */
    private double steer(double seconds) {
        if (gait == Gait.STAND) {
            secondsToStand -= seconds;
            if (secondsToStand <= 0) {
                setOff();
            }
            return 0;
        }
        if (StrictMath.hypot(goalX - x, goalZ - z) < ARRIVED_METRES) {
            if (random.nextDouble() < CHANCE_TO_STOP) {
                gait = Gait.STAND;
                secondsToStand = random.nextDouble(0.5, LONGEST_STOP_SECONDS);
            } else {
                setOff();
            }
        }
        double astray = Math.IEEEremainder(StrictMath.atan2(goalX - x, goalZ - z) - heading, 2 * Math.PI);
        double turn = limited(astray, RADIANS_A_SECOND * seconds);
        heading = Math.IEEEremainder(heading + turn, 2 * Math.PI);
        return turn;
    }

    private void setOff() {
        double radius = FLOOR_RADIUS_METRES * Math.sqrt(random.nextDouble());
        double angle = random.nextDouble(2 * Math.PI);
        goalX = radius * StrictMath.sin(angle);
        goalZ = radius * StrictMath.cos(angle);
        gait = CHOICES[random.nextInt(CHOICES.length)];
    }

    private static double limited(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
