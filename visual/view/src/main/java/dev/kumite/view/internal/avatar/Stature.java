package dev.kumite.view.internal.avatar;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.internal.look.ModelLook;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** A model's measurements, at the height at which it is shown. */
final class Stature {
    final Rig rig;
    final float height;
    final float metresAUnit;

    /** From the model's space into metres to its left, up and ahead. */
    final Matrix4x3fc toMetres;

    /** The length of its legs over that of the base body's, for which clips and speeds are written. */
    final float legScale;

    private final ModelPose rest;

    Stature(ModelLook look, float height) {
        rig = look.acting().rig();
        this.height = height;
        metresAUnit = height / look.height();
        toMetres = new Matrix4x3f().scale(metresAUnit).rotate(rig.toStandard());
        legScale = rig.hipHeight() * metresAUnit / BodyType.BASE.rig().hipHeight();
        rest = new ModelPose(rig.skeleton());
    }

    /** Finds a bone, in metres to the left, up and ahead. */
    Vector3f find(ModelPose joints, Bone bone, Vector3f into) {
        return toMetres.transformPosition(joints.position(rig.joint(bone), into));
    }

    Vector3f atRest(Bone bone) {
        return find(rest, bone, new Vector3f());
    }

    /** Returns the transform from those metres into a bone's own space, at rest. */
    Matrix4x3f into(Bone bone) {
        return toMetres.mul(rest.transform(rig.joint(bone), new Matrix4x3f()), new Matrix4x3f())
                .invert();
    }
}
