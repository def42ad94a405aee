package dev.kumite.view.sound;

import org.jspecify.annotations.Nullable;

/**
 * Whatever plays sounds. No call waits, and none fails for want of a file or a device. It is called on the thread that
 * updates the {@link MatchSounds}, where {@link #play} and {@link #stop} come in a tick and should not allocate. It may
 * gain default methods.
 */
public interface Speaker {
    /** The voice of a sound that was not played. */
    long NO_VOICE = -1;

    /** Plays nothing. */
    Speaker SILENT = (sound, pitch, pan) -> NO_VOICE;

    /**
     * Starts a sound, and returns the voice by which to stop it.
     *
     * @param pitch 1 for the sound as it is, 2 for an octave higher
     * @param pan from -1 at the left to 1 at the right
     */
    long play(Audible sound, float pitch, float pan);

    /** Starts a sound as it is, in the middle. */
    default void play(Audible sound) {
        play(sound, 1, 0);
    }

    /** Stops a voice, unless it has ended. */
    default void stop(Audible sound, long voice) {}

    /** Gets ready to play a sound. */
    default void prepare(Audible sound) {}

    /** Loops a piece in place of the last, or with null plays none. The piece that is playing goes on unbroken. */
    default void music(@Nullable Audible piece) {}
}
