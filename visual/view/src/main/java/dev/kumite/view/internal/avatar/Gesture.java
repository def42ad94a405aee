package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Animation;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.rig.Bone;
import java.util.List;
import java.util.Map;

/**
 * An action or an emote. Immutable.
 *
 * @param clip may be of any human skeleton
 * @param mask has the bones that play it, with all under them, while the avatar moves, sneaks or sits. With none, it needs the
 *     whole body: it waits for the avatar to stand still, and moving or sitting ends it
 * @param commitSeconds is how long it plays before the next may cut in
 * @param feeling is what the face shows meanwhile, as weights from 0 to 1
 */
public record Gesture(
        String name, Animation clip, Kind kind, List<Bone> mask, float commitSeconds, Map<Emotion, Float> feeling) {
    /** What a gesture is for. */
    public enum Kind {
        /** Played by the game. It keeps to its mask even when the avatar stands, so the stance stays. */
        ACTION,
        /** Offered to the player, and played once. */
        EMOTE,
        /** Offered to the player, and repeated until something ends it. */
        LOOP
    }

    /** Copies the mask and the feeling. */
    public Gesture {
        mask = List.copyOf(mask);
        feeling = Map.copyOf(feeling);
    }
}
