package dev.kumite.gdx.sound;

import com.badlogic.gdx.Audio;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.utils.Disposable;
import dev.kumite.view.sound.Audible;
import dev.kumite.view.sound.Effect;
import dev.kumite.view.sound.Speaker;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Speaker} on libGDX's audio. Sounds load in the background, and one that is not ready is left out. It is
 * silent until it is {@linkplain #open opened}, but remembers what it was asked to prepare and which music is wanted.
 * Each sound is decoded whole and kept until it is disposed of. Its own code allocates only for a sound that it has not
 * met. Use it on libGDX's thread.
 */
public final class Speakers implements Speaker, Disposable {
    private static final float FADE_A_TICK = 0.05f;

    private final Shelf shelf;
    private float soundVolume = 1;
    private float musicVolume = 1;
    private @Nullable Audible wanted;
    private @Nullable Sound looping;
    private long loop;
    private float fade;
    private float loopVolume;

    /** Takes what hears, once for each, of a sound that cannot be loaded. It is called from {@link #tick}. */
    public Speakers(Consumer<String> warnings) {
        shelf = new Shelf(warnings);
        for (Effect effect : Effect.values()) {
            shelf.order(effect);
        }
    }

    /** Starts loading and playing. */
    public void open(Audio audio) {
        shelf.open(audio);
    }

    /** Sets how loud sounds and music are, each from 0 to 1. Half way is a quarter of the amplitude, and sounds half as loud. */
    public void setVolumes(float sounds, float music) {
        soundVolume = sounds * sounds;
        musicVolume = music * music;
    }

    /** Returns whether anything that it has been asked for is still to be loaded. */
    public boolean isLoading() {
        return shelf.isLoading();
    }

    @Override
    public void prepare(Audible sound) {
        shelf.order(sound);
    }

    @Override
    public long play(Audible audible, float pitch, float pan) {
        shelf.order(audible);
        Sound sound = shelf.get(audible);
        if (sound == null || soundVolume == 0) {
            return NO_VOICE;
        }
        // libGDX places a sound only once it is playing, so it starts silent.
        long voice = sound.play(0);
        sound.setPitch(voice, pitch);
        sound.setPan(voice, pan, soundVolume);
        return voice;
    }

    @Override
    public void stop(Audible audible, long voice) {
        Sound sound = shelf.get(audible);
        if (sound != null && voice != NO_VOICE) {
            // The mixer ramps a change of volume, where stopping could click.
            sound.setVolume(voice, 0);
        }
    }

    @Override
    public void music(@Nullable Audible piece) {
        wanted = piece;
        if (piece != null) {
            shelf.order(piece);
        }
    }

    /** Takes in what has loaded, and fades one piece of music out and the next in. Call it 60 times a second. */
    public void tick() {
        shelf.collect();
        Sound next = wanted == null ? null : shelf.get(wanted);
        if (looping != next && fade == 0) {
            if (looping != null) {
                looping.stop(loop);
            }
            looping = next;
            loop = next == null ? NO_VOICE : next.loop(0);
        }
        fade = Math.max(0, Math.min(1, fade + (looping != null && looping == next ? FADE_A_TICK : -FADE_A_TICK)));
        if (looping != null && loopVolume != fade * musicVolume) {
            loopVolume = fade * musicVolume;
            looping.setVolume(loop, loopVolume);
        }
    }

    @Override
    public void dispose() {
        looping = null;
        shelf.dispose();
    }
}
