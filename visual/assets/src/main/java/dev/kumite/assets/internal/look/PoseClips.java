package dev.kumite.assets.internal.look;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Loading;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Take;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a pose file by itself, with no fighter, so that a move set or an avatar can play its clips. Thread-safe. */
public final class PoseClips {
    /** The extension of a pose file. */
    public static final String EXTENSION = "poses";

    static final Spec<PosesDef> SHARED = Loading.yaml(
            AssetPath.bundled(PoseClips.class.getClassLoader(), "dev/kumite/assets/look/default.poses"),
            PosesDef.SHAPE);

    private PoseClips() {}

    /**
     * Returns the file's key-pose clips by name, on the base body. They can start from the shared poses. Each is baked when it
     * is first sampled.
     *
     * @throws ProblemException with all that is wrong with them
     */
    public static Map<String, Animation> read(AssetPath file) {
        Spec<PosesDef> own = Loading.yaml(file, PosesDef.SHAPE);
        Spec<PosesDef> all = own.over(SHARED).with(PosesDef.CLIPS, own.get(PosesDef.CLIPS));
        var book = new PoseBook(all, new Puppet(BodyType.BASE.rig()));
        var problems = new Problems();
        var clips = new LinkedHashMap<String, Animation>();
        own.get(PosesDef.CLIPS).forEach((name, clip) -> {
            if (!clip.has(ClipDef.FILE) && !clip.has(ClipDef.CLIP) && !book.isFull()) {
                problems.attempt(clip.where(), () -> book.take(clip))
                        .ifPresent(take -> clips.put(name, new Baked(take)));
            }
        });
        problems.throwIfAny();
        return clips;
    }

    /** Solving key poses is slow, and every body type would do it again. */
    private record Baked(Take take) implements Animation {
        @Override
        public Skeleton skeleton() {
            return take.source().skeleton();
        }

        @Override
        public float duration() {
            return take.source().duration();
        }

        @Override
        public synchronized void sample(float seconds, Pose into) {
            take.clip().sample(seconds, into);
        }
    }
}
