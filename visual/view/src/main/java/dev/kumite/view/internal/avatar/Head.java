package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Ik;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.face.Moods;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.PosedModel;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.internal.look.Plight;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Turns an avatar's head as its variables say, and works its face. */
final class Head {
    private static final int YAW = Avatar.DESCRIPTOR.index("lookYaw");
    private static final int PITCH = Avatar.DESCRIPTOR.index("lookPitch");
    private static final float MAX_YAW = 1.2f;
    private static final float MAX_PITCH = 0.7f;

    private final PosedModel shown;
    private final Stature stature;
    private final Ik ik;
    private final FaceMixer face;
    private final long seed;
    private final float skull;
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f point = new Vector3f();
    private double clockSeconds;

    Head(PosedModel shown, Stature stature, Moods moods, long seed) {
        this.shown = shown;
        this.stature = stature;
        ik = new Ik(shown.pose(), shown.joints());
        face = new FaceMixer(stature.rig.skeleton(), moods);
        this.seed = seed;
        skull = stature.height - stature.atRest(Bone.HEAD).y;
    }

    void reset(Parameters variables) {
        variables.set(YAW, 0);
        variables.set(PITCH, 0);
    }

    void express(float seconds, Gestures gestures, boolean injured) {
        clockSeconds += seconds;
        gestures.feel(face);
        face.tag(Plight.LOW_HEALTH.tag(), injured ? 1 : 0)
                .blink(seed, clockSeconds)
                .write(shown.pose());
    }

    void turn(Parameters variables) {
        float yaw = Amounts.within(variables.get(YAW), MAX_YAW);
        float pitch = Amounts.within(variables.get(PITCH), MAX_PITCH);
        if (Math.abs(yaw) + Math.abs(pitch) > 0) {
            Rig rig = stature.rig;
            rotation.set(rig.toStandard())
                    .conjugate()
                    .rotateY(yaw)
                    .rotateX(-pitch)
                    .mul(rig.toStandard());
            ik.rotate(rig.joint(Bone.HEAD), rotation);
        }
    }

    float height() {
        return stature.find(shown.joints(), Bone.HEAD, point).y + skull;
    }
}
