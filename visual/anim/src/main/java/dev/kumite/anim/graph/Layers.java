package dev.kumite.anim.graph;

import dev.kumite.anim.JointMask;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Six layers, always in this order: locomotion, action, hit reaction, stance, IK, additive. In each frame, {@link #begin}
 * it, show the layers that are wanted, and {@link #evaluate} it. It keeps nothing from frame to frame, so after a rollback
 * or a seek the pose is right at once. Allocates nothing once made. Not thread-safe.
 */
public final class Layers {
    /** What an action takes over. Later slots lie over earlier ones. More may be added. */
    public enum Slot {
        FULL_BODY,
        /** From the waist up. */
        UPPER,
        /** The pelvis and legs. */
        LOWER,
        HANDS
    }

    /** What is added last. Each is a pose, of which the difference from the rest pose counts. More may be added. */
    public enum Additive {
        EMOTE,
        BREATHING,
        DAMAGE
    }

    private record Action(Layer layer, @Nullable JointMask mask) {}

    private final Pose rest;
    private final Pose locomotion;
    private final Map<Slot, Layer> slots = new EnumMap<>(Slot.class);
    private final List<Action> overrides = new ArrayList<>();
    private final Layer hitReaction;
    private final Layer stance;
    private final Pose neutralStance;
    private final IkLayer ik;
    private final Map<Additive, Layer> additives = new EnumMap<>(Additive.class);
    private final List<Layer> additivesInOrder;
    private final Pose pose;
    private final ModelPose model;

    /** Makes a stack for one character. */
    public Layers(Rig rig) {
        Skeleton skeleton = rig.skeleton();
        rest = skeleton.newPose();
        locomotion = skeleton.newPose();
        neutralStance = skeleton.newPose();
        pose = skeleton.newPose();
        model = new ModelPose(skeleton);
        for (Slot slot : Slot.values()) {
            var layer = new Layer(skeleton);
            slots.put(slot, layer);
            overrides.add(new Action(layer, maskOf(slot, rig)));
        }
        hitReaction = new Layer(skeleton);
        overrides.add(new Action(hitReaction, null));
        stance = new Layer(skeleton);
        ik = new IkLayer(rig, pose, model);
        Stream.of(Additive.values()).forEach(kind -> additives.put(kind, new Layer(skeleton)));
        additivesInOrder = List.copyOf(additives.values());
    }

    /** Hides every layer and goal, and returns the locomotion pose, at rest, to be sampled into. */
    public Pose begin() {
        for (int i = 0; i < overrides.size(); i++) {
            overrides.get(i).layer().weight = 0;
        }
        for (int i = 0; i < additivesInOrder.size(); i++) {
            additivesInOrder.get(i).weight = 0;
        }
        stance.weight = 0;
        ik.clear();
        return locomotion.reset();
    }

    /** Returns a slot of the action layer. */
    public Layer action(Slot slot) {
        return Objects.requireNonNull(slots.get(slot));
    }

    /** Returns the layer that lies over all actions. */
    public Layer hitReaction() {
        return hitReaction;
    }

    /** Returns the layer that adds how a stance differs from {@link #neutralStance()}, so it colours all below it. */
    public Layer stance() {
        return stance;
    }

    /** Returns the pose that stances are measured from. It is the rest pose until it is changed, and stays as it is set. */
    public Pose neutralStance() {
        return neutralStance;
    }

    /** Returns the goals. */
    public IkLayer ik() {
        return ik;
    }

    /** Returns a part of the additive layer. */
    public Layer additive(Additive kind) {
        return Objects.requireNonNull(additives.get(kind));
    }

    /** Returns the pose of all the layers together, which the next call reuses. */
    public Pose evaluate() {
        pose.set(locomotion);
        for (int i = 0; i < overrides.size(); i++) {
            Layer layer = overrides.get(i).layer();
            JointMask mask = overrides.get(i).mask();
            if (layer.weight > 0 && mask == null) {
                pose.blend(layer.pose, layer.weight);
            } else if (layer.weight > 0 && mask != null) {
                pose.blend(layer.pose, layer.weight, mask);
            }
        }
        add(stance, neutralStance);
        model.update(pose);
        ik.apply();
        for (int i = 0; i < additivesInOrder.size(); i++) {
            add(additivesInOrder.get(i), rest);
        }
        return pose;
    }

    private void add(Layer layer, Pose reference) {
        if (layer.weight > 0) {
            pose.add(layer.pose, reference, layer.weight);
        }
    }

    private static @Nullable JointMask maskOf(Slot slot, Rig rig) {
        return switch (slot) {
            case FULL_BODY -> null;
            case UPPER -> upperBodyOf(rig);
            case LOWER -> upperBodyOf(rig).inverse();
            case HANDS -> under(rig, Bone.HAND_L, Bone.HAND_R);
        };
    }

    /** In some rigs the legs hang from the spine, so they are taken out again. */
    private static JointMask upperBodyOf(Rig rig) {
        return under(rig, Bone.SPINE_01, Bone.SPINE_02, Bone.SPINE_03, Bone.HEAD, Bone.UPPERARM_L, Bone.UPPERARM_R)
                .with(rig.joint(Bone.THIGH_L), 0)
                .with(rig.joint(Bone.THIGH_R), 0);
    }

    private static JointMask under(Rig rig, Bone... bones) {
        JointMask mask = JointMask.under(rig.skeleton(), List.of());
        for (Bone bone : bones) {
            mask = rig.joint(bone) == Skeleton.NONE ? mask : mask.with(rig.joint(bone), 1);
        }
        return mask;
    }
}
