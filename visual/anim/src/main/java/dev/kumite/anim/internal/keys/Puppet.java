package dev.kumite.anim.internal.keys;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Rig;
import java.util.List;

/** Plays key poses on one rig, scaled to its limbs. Immutable. Sampling allocates, so bake what a game will play. */
public final class Puppet {
    private final Physique physique;

    /** Measures a rig. */
    public Puppet(Rig rig) {
        physique = new Physique(rig);
    }

    /** Sets all of a pose of the rig. */
    public void pose(KeyPose key, Pose into) {
        new Solver(physique, key, into).solve();
    }

    /** Returns an animation through keys, of which there must be at least one, each later than the last. */
    public Animation animate(List<Keyframe> keys) {
        return animate(Phrase.through(keys));
    }

    /** Returns a phrase as an animation. */
    public Animation animate(Phrase phrase) {
        return new Played(this, phrase);
    }

    /** It mixes dials and not joints, so that a foot which two keys agree on stays just where it is between them. */
    private record Played(Puppet puppet, Phrase phrase) implements Animation {
        @Override
        public Skeleton skeleton() {
            return puppet.physique.rig.skeleton();
        }

        @Override
        public float duration() {
            return phrase.seconds();
        }

        @Override
        public void sample(float seconds, Pose into) {
            puppet.pose(phrase.at(seconds), into);
        }
    }
}
