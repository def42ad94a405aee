package dev.kumite.anim.moveset;

import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import org.joml.Vector3f;

/** A player with its parameters. */
final class Walker {
    static final Descriptor DESCRIPTOR =
            Descriptor.EMPTY.with("speed", 0).with("turnRate", 0).with("steering", 0);
    static final Gait BIPED = new BipedGait(DESCRIPTOR, 1);

    final MoveSetPlayer player;
    final Parameters parameters = DESCRIPTOR.newParameters();
    private final Pose pose = Sets.BODY.newPose();

    Walker(MoveSet set) {
        this(MoveSetPlayer.builder(Sets.bake(set), BIPED));
    }

    Walker(MoveSetPlayer.Builder builder) {
        player = builder.build();
    }

    /** Advances once, and returns the name of the row that plays. */
    String go(double speed, double seconds) {
        parameters.set(0, (float) speed);
        player.advance((float) seconds, parameters, Signals.NONE);
        player.sample(pose);
        return player.row().name();
    }

    Walker set(String parameter, double value) {
        parameters.set(DESCRIPTOR.index(parameter), (float) value);
        return this;
    }

    Vector3f at(int joint) {
        player.sample(pose);
        return pose.translation(joint, new Vector3f());
    }
}
