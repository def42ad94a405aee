package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.view.internal.avatar.Repertoire.Act;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** Plays one avatar's actions in order, over whatever its legs are doing. */
final class Gestures {
    private static final Emotion[] EMOTIONS = Emotion.values();
    private static final int MAX_WAITING = 32;
    private static final float ACTION_FADE_SECONDS = 0.07f;
    private static final float FADE_SECONDS = 0.22f;

    /** How long one that needs the whole body waits for a standstill, as a player may press its key while slowing down. */
    private static final float PATIENCE_SECONDS = 0.7f;

    /** An act as it plays. */
    private static final class Voice {
        @Nullable
        Act act;

        float seconds;
        float weight;
        boolean ending;
    }

    private final Repertoire repertoire;
    private final Act[] waiting = new Act[MAX_WAITING];
    private final float[] waitingSecondsIn = new float[MAX_WAITING];
    private final Pose scratch;
    private final int pelvis;
    private final int waist;
    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf other = new Quaternionf();

    /** The oldest first. */
    private final Voice[] voices = {new Voice(), new Voice(), new Voice()};

    private int first;
    private int count;
    private float waitedSeconds;

    /** How far the body outside an emote's mask joins in. */
    private float freedom;

    Gestures(Repertoire repertoire, Rig rig) {
        this.repertoire = repertoire;
        scratch = rig.skeleton().newPose();
        pelvis = rig.joint(Bone.PELVIS);
        int joint = rig.joint(Bone.HEAD);
        while (joint != Skeleton.NONE && rig.skeleton().parent(joint) != pelvis) {
            joint = rig.skeleton().parent(joint);
        }
        waist = joint;
    }

    boolean add(String name, float secondsIn) {
        Act act = repertoire.act(name);
        if (act == null || count == MAX_WAITING) {
            return false;
        }
        int last = (first + count++) % MAX_WAITING;
        waiting[last] = act;
        waitingSecondsIn[last] = secondsIn;
        return true;
    }

    void stop() {
        count = 0;
        waitedSeconds = 0;
        newest().ending = true;
    }

    void clear() {
        stop();
        for (Voice voice : voices) {
            voice.act = null;
        }
    }

    String name() {
        Act act = newest().act;
        return act == null || newest().ending ? "" : act.gesture().name();
    }

    private Voice newest() {
        return voices[voices.length - 1];
    }

    void advance(float seconds, boolean stands, boolean crouches, boolean snaps) {
        float wanted = stands && !crouches ? 1 : 0;
        freedom = snaps ? wanted : freedom + Amounts.within(wanted - freedom, seconds / FADE_SECONDS);
        startNext(seconds, stands, snaps);
        for (Voice voice : voices) {
            Act act = voice.act;
            if (act != null) {
                play(voice, act, seconds, stands);
                voice.weight = snaps ? (voice.ending ? 0 : 1) : voice.weight;
                voice.act = voice.ending && voice.weight == 0 ? null : act;
            }
        }
    }

    private void startNext(float seconds, boolean stands, boolean snaps) {
        Act playing = newest().act;
        if (count == 0
                || (playing != null
                        && !newest().ending
                        && newest().seconds < playing.gesture().commitSeconds())) {
            return;
        }
        Act next = waiting[first];
        float secondsIn = snaps || next.gesture().kind() != Gesture.Kind.ACTION ? waitingSecondsIn[first] : 0;
        boolean able = stands || !next.gesture().mask().isEmpty();
        waitedSeconds += seconds;
        if (able || count > 1 || waitedSeconds > PATIENCE_SECONDS) {
            first = (first + 1) % MAX_WAITING;
            count--;
            waitedSeconds = 0;
            if (able && (loops(next) || secondsIn < next.clip().duration())) {
                start(next, secondsIn);
            }
        }
    }

    private void start(Act act, float secondsIn) {
        newest().ending = true;
        Voice voice = voices[0];
        System.arraycopy(voices, 1, voices, 0, voices.length - 1);
        voices[voices.length - 1] = voice;
        voice.act = act;
        voice.seconds = secondsIn;
        voice.weight = 0;
        voice.ending = false;
    }

    private void play(Voice voice, Act act, float seconds, boolean stands) {
        voice.seconds += seconds;
        voice.ending |= (!loops(act) && voice.seconds >= act.clip().duration())
                || (!stands && act.gesture().mask().isEmpty());
        float fadeIn = act.gesture().kind() == Gesture.Kind.ACTION ? ACTION_FADE_SECONDS : FADE_SECONDS;
        voice.weight = voice.ending
                ? Math.max(0, voice.weight - seconds / FADE_SECONDS)
                : Math.min(1, voice.weight + seconds / fadeIn);
    }

    private static boolean loops(Act act) {
        return act.gesture().kind() == Gesture.Kind.LOOP;
    }

    void layOver(Pose pose) {
        for (Voice voice : voices) {
            Act act = voice.act;
            if (act != null) {
                float duration = act.clip().duration();
                act.clip().sample(loops(act) && duration > 0 ? voice.seconds % duration : voice.seconds, scratch);
                lay(act, Amounts.eased(voice.weight), pose);
            }
        }
    }

    /** Adds the feelings of those that play to a face. */
    void feel(FaceMixer face) {
        for (Voice voice : voices) {
            Act act = voice.act;
            for (int i = 0; act != null && i < EMOTIONS.length; i++) {
                Float weight = act.gesture().feeling().get(EMOTIONS[i]);
                face.feel(EMOTIONS[i], weight == null ? 0 : weight * Amounts.eased(voice.weight));
            }
        }
    }

    private void lay(Act act, float weight, Pose pose) {
        Gesture gesture = act.gesture();
        float whole = gesture.mask().isEmpty() ? 1 : gesture.kind() == Gesture.Kind.ACTION ? 0 : Amounts.eased(freedom);
        if (whole > 0) {
            pose.blend(scratch, weight * whole);
        }
        if (whole < 1) {
            if (waist != Skeleton.NONE) {
                // The chest faces as it does in the clip, however the hips under it are turned, so a punch goes ahead.
                pose.rotation(pelvis, rotation).conjugate().mul(scratch.rotation(pelvis, other));
                scratch.setRotation(
                        waist, rotation.mul(scratch.rotation(waist, other)).normalize());
            }
            pose.blend(scratch, weight * (1 - whole) / (1 - weight * whole), act.mask());
        }
    }
}
