package dev.kumite.view.avatar;

import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.look.ModelLook;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How avatars move, sit and act. It bakes its clips once for each skeleton, and its avatars share them. Thread-safe. */
public final class AvatarStyle {
    private final Locomotion locomotion;
    private final Seat bench;
    private final Seat floor;
    private final List<Gesture> gestures;
    private final Map<Skeleton, Repertoire> repertoires = new HashMap<>();

    /** Seeds each avatar's blinking, so that a crowd does not blink as one. */
    private long made;

    /** Takes its parts. The gestures' names must differ. */
    public AvatarStyle(Locomotion locomotion, Seat bench, Seat floor, List<Gesture> gestures) {
        this.locomotion = locomotion;
        this.bench = bench;
        this.floor = floor;
        this.gestures = List.copyOf(gestures);
        if (gestures.stream().map(Gesture::name).distinct().count() < gestures.size()) {
            throw new IllegalArgumentException("two gestures have one name");
        }
    }

    /**
     * Makes an avatar that stands at the origin. The first of each skeleton takes longer, as it bakes the clips.
     *
     * @param height is that of its crown, in metres
     */
    public synchronized Avatar newAvatar(ModelLook look, float height) {
        if (!(height > 0 && Float.isFinite(height))) {
            throw new IllegalArgumentException("an avatar cannot be " + height + " m tall");
        }
        Rig rig = look.acting().rig();
        Repertoire repertoire =
                repertoires.computeIfAbsent(rig.skeleton(), unused -> new Repertoire(rig, bench, floor, gestures));
        return new Avatar(look, height, locomotion, repertoire, made++);
    }

    /** Returns the names that {@link Avatar#act} takes, in the order in which they were given. */
    public List<String> actions() {
        return gestures.stream().map(Gesture::name).toList();
    }

    /** Returns those of them that are offered to the player. */
    public List<String> emotes() {
        return gestures.stream()
                .filter(gesture -> gesture.kind() != Gesture.Kind.ACTION)
                .map(Gesture::name)
                .toList();
    }

    /** Returns whether an action repeats until something ends it. Allocates nothing. */
    public boolean loops(String name) {
        for (int i = 0; i < gestures.size(); i++) {
            if (gestures.get(i).name().equals(name)) {
                return gestures.get(i).kind() == Gesture.Kind.LOOP;
            }
        }
        return false;
    }
}
