package dev.kumite.view.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;

/**
 * One channel of sound, to which notes are added. Times are in seconds. Every note rises from silence and dies away to it,
 * and what runs past the end comes round to the start, so a loop has no seam.
 */
final class Wave {
    static final int RATE = 44_100;

    /** The strengths of a timbre's harmonics, from the fundamental up. */
    static final float[] PURE = cycle(1);

    static final float[] ROUND = cycle(1, 0.35, 0.12);
    static final float[] HOLLOW = cycle(1, 0, 0.33, 0, 0.16, 0, 0.07);
    static final float[] BRIGHT = cycle(1, 0.5, 0.33, 0.24, 0.17, 0.11, 0.07, 0.04);

    private static final int CYCLE_SAMPLES = 4096;
    private static final double QUICKEST_RISE = 0.0015;
    private static final double[] BELL_PARTIALS = {1, 1.51, 2.32, 2.76, 4.07, 5.4};
    private static final int HEADER_BYTES = 44;

    private final float[] samples;
    private final SplittableRandom random = new SplittableRandom(1);

    Wave(double seconds) {
        samples = new float[(int) (seconds * RATE)];
    }

    private static float[] cycle(double... harmonics) {
        var cycle = new float[CYCLE_SAMPLES];
        for (int i = 0; i < cycle.length; i++) {
            for (int h = 0; h < harmonics.length; h++) {
                cycle[i] += (float) (harmonics[h] * Math.sin(2 * Math.PI * (h + 1) * i / cycle.length));
            }
        }
        return cycle;
    }

    /** Returns a note that starts at once and dies away over its length. */
    Note note(double at, double seconds, double level) {
        return new Note(at, seconds, level);
    }

    /** Adds struck metal, whose higher partials die first. */
    void bell(double at, double seconds, double level, double hertz) {
        for (int i = 0; i < BELL_PARTIALS.length; i++) {
            note(at, seconds / (1 + i * 0.4), level / (1 + i * 0.7)).tone(PURE, hertz * BELL_PARTIALS[i]);
        }
    }

    /** Adds a drum skin, whose pitch drops as it settles. */
    void thump(double at, double seconds, double level, double hertz) {
        note(at, seconds, level).glide(PURE, hertz * 1.5, hertz * 0.6);
        note(at, seconds / 4, level * 0.6).glide(PURE, hertz * 4, hertz * 1.5);
    }

    /** Rounds off the peaks, which adds the harmonics that let a small speaker suggest a deep blow. */
    void drive(double gain) {
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) Math.tanh(samples[i] * gain);
        }
    }

    /** Adds two fading repeats of all that is there. */
    void echo(double seconds, double level) {
        float[] dry = samples.clone();
        int delay = (int) (seconds * RATE);
        for (int i = 0; i < dry.length; i++) {
            samples[(i + delay) % dry.length] += (float) (dry[i] * level);
            samples[(i + 2 * delay) % dry.length] += (float) (dry[i] * level * level);
        }
    }

    /** Returns a 16-bit WAV file, scaled so that its loudest sample is this share of full scale. */
    byte[] wav(double peak) {
        float loudest = Float.MIN_NORMAL;
        for (float sample : samples) {
            loudest = Math.max(loudest, Math.abs(sample));
        }
        int size = samples.length * Short.BYTES;
        ByteBuffer file = ByteBuffer.allocate(HEADER_BYTES + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF")).putInt(HEADER_BYTES - 8 + size).put(ascii("WAVEfmt "));
        short pcm = 1;
        short channels = 1;
        file.putInt(16).putShort(pcm).putShort(channels).putInt(RATE).putInt(RATE * Short.BYTES);
        file.putShort((short) Short.BYTES).putShort((short) Short.SIZE);
        file.put(ascii("data")).putInt(size);
        for (float sample : samples) {
            file.putShort((short) Math.round(sample / loudest * peak * Short.MAX_VALUE));
        }
        return file.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    /** A stretch of time with a loudness that rises and falls, which a tone or a noise then fills. */
    final class Note {
        private final int first;
        private final int length;
        private final double level;
        private double rise = QUICKEST_RISE * RATE;

        private Note(double at, double seconds, double level) {
            first = (int) (at * RATE);
            length = (int) (seconds * RATE);
            this.level = level;
        }

        /** Spends this share of its length in rising. */
        Note swelling(double share) {
            rise = share * length;
            return this;
        }

        void tone(float[] timbre, double hertz) {
            glide(timbre, hertz, hertz);
        }

        void glide(float[] timbre, double fromHertz, double toHertz) {
            double step = fromHertz * CYCLE_SAMPLES / RATE;
            double growth = Math.pow(toHertz / fromHertz, 1.0 / length);
            double phase = 0;
            for (int i = 0; i < length; i++) {
                add(i, timbre[(int) phase & (CYCLE_SAMPLES - 1)]);
                phase += step;
                step *= growth;
            }
        }

        /** Fills it with a band of noise whose middle moves. Neither pitch may pass 7 kHz, where the filter blows up. */
        void noise(double fromHertz, double toHertz) {
            double tuning = 2 * Math.PI * fromHertz / RATE;
            double growth = Math.pow(toHertz / fromHertz, 1.0 / length);
            double low = 0;
            double band = 0;
            double dulled = 0;
            for (int i = 0; i < length; i++) {
                low += tuning * band;
                band += tuning * (random.nextDouble(-1, 1) - low - 0.7 * band);
                dulled += (band - dulled) * Math.min(0.6, tuning * 2);
                // A low band is narrow, and so needs more gain to be as loud.
                add(i, dulled / Math.sqrt(tuning));
                tuning *= growth;
            }
        }

        private void add(int index, double value) {
            double up = index / rise;
            double left = (length - index) / (length - rise);
            double envelope = up < 1 ? up * up * (3 - 2 * up) : left * left * left;
            samples[(first + index) % samples.length] += (float) (value * envelope * level);
        }
    }
}
