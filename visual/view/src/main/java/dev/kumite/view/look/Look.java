package dev.kumite.view.look;

import dev.kumite.anim.model.Model;

/**
 * A fighter's body and how it moves.
 *
 * @param height is that of the model's crown, in its own units. It is shown at the fighter's standing height
 * @param acting must be for the model's skeleton
 */
public record Look(Model model, float height, Acting acting) {
    /** Checks that the parts fit. */
    public Look {
        if (model.skeleton() != acting.rig().skeleton() || !(height > 0)) {
            throw new IllegalArgumentException("a look needs a height, and clips of its model's skeleton");
        }
    }
}
