package dev.kumite.assets.internal.look;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Limb;
import dev.kumite.view.internal.look.Take;
import dev.kumite.view.internal.look.Take.Beat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts clips out of the animations of a fighter's own model, and of other files, whose bodies it retargets from. */
final class Footage {
    /** A time that is written to the millisecond may pass an animation's end by this much. */
    private static final float ROUNDING_SECONDS = 0.01f;

    private final Model own;
    private final Rig rig;
    private final Paths paths;
    private final Map<Object, Model> files = new HashMap<>();

    Footage(Model own, Rig rig, Paths paths) {
        this.own = own;
        this.rig = rig;
        this.paths = paths;
    }

    Take take(Spec<ClipDef> clip) {
        Model model = clip.find(ClipDef.FILE)
                .map(file -> paths.resolve(file, clip.where(ClipDef.FILE)))
                .map(path ->
                        files.computeIfAbsent(path, key -> ModelFile.read(path).model()))
                .orElse(own);
        Animation whole = animation(model, clip);
        float from = seconds(clip, ClipDef.FROM, 0, whole.duration(), 0);
        float to = seconds(clip, ClipDef.TO, from, whole.duration(), whole.duration());
        float contact = seconds(clip, ClipDef.CONTACT, from, to, from) - from;
        Limb limb = clip.find(ClipDef.STRIKE).orElse(null);
        if (limb != null && !clip.has(ClipDef.CONTACT)) {
            throw new ProblemException(clip.where(ClipDef.STRIKE), "strike needs the time of its contact");
        }
        Excerpt cut = model == own
                ? new Excerpt(whole, rig, from, to)
                : new Excerpt(Retargeter.between(Rig.of(model.skeleton()), rig).apply(whole), rig, from, to)
                        .onTheSpot(contact, limb);
        List<Beat> beats = clip.has(ClipDef.CONTACT)
                ? List.of(new Beat(0, false, null), new Beat(contact, true, limb), new Beat(to - from, false, null))
                : List.of();
        float stride = clip.fixed(ClipDef.STRIDE, 0) / (float) Fixed.ONE;
        return new Take(Clip.bake(cut), beats, new Take.Cycle(clip.get(ClipDef.LOOP), stride, 0));
    }

    private static Animation animation(Model model, Spec<ClipDef> clip) {
        Map<String, Animation> all = model.animations();
        if (!clip.has(ClipDef.CLIP)) {
            if (all.size() != 1) {
                throw new ProblemException(
                        clip.where(ClipDef.FILE), "this file has " + all.size() + " animations; name one with clip");
            }
            return all.values().iterator().next();
        }
        Animation named = all.get(clip.get(ClipDef.CLIP));
        if (named == null) {
            throw new ProblemException(
                    clip.where(ClipDef.CLIP), Wording.unknown("animation", clip.get(ClipDef.CLIP), all.keySet()));
        }
        return named;
    }

    private static float seconds(Spec<ClipDef> clip, Key<ClipDef, Decimal> key, float least, float most, float usual) {
        float value = clip.has(key) ? clip.fixed(key) / (float) Fixed.ONE : usual;
        if (value < least || value > most + ROUNDING_SECONDS) {
            throw new ProblemException(clip.where(key), key + " must be from " + least + " to " + most + " seconds");
        }
        return Math.min(value, most);
    }
}
