package dev.kumite.assets.internal.look;

import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.anim.internal.keys.Keyframe;
import dev.kumite.anim.internal.keys.Phrase;
import dev.kumite.core.Fixed;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Limb;
import dev.kumite.view.internal.look.Take;
import java.util.ArrayList;
import java.util.List;

/** Does to a clip's keys what the rest of the clip says: alternates, stretches, holds, adds, steps and mirrors, in that order. */
final class Phrasing {
    private final Spec<ClipDef> clip;
    private final Phrase keyed;

    Phrasing(Spec<ClipDef> clip, List<Keyframe> keys) {
        this.clip = clip;
        List<Keyframe> all = clip.has(ClipDef.ALTERNATE) ? alternated(keys) : keys;
        keyed = loops() ? Phrase.round(all) : Phrase.through(all);
    }

    static float seconds(int ticks) {
        return ticks / (float) Simulation.TICKS_PER_SECOND;
    }

    static float number(Spec<ClipDef> clip, Key<ClipDef, Decimal> key) {
        return clip.fixed(key, 0) / (float) Fixed.ONE;
    }

    boolean loops() {
        return clip.get(ClipDef.LOOP) || clip.has(ClipDef.ALTERNATE) || clip.has(ClipDef.STEPS);
    }

    private List<Keyframe> alternated(List<Keyframe> keys) {
        float half = seconds(clip.get(ClipDef.ALTERNATE));
        Keyframe first = keys.get(0);
        if (first.seconds() > 0 || keys.get(keys.size() - 1).seconds() >= half) {
            throw new ProblemException(
                    clip.where(ClipDef.ALTERNATE), "to alternate, the keys must start at 0 and end before this tick");
        }
        var all = new ArrayList<>(keys);
        keys.forEach(
                key -> all.add(new Keyframe(half + key.seconds(), key.pose().mirrored(), key.easing())));
        all.add(new Keyframe(2 * half, first.pose(), first.easing()));
        return all;
    }

    Phrase phrase() {
        Phrase phrase = keyed.lasting(length());
        if (clip.has(ClipDef.HOLD)) {
            Spec<PoseDef> held = dials(ClipDef.HOLD);
            PoseDef.change(KeyPose.ZERO, held); // A bad place is refused now, and not when the clip is first played.
            phrase = phrase.map(pose -> PoseDef.change(pose, held));
        }
        if (clip.has(ClipDef.PLUS)) {
            phrase = phrase.map(PoseDef.change(KeyPose.ZERO, dials(ClipDef.PLUS))::plus);
        }
        if (clip.has(ClipDef.STEPS)) {
            var path = new Phrase.Path(number(clip, ClipDef.STRIDE), number(clip, ClipDef.CURVE));
            phrase = phrase.stepping(StepsDef.steps(clip.get(ClipDef.STEPS)), path);
        } else if (clip.has(ClipDef.CURVE)) {
            throw new ProblemException(clip.where(ClipDef.CURVE), "curve needs steps");
        }
        return clip.get(ClipDef.MIRROR) ? phrase.map(KeyPose::mirrored) : phrase;
    }

    /** Returns a key's beat as it falls in the phrase. */
    Take.Beat beat(Take.Beat written) {
        Limb limb = written.limb();
        float stretch = keyed.seconds() > 0 ? length() / keyed.seconds() : 1;
        return new Take.Beat(
                written.seconds() * stretch,
                written.lands(),
                limb != null && clip.get(ClipDef.MIRROR) ? opposite(limb) : limb);
    }

    private static Limb opposite(Limb limb) {
        String name = limb.name();
        return Limb.valueOf(name.startsWith("LEFT") ? name.replace("LEFT", "RIGHT") : name.replace("RIGHT", "LEFT"));
    }

    private float length() {
        return clip.find(ClipDef.TICKS).map(Phrasing::seconds).orElse(keyed.seconds());
    }

    private Spec<PoseDef> dials(Key<ClipDef, Spec<PoseDef>> key) {
        Spec<PoseDef> dials = clip.get(key);
        if (dials.has(PoseDef.POSE)) {
            throw new ProblemException(dials.where(PoseDef.POSE), key + " takes dials, and no pose");
        }
        return dials;
    }
}
