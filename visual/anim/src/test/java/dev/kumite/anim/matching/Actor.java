package dev.kumite.anim.matching;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.rig.Bone;
import org.joml.Vector3f;

/** A character that a game moves. */
final class Actor {
    static final float TICK = 1 / 60f;

    /** With no wishes, as a character that is moved over a network has. */
    static final Descriptor BARE = Descriptor.EMPTY
            .with("velocityX", 0)
            .with("velocityZ", 0)
            .with("heading", 0)
            .with("database", 0);

    final MatchingPlayer player;
    final Parameters parameters;
    final Vector3f place = new Vector3f();
    float heading;
    float scale = 1;

    private final Descriptor descriptor;

    Actor(Databases databases, Descriptor descriptor) {
        this.descriptor = descriptor;
        player = new MatchingPlayer(databases, descriptor);
        parameters = descriptor.newParameters();
    }

    Actor set(String name, float value) {
        parameters.set(descriptor.index(name), value);
        return this;
    }

    Actor go(int ticks, float speed, float turnRate) {
        for (int tick = 0; tick < ticks; tick++) {
            heading += turnRate * TICK;
            Vector3f velocity = new Vector3f(0, 0, speed).rotateY(heading);
            place.fma(TICK, velocity);
            set("velocityX", velocity.x).set("velocityZ", velocity.z).set("heading", (float)
                    Math.IEEEremainder(heading, 2 * Math.PI));
            player.advance(TICK, parameters, Signals.NONE);
        }
        return this;
    }

    String passage() {
        return player.database().passageOf(player.frame());
    }

    Pose pose() {
        Pose pose = player.skeleton().newPose();
        player.sample(pose);
        return pose;
    }

    /** Returns where a bone is in the world. */
    Vector3f at(Bone bone) {
        return Poses.position(pose(), player.skeleton().joint(bone.jointName()))
                .mul(scale)
                .rotateY(heading)
                .add(place);
    }
}
