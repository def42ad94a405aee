package dev.kumite.assets.internal.look;

import dev.kumite.anim.internal.keys.Easing;
import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.anim.internal.keys.Keyframe;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.assets.internal.Allowance;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Limb;
import dev.kumite.view.internal.look.Take;
import dev.kumite.view.look.Bearing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes clips out of keys. A pose is looked up last of all, so a fighter's own stance runs through every shared clip. */
final class PoseBook {
    private static final int MAX_ANCESTORS = 32;
    private static final int MAX_KEYS = 16_384;

    private final Map<String, Spec<PoseDef>> poses;
    private final Map<String, Spec<ClipDef>> clips;
    private final Puppet puppet;
    private final Allowance keys =
            new Allowance(MAX_KEYS, "the clips pass the limit of " + MAX_KEYS + " keys, counting each use of like");

    PoseBook(Spec<PosesDef> file, Puppet puppet) {
        poses = file.get(PosesDef.POSES);
        clips = file.get(PosesDef.CLIPS);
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

    /** Returns whether a clip has been refused for want of room, so that the rest need not be tried. */
    boolean isFull() {
        return keys.isSpent();
    }

    Take take(Spec<ClipDef> written) {
        Spec<ClipDef> clip = inherited(written, 0);
        if (clip.get(ClipDef.KEYS).isEmpty()) {
            throw new ProblemException(clip.where(), "a clip needs keys, a file, or the name of a model's clip");
        }
        if (clip.has(ClipDef.LIFT) && !clip.has(ClipDef.STRIDE)) {
            throw new ProblemException(clip.where(ClipDef.LIFT), "lift needs a stride");
        }
        keys.spend(clip.get(ClipDef.KEYS).size());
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
            float seconds = Phrasing.seconds(lastTick);
            pose = PoseDef.change(
                    key.has(PoseDef.POSE) ? pose(key.get(PoseDef.POSE), key.where(PoseDef.POSE)) : pose, key);
            boolean lands = key.has(KeyDef.STRIKE) && !key.find(KeyDef.STRIKE).equals(striking);
            striking = key.find(KeyDef.STRIKE);
            frames.add(new Keyframe(
                    seconds, pose, key.find(KeyDef.EASE).orElse(lands ? Easing.IN : clip.get(ClipDef.EASE))));
            beats.add(new Take.Beat(seconds, striking.isPresent(), striking.orElse(null)));
        }
        var phrasing = new Phrasing(clip, frames);
        // Feet that the clip steps are not stepped again by the game.
        float lift = clip.has(ClipDef.STEPS) ? 0 : Phrasing.number(clip, ClipDef.LIFT);
        return new Take(
                puppet.animate(phrasing.phrase()),
                beats.stream().map(phrasing::beat).toList(),
                new Take.Cycle(phrasing.loops(), Phrasing.number(clip, ClipDef.STRIDE), lift));
    }

    private Spec<ClipDef> inherited(Spec<ClipDef> clip, int depth) {
        if (!clip.has(ClipDef.LIKE)) {
            return clip;
        }
        Location where = clip.where(ClipDef.LIKE);
        Spec<ClipDef> model = clips.get(clip.get(ClipDef.LIKE));
        if (model == null) {
            throw new ProblemException(where, Wording.unknown("clip", clip.get(ClipDef.LIKE), clips.keySet()));
        }
        if (depth == MAX_ANCESTORS) {
            throw new ProblemException(
                    where, "clips are like one another in a circle, or more than " + MAX_ANCESTORS + " deep");
        }
        return clip.over(inherited(model, depth + 1));
    }
}
