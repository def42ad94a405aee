package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.JointMask;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A style's seats and gestures, baked for one rig and shared by all its avatars. Immutable. */
final class Repertoire {
    /** A gesture as it is played. */
    record Act(Gesture gesture, Clip clip, JointMask mask) {}

    final Seat bench;
    final Seat floor;
    private final Rig rig;
    private final Map<String, Act> acts = new HashMap<>();

    Repertoire(Rig rig, Seat bench, Seat floor, List<Gesture> gestures) {
        this.rig = rig;
        this.bench = bench.map(this::bake);
        this.floor = floor.map(this::bake);
        for (Gesture gesture : gestures) {
            acts.put(gesture.name(), new Act(gesture, bake(gesture.clip()), mask(gesture.mask())));
        }
    }

    @Nullable
    Act act(String name) {
        return acts.get(name);
    }

    private Clip bake(Animation clip) {
        return Clip.bake(new Fitted(clip, rig));
    }

    /** A rig need not have every bone of the spine or a collarbone, and then the next one out stands in. */
    private JointMask mask(List<Bone> bones) {
        JointMask mask = JointMask.under(rig.skeleton(), List.of());
        for (Bone bone : bones) {
            int joint = Stream.of(Bone.values())
                    .filter(other -> other.compareTo(bone) >= 0)
                    .mapToInt(rig::joint)
                    .filter(found -> found != Skeleton.NONE)
                    .findFirst()
                    .orElse(Skeleton.NONE);
            mask = joint == Skeleton.NONE ? mask : mask.with(joint, 1);
        }
        return mask;
    }
}
