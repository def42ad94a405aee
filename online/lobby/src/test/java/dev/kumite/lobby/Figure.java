package dev.kumite.lobby;

import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.ClipMotion;
import dev.kumite.anim.graph.Condition;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.graph.StateMachine;
import dev.kumite.anim.moveset.BipedGait;
import dev.kumite.anim.moveset.MoveSetPlayer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A character with a real state machine over a real move set, for owners and puppets alike. */
final class Figure implements Puppet {
    static final int SITTING = 4;
    static final Descriptor VARIABLES = Descriptor.EMPTY
            .with("speed", 0)
            .with("turnRate", 0)
            .with("look", 0)
            .with("mood", 0);
    static final ActorKind KIND = new ActorKind("figure", VARIABLES);

    private static final Descriptor GRAPH = VARIABLES.with("sneaking", 0).with("sitting", 0);
    private static final int SNEAKS = GRAPH.index("sneaking");
    private static final int SITS = GRAPH.index("sitting");

    final Parameters parameters = GRAPH.newParameters();
    final MoveSetPlayer gait =
            MoveSetPlayer.builder(Clips.GAITS, new BipedGait(GRAPH, 1)).build();
    final List<Action> actions = new ArrayList<>();
    final List<Integer> actionFrames = new ArrayList<>();
    final ActorState at = new ActorState();
    Identity who;
    int frames;
    int snaps;
    int restPoseFrames;
    float firstHips;
    float firstReach;

    /** The metres that it has gone, and that a foot has slid meanwhile while it was on the ground. */
    double travelled;

    double slid;

    private final StateMachine machine = StateMachine.builder(GRAPH)
            .state("afoot", gait)
            .state("seated", ClipMotion.loop(Clips.SIT))
            .state("crouched", ClipMotion.loop(Clips.CROUCH))
            .transition(StateMachine.ANY, "seated", Condition.is("sitting", 1), 0.3f)
            .transition("afoot", "crouched", Condition.is("sneaking", 1), 0.2f)
            .transition("crouched", "afoot", Condition.is("sneaking", 0), 0.2f)
            .transition("seated", "afoot", Condition.is("sitting", 0), 0.3f)
            .build();
    private final Pose pose = Clips.BODY.newPose();
    private final Vector3f joint = new Vector3f();
    private final Vector3f[] feet = {new Vector3f(), new Vector3f()};
    private final Vector3f lastPlace = new Vector3f();
    private boolean snapped = true;
    private float bowSeconds = Clips.BOW_SECONDS;

    @Override
    public void appear(Identity identity) {
        who = identity;
        frames = 0;
        snaps = 0;
        actions.clear();
        bowSeconds = Clips.BOW_SECONDS;
        gait.release();
        machine.restart();
    }

    @Override
    public void describe(Identity identity) {
        who = identity;
    }

    @Override
    public void place(ActorState state, boolean snap) {
        at.setPosition(state.x(), state.y(), state.z()).setHeading(state.heading());
        at.setVelocity(state.velocityX(), state.velocityY(), state.velocityZ());
        parameters.set(0, (float) speed());
        snapped |= snap;
        snaps += snap ? 1 : 0;
    }

    @Override
    public void flags(int first, int second) {
        at.setFlags(first, second);
        parameters.set(SNEAKS, (first & ActorState.SNEAKING) == 0 ? 0 : 1);
        parameters.set(SITS, (first & SITTING) == 0 ? 0 : 1);
    }

    @Override
    public void variables(float[] values) {
        for (int index = 0; index < values.length; index++) {
            parameters.set(index, values[index]);
        }
    }

    @Override
    public void act(Action action, float secondsAgo) {
        actions.add(action);
        actionFrames.add(frames);
        bowSeconds = action.name().equals("bow") ? secondsAgo : Clips.BOW_SECONDS;
    }

    @Override
    public void move(long key, double phase) {
        if (!gait.force(key, phase)) {
            gait.release();
        }
    }

    /** Plays a frame, and measures it. */
    void animate(float seconds) {
        if (snapped && (at.flags1() & (SITTING | ActorState.SNEAKING)) != 0) {
            machine.advance(1, parameters, Signals.NONE);
        }
        machine.advance(seconds, parameters, Signals.NONE);
        machine.sample(pose);
        if (bowSeconds < Clips.BOW_SECONDS) {
            Clips.BOW.sample(bowSeconds, pose);
            bowSeconds += seconds;
        }
        restPoseFrames += pose.translation(Clips.HAND, joint).y > 1 ? 1 : 0;
        if (frames++ == 0) {
            firstHips = hips();
            firstReach = reach();
        }
        measureFeet();
        snapped = false;
    }

    private void measureFeet() {
        double least = Double.MAX_VALUE;
        for (int side = 0; side < feet.length; side++) {
            pose.translation(Clips.LEFT_FOOT + side, joint).rotateY((float) at.heading());
            joint.add((float) at.x(), 0, (float) at.z());
            boolean down = joint.y < 0.03 && feet[side].y < 0.03;
            least = down ? Math.min(least, Math.hypot(joint.x - feet[side].x, joint.z - feet[side].z)) : least;
            feet[side].set(joint);
        }
        joint.set(at.x(), 0, at.z());
        if (!snapped) {
            // With neither foot down, it is carried as if on ice.
            slid += least == Double.MAX_VALUE ? joint.distance(lastPlace) : least;
            travelled += joint.distance(lastPlace);
        }
        lastPlace.set(joint);
    }

    /** Returns the share of its way that its planted foot has slid, and starts measuring afresh. */
    double takeSlide() {
        double share = slid / travelled;
        slid = 0;
        travelled = 0;
        return share;
    }

    double speed() {
        return Math.hypot(at.velocityX(), at.velocityZ());
    }

    float hips() {
        return pose.translation(Clips.HIPS, joint).y;
    }

    float reach() {
        return pose.translation(Clips.HAND, joint).z;
    }
}
