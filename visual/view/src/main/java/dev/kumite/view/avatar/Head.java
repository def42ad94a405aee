package dev.kumite.view.avatar;

import dev.kumite.anim.Ik;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.PosedModel;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Turns an avatar's head as its variables say, and blinks its eyes. */
final class Head {
    private static final int YAW = Avatar.DESCRIPTOR.index("lookYaw");
    private static final int PITCH = Avatar.DESCRIPTOR.index("lookPitch");
    private static final float MAX_YAW = 1.2f;
    private static final float MAX_PITCH = 0.7f;
    private static final float BLINK_PERIOD_SECONDS = 3.7f;
    private static final float BLINK_SECONDS = 0.12f;

    private final PosedModel shown;
    private final Stature stature;
    private final Ik ik;
    private final int blink;
    private final float skull;
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f point = new Vector3f();
    private float clockSeconds;

    Head(PosedModel shown, Stature stature) {
        this.shown = shown;
        this.stature = stature;
        ik = new Ik(shown.pose(), shown.joints());
        blink = stature.rig.skeleton().morphs().indexOf("blink");
        skull = stature.height - stature.atRest(Bone.HEAD).y;
    }

    void reset(Parameters variables) {
        variables.set(YAW, 0);
        variables.set(PITCH, 0);
    }

    void turn(float seconds, Parameters variables) {
        clockSeconds = (clockSeconds + seconds) % BLINK_PERIOD_SECONDS;
        if (blink >= 0 && clockSeconds > BLINK_PERIOD_SECONDS - BLINK_SECONDS) {
            shown.pose().setMorph(blink, 1);
        }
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
