package dev.kumite.view;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.model.Model;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * A model as it stands on the stage in this frame. Whoever poses it writes to its {@link #pose} and {@link #joints},
 * and renderers only read them. A mesh whose name starts with {@code detail} is meant to have no outline and no shadow.
 * No method allocates. Not thread-safe.
 */
public final class PosedModel implements Shown {
    private Model model;
    private final Pose pose;
    private final ModelPose joints;
    private final Matrix4x3f toStage = new Matrix4x3f();
    private final Dent dent = new Dent();
    private final XRay xray = new XRay();
    private float flash;

    /** Makes one at rest, at the origin. */
    public PosedModel(Model model) {
        this.model = model;
        pose = model.skeleton().newPose();
        joints = new ModelPose(model.skeleton());
    }

    /** Returns its meshes and skeleton. */
    public Model model() {
        return model;
    }

    /**
     * Shows other meshes in the same pose, such as a plainer form for the distance.
     *
     * @throws IllegalArgumentException if they are of another skeleton
     */
    public void wear(Model other) {
        if (other.skeleton() != model.skeleton()) {
            throw new IllegalArgumentException("the model is of another skeleton");
        }
        model = other;
    }

    /** Returns its pose, which has the morph weights. */
    public Pose pose() {
        return pose;
    }

    /** Returns that pose in the model's space, for skinning. */
    public ModelPose joints() {
        return joints;
    }

    /** Returns the transform into the stage's centimetres. A negative determinant mirrors it, and turns its triangles. */
    @Override
    public Matrix4x3fc toStage() {
        return toStage;
    }

    @Override
    public float flash() {
        return flash;
    }

    /** Returns the dent in it, which mostly moves nothing. */
    public Dent dent() {
        return dent;
    }

    /** Returns the X-ray of it, which is mostly shut. */
    public XRay xray() {
        return xray;
    }

    /**
     * Sets all that changes from frame to frame. The pose and the place are copied.
     *
     * @param place is from the model's units into the stage's centimetres
     * @param whiteness is from 0 to 1
     */
    public void show(Pose newPose, Matrix4x3fc place, float whiteness) {
        joints.update(pose.set(newPose));
        toStage.set(place);
        flash = whiteness;
    }
}
