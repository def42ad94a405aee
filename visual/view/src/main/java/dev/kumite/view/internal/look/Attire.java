package dev.kumite.view.internal.look;

import dev.kumite.anim.cloth.Cloth;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;

/**
 * A model, and what hangs from it. Immutable.
 *
 * @param distant is drawn in its place far off in a crowd. A costume's has cards for hair
 * @param cloth moves the joints of what hangs
 */
public record Attire(Model model, Model distant, Cloth cloth) {
    /** Checks that the parts are of one skeleton. */
    public Attire {
        if (distant.skeleton() != model.skeleton() || cloth.skeleton() != model.skeleton()) {
            throw new IllegalArgumentException("a model, its distant form and its cloth need one skeleton");
        }
    }

    /** Returns whether a mesh is eyes, markings or the like, which have no outline, no shadow and no bulk. */
    public static boolean isDetail(Mesh mesh) {
        return mesh.name().startsWith("detail");
    }

    /** Returns a model from which nothing hangs. */
    public static Attire of(Model model) {
        return new Attire(model, model, Cloth.builder(model.skeleton()).build());
    }

    /**
     * Begins a cloth that falls on a human-shaped model, with a capsule fitted to the vertices of each main bone.
     *
     * @param unitsPerMetre is how many of the model's units make a metre
     */
    public static Cloth.Builder clothOver(Model model, float unitsPerMetre) {
        return Girth.measure(model, Cloth.builder(model.skeleton()).unitsPerMetre(unitsPerMetre));
    }
}
