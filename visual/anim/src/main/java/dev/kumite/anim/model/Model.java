package dev.kumite.anim.model;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Skeleton;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A skeleton with its meshes and its own animations. Immutable. */
public final class Model {
    private final Skeleton skeleton;
    private final List<Mesh> meshes;
    private final Map<String, Animation> animations;

    /** Makes a model. The animations keep their order, and must be of its skeleton. */
    public Model(Skeleton skeleton, List<Mesh> meshes, Map<String, Animation> animations) {
        if (animations.values().stream().anyMatch(animation -> animation.skeleton() != skeleton)
                || meshes.stream().anyMatch(mesh -> !mesh.fits(skeleton))) {
            throw new IllegalArgumentException("a mesh or an animation is of another skeleton");
        }
        this.skeleton = skeleton;
        this.meshes = List.copyOf(meshes);
        this.animations = Collections.unmodifiableMap(new LinkedHashMap<>(animations));
    }

    /** Returns its skeleton. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Returns its meshes. */
    public List<Mesh> meshes() {
        return meshes;
    }

    /** Returns its animations by name, in order. */
    public Map<String, Animation> animations() {
        return animations;
    }
}
