package dev.kumite.assets.mugen.file;

/** A sound of an .snd file. Immutable. */
public final class Sound {
    private final byte[] wav;

    Sound(byte[] wav) {
        this.wav = wav;
    }

    /** Returns a copy of its bytes, which are a whole WAV file in whatever encoding its author chose. */
    public byte[] wav() {
        return wav.clone();
    }
}
