package dev.kumite.view.avatar;

import dev.kumite.anim.Animation;
import dev.kumite.anim.rig.Bone;
import java.util.List;

/**
 * An action or an emote. Immutable.
 *
 * @param clip may be of any human skeleton
 * @param mask has the bones that play it, with all under them, while the avatar moves, sneaks or sits. With none, it needs the
 *     whole body: it waits for the avatar to stand still, and moving or sitting ends it
 * @param commitSeconds is how long it plays before the next may cut in
 */
public record Gesture(String name, Animation clip, Kind kind, List<Bone> mask, float commitSeconds) {
    /** What a gesture is for. */
    public enum Kind {
        /** Played by the game. It keeps to its mask even when the avatar stands, so the stance stays. */
        ACTION,
        /** Offered to the player, and played once. */
        EMOTE,
        /** Offered to the player, and repeated until something ends it. */
        LOOP
    }

    /** Copies the mask. */
    public Gesture {
        mask = List.copyOf(mask);
    }
}
