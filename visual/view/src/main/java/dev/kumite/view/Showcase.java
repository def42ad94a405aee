package dev.kumite.view;

import dev.kumite.anim.Pose;
import dev.kumite.view.look.Bearing;
import dev.kumite.view.look.Look;
import dev.kumite.view.look.Take;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** A fighter outside any match, as on a select or a result screen. Not thread-safe. */
public final class Showcase {
    private final Look look;
    private final Proportions size;
    private final PosedModel shown;
    private final Pose pose;
    private final Matrix4x3f toStage = new Matrix4x3f();

    /** Shows a look at a height. */
    public Showcase(Look look, float heightCm) {
        this.look = look;
        size = new Proportions(look, heightCm);
        shown = new PosedModel(look.model());
        pose = look.model().skeleton().newPose();
    }

    /**
     * Returns it some time into a clip. Only the first showing of a clip allocates.
     *
     * @param place moves it from the origin, where it faces along x with its chest toward z
     */
    public PosedModel show(Bearing bearing, float seconds, Matrix4x3fc place) {
        Take take = look.acting().of(bearing);
        take.clip().sample(take.after(seconds), pose);
        shown.show(pose, place.mul(size.toOwn(), toStage), 0);
        return shown;
    }
}
