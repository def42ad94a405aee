package dev.kumite.view;

import dev.kumite.anim.rig.Bone;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shot of a winner's face, which the camera blends into. */
final class Portrait {
    /** Half the picture's height, in heads. The face is above the middle, clear of the announcement and the caption. */
    private static final float HALF_HEIGHT = 1.6f;

    private static final float EASE = 0.12f;
    private static final float SWING = Ease.radians(22);

    final Vector3f target = new Vector3f();
    float share;
    float halfHeight = 1;

    /** How far the camera goes round toward the way that the winner faces. */
    float swing;

    private final Vector3f head = new Vector3f();

    /** Follows the speaker's head, if anybody speaks. */
    void follow(Victory victory, Vector3fc side) {
        ModelFigure speaker = victory.speaker();
        if (speaker != null) {
            float headCm = speaker.headCm;
            speaker.find(Bone.HEAD, head);
            target.lerp(head, share == 0 ? 1 : EASE);
            halfHeight = HALF_HEIGHT * headCm;
            swing = SWING * speaker.placement.forward.dot(side);
        }
        share = victory.closeness();
    }
}
