package dev.kumite.assets.face;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.face.Capture;
import dev.kumite.anim.face.Performance;
import dev.kumite.anim.model.Model;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a capture from the morph weights of a model's animation. */
final class MorphCurves {
    private MorphCurves() {}

    static Take read(Model model, @Nullable String clip) {
        Animation animation = choose(model.animations(), clip);
        if (animation.duration() > Performance.MAX_SECONDS) {
            throw new ProblemException(
                    "the animation is longer than the limit of " + Performance.MAX_SECONDS + " seconds");
        }
        List<String> morphs = model.skeleton().morphs();
        List<Optional<String>> shapes = morphs.stream().map(Capture::shape).toList();
        int frames = Take.frames(animation.duration());
        var curves = new LinkedHashMap<String, float[]>();
        Pose pose = model.skeleton().newPose();
        Pose rest = model.skeleton().newPose();
        boolean moves = false;
        for (int frame = 0; frame < frames; frame++) {
            animation.sample(frame / (float) Baked.RATE, pose);
            for (int morph = 0; morph < morphs.size(); morph++) {
                if (shapes.get(morph).isPresent()) {
                    // Several meshes may have a morph of one name, and the animation may move only one of them.
                    float[] curve = curves.computeIfAbsent(shapes.get(morph).orElseThrow(), shape -> new float[frames]);
                    curve[frame] = Math.max(curve[frame], pose.morph(morph));
                    moves |= pose.morph(morph) != rest.morph(morph);
                }
            }
        }
        if (!moves) {
            throw new ProblemException(
                    "the animation moves no morph that is named as a part of a face, such as jawOpen "
                            + "or viseme_aa; names are read from a mesh's extras.targetNames");
        }
        return new Take(
                curves,
                morphs.stream()
                        .filter(morph -> Capture.shape(morph).isEmpty())
                        .distinct()
                        .toList());
    }

    private static Animation choose(Map<String, Animation> animations, @Nullable String clip) {
        if (animations.isEmpty()) {
            throw new ProblemException("the model has no animation");
        }
        if (clip == null && animations.size() > 1) {
            throw new ProblemException("the model has several animations; choose one of "
                    + animations.keySet().stream().limit(20).map(Wording::quote).collect(Collectors.joining(", ")));
        }
        Animation chosen = clip == null ? animations.values().iterator().next() : animations.get(clip);
        if (chosen == null) {
            throw new ProblemException(Wording.unknown("animation", String.valueOf(clip), animations.keySet()));
        }
        return chosen;
    }
}
