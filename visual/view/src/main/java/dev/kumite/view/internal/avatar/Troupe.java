package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.avatar.AvatarStyle;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.look.Look;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A style, and the repertoire that its avatars of each skeleton share. */
public final class Troupe implements AvatarStyle {
    private final Locomotion locomotion;
    private final Seat bench;
    private final Seat floor;
    private final List<Gesture> gestures;
    private final Map<Skeleton, Repertoire> repertoires = new HashMap<>();

    /** Seeds each avatar's blinking, so that a crowd does not blink as one. */
    private long made;

    /** Takes its parts. The gestures' names must differ. */
    public Troupe(Locomotion locomotion, Seat bench, Seat floor, List<Gesture> gestures) {
        this.locomotion = locomotion;
        this.bench = bench;
        this.floor = floor;
        this.gestures = List.copyOf(gestures);
        if (gestures.stream().map(Gesture::name).distinct().count() < gestures.size()) {
            throw new IllegalArgumentException("two gestures have one name");
        }
    }

    @Override
    public synchronized Avatar newAvatar(Look given, float height) {
        ModelLook look = ModelLook.of(given);
        if (!(height > 0 && Float.isFinite(height))) {
            throw new IllegalArgumentException("an avatar cannot be " + height + " m tall");
        }
        Rig rig = look.acting().rig();
        Repertoire repertoire =
                repertoires.computeIfAbsent(rig.skeleton(), unused -> new Repertoire(rig, bench, floor, gestures));
        return new Performer(look, height, locomotion, repertoire, made++);
    }

    @Override
    public List<String> actions() {
        return gestures.stream().map(Gesture::name).toList();
    }

    @Override
    public List<String> emotes() {
        return gestures.stream()
                .filter(gesture -> gesture.kind() != Gesture.Kind.ACTION)
                .map(Gesture::name)
                .toList();
    }

    @Override
    public boolean loops(String name) {
        for (int i = 0; i < gestures.size(); i++) {
            if (gestures.get(i).name().equals(name)) {
                return gestures.get(i).kind() == Gesture.Kind.LOOP;
            }
        }
        return false;
    }
}
