package dev.kumite.anim.keys;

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
        for (int i = 1; i < keys.size(); i++) {
            if (!(keys.get(i).seconds() > keys.get(i - 1).seconds())) {
                throw new IllegalArgumentException("key " + i + " is no later than the one before it");
            }
        }
        if (keys.isEmpty()) {
            throw new IllegalArgumentException("an animation needs a key");
        }
        return new Played(this, List.copyOf(keys));
    }

    /** It mixes dials and not joints, so that a foot which two keys agree on stays just where it is between them. */
    private record Played(Puppet puppet, List<Keyframe> keys) implements Animation {
        @Override
        public Skeleton skeleton() {
            return puppet.physique.rig.skeleton();
        }

        @Override
        public float duration() {
            return keys.get(keys.size() - 1).seconds();
        }

        @Override
        public void sample(float seconds, Pose into) {
            puppet.pose(at(seconds), into);
        }

        private KeyPose at(float seconds) {
            Keyframe last = keys.get(0);
            for (Keyframe next : keys) {
                if (seconds < next.seconds()) {
                    return seconds <= last.seconds() ? last.pose() : between(last, next, seconds);
                }
                last = next;
            }
            return last.pose();
        }

        private static KeyPose between(Keyframe last, Keyframe next, float seconds) {
            float share = (seconds - last.seconds()) / (next.seconds() - last.seconds());
            return last.pose().toward(next.pose(), next.easing().of(share));
        }
    }
}
