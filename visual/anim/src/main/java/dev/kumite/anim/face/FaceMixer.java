package dev.kumite.anim.face;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import java.util.Arrays;
import java.util.List;

/**
 * Mixes tags, speech and blinking into a skeleton's morph weights, which it finds by name. Each frame, say all that the face is
 * doing and then {@link #write}. Nothing is kept from one frame to the next, so the face is right at once after a rollback or a
 * seek. Weights run from 0 to 1, and times are in seconds. Allocates nothing once made. Not thread-safe.
 */
public final class FaceMixer {
    /** The morphs of a face that is made for it: the visemes, the emotions and {@code blink}, in that order. */
    public static final List<String> MORPHS = Channels.NAMES.subList(0, Channels.FIRST_ARKIT);

    private static final int PAIN = Channels.of(Emotion.PAIN);

    private final Skeleton skeleton;
    private final Binding binding;
    private final Moods moods;
    private final float[] channels = new float[Channels.COUNT];
    private final float[] mixed = new float[Channels.COUNT];
    private float idleBlink;
    private float performedEyes;

    /** Binds to a skeleton. Morphs whose names it does not know are left alone. */
    public FaceMixer(Skeleton skeleton, Moods moods) {
        this.skeleton = skeleton;
        this.moods = moods;
        binding = new Binding(skeleton);
    }

    /** Returns whether it found any morph to move. */
    public boolean isBound() {
        return binding.routes.length > 0;
    }

    /** Adds the emotions that a tag brings. To ease them in and out, work the strength out from how long the tag has held. */
    public FaceMixer tag(String tag, float strength) {
        float[] emotions = moods.of(tag);
        for (int i = 0; i < emotions.length; i++) {
            channels[Channels.FIRST_EMOTION + i] += emotions[i] * Weights.clamped(strength);
        }
        return this;
    }

    /** Adds an emotion. If they come to more than 1, all are scaled down. */
    public FaceMixer feel(Emotion emotion, float weight) {
        channels[Channels.of(emotion)] += Weights.clamped(weight);
        return this;
    }

    /** Adds a viseme, as for a shout. If they come to more than 1, all are scaled down. */
    public FaceMixer mouth(Viseme viseme, float weight) {
        channels[Channels.of(viseme)] += Weights.clamped(weight);
        return this;
    }

    /** Adds a moment of a line or a capture. A time well before its start or after its end adds nothing. */
    public FaceMixer perform(Performance performance, float seconds) {
        performance.addTo(channels, seconds, binding.takesCaptures);
        if (performance.blinks()) {
            performedEyes = Math.max(performedEyes, performance.presence(seconds));
        }
        return this;
    }

    /** Blinks every few seconds, at moments that follow from the seed, unless a capture has the eyes. */
    public FaceMixer blink(long seed, double seconds) {
        idleBlink = Blinks.at(seed, seconds);
        return this;
    }

    /** Holds the eyes shut, as for a knockout. */
    public FaceMixer shutEyes(float weight) {
        channels[Channels.BLINK] += Weights.clamped(weight);
        return this;
    }

    /** Sets every morph that it knows in a pose of its skeleton, and forgets this frame. */
    public void write(Pose pose) {
        mixInto(pose, false);
    }

    /** Does as {@link #write}, but adds to the weights that are there: for a freshly sampled clip that moves the face too. */
    public void addTo(Pose pose) {
        mixInto(pose, true);
    }

    private void mixInto(Pose pose, boolean adding) {
        if (pose.skeleton() != skeleton) {
            throw new IllegalArgumentException("the pose is of another skeleton");
        }
        float speech = Weights.limit(channels, 0, Channels.FIRST_EMOTION);
        Weights.limit(channels, Channels.FIRST_EMOTION, Channels.BLINK);
        // A wince's own morph shuts the eyes, and a blink on top would push the lids through each other.
        float open = binding.has(PAIN) ? 1 - channels[PAIN] : 1;
        channels[Channels.BLINK] = open * Weights.clamped(channels[Channels.BLINK] + idleBlink * (1 - performedEyes));
        for (Binding.Route route : binding.routes) {
            mixed[route.target()] += channels[route.channel()] * route.share() * (route.yields() ? 1 - speech : 1);
        }
        keepLidsApart(Channels.BLINK_LEFT);
        keepLidsApart(Channels.BLINK_RIGHT);
        for (int morph = 0; morph < binding.targets.length; morph++) {
            int target = binding.targets[morph];
            if (target != MorphNames.UNKNOWN) {
                pose.setMorph(morph, Weights.clamped(mixed[target] + (adding ? pose.morph(morph) : 0)));
            }
        }
        Arrays.fill(channels, 0);
        Arrays.fill(mixed, 0);
        idleBlink = 0;
        performedEyes = 0;
    }

    /** For a model that has a morph for each eye as well as one for both. */
    private void keepLidsApart(int eye) {
        mixed[eye] = Math.min(mixed[eye], 1 - mixed[Channels.BLINK]);
    }
}
