package dev.kumite.assets.look;

import dev.kumite.anim.keys.Easing;
import dev.kumite.anim.keys.KeyPose;
import dev.kumite.anim.keys.Keyframe;
import dev.kumite.anim.keys.Puppet;
import dev.kumite.core.Fixed;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.look.Bearing;
import dev.kumite.view.look.Limb;
import dev.kumite.view.look.Take;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes clips out of keys. A pose is looked up last of all, so a fighter's own stance runs through every shared clip. */
final class PoseBook {
    private static final int MAX_ANCESTORS = 32;

    private final Map<String, Spec<PoseDef>> poses;
    private final Puppet puppet;

    PoseBook(Map<String, Spec<PoseDef>> poses, Puppet puppet) {
        this.poses = poses;
        this.puppet = puppet;
    }

    KeyPose pose(String name, Location user) {
        return pose(name, user, 0);
    }

    private KeyPose pose(String name, Location user, int depth) {
        Spec<PoseDef> spec = poses.get(name);
        if (spec == null) {
            throw new ProblemException(user, Wording.unknown("pose", name, poses.keySet()));
        }
        if (depth == MAX_ANCESTORS) {
            throw new ProblemException(
                    user, "poses start from one another in a circle, or more than " + MAX_ANCESTORS + " deep");
        }
        KeyPose base = spec.find(PoseDef.POSE)
                .map(parent -> pose(parent, spec.where(PoseDef.POSE), depth + 1))
                .orElse(KeyPose.NEUTRAL);
        return PoseDef.change(base, spec);
    }

    Take take(Spec<ClipDef> clip) {
        if (clip.get(ClipDef.KEYS).isEmpty()) {
            throw new ProblemException(clip.where(), "a clip needs keys, a file, or the name of a model's clip");
        }
        if (clip.has(ClipDef.LIFT) && !clip.has(ClipDef.STRIDE)) {
            throw new ProblemException(clip.where(ClipDef.LIFT), "lift needs a stride");
        }
        List<Keyframe> frames = new ArrayList<>();
        List<Take.Beat> beats = new ArrayList<>();
        KeyPose pose = pose(Bearing.STAND.clipName(), clip.where());
        Optional<Limb> striking = Optional.empty();
        int lastTick = -1;
        for (Spec<KeyDef> key : clip.get(ClipDef.KEYS)) {
            if (key.get(KeyDef.AT) <= lastTick) {
                throw new ProblemException(key.where(KeyDef.AT), "this key must come later than tick " + lastTick);
            }
            lastTick = key.get(KeyDef.AT);
            float seconds = lastTick / (float) Simulation.TICKS_PER_SECOND;
            pose = PoseDef.change(
                    key.has(PoseDef.POSE) ? pose(key.get(PoseDef.POSE), key.where(PoseDef.POSE)) : pose, key);
            boolean lands = key.has(KeyDef.STRIKE) && !key.find(KeyDef.STRIKE).equals(striking);
            striking = key.find(KeyDef.STRIKE);
            frames.add(new Keyframe(seconds, pose, key.find(KeyDef.EASE).orElse(lands ? Easing.IN : Easing.SMOOTH)));
            beats.add(new Take.Beat(seconds, striking.isPresent(), striking.orElse(null)));
        }
        return new Take(
                puppet.animate(frames),
                beats,
                new Take.Cycle(
                        clip.get(ClipDef.LOOP),
                        clip.fixed(ClipDef.STRIDE, 0) / (float) Fixed.ONE,
                        clip.fixed(ClipDef.LIFT, 0) / (float) Fixed.ONE));
    }
}
