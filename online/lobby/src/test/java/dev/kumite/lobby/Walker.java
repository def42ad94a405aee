package dev.kumite.lobby;

/** An owner's character, which a test steers. */
final class Walker {
    private static final double ACCELERATION = 8;

    final Figure figure = new Figure();
    double wantedSpeed;
    double turnRate;
    private double speed;

    /** Moves a state on by a frame, and writes into it how the figure is animated. */
    void step(ActorState state, double seconds) {
        speed += Math.max(-ACCELERATION * seconds, Math.min(wantedSpeed - speed, ACCELERATION * seconds));
        double heading = state.heading() + turnRate * seconds;
        state.setHeading(heading).setVelocity(speed * Math.sin(heading), 0, speed * Math.cos(heading));
        state.setPosition(state.x() + state.velocityX() * seconds, 0, state.z() + state.velocityZ() * seconds);
        figure.place(state, false);
        figure.flags(state.flags1(), state.flags2());
        figure.animate((float) seconds);
        state.setVariable(0, (float) speed).setVariable(1, (float) turnRate);
        state.setMove(figure.gait.key(), figure.gait.phase());
    }
}
