package dev.kumite.assets.face;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes WAV files, and changes the rate of sound. */
final class Wavs {
    private static final int TAPS = 12;

    private Wavs() {}

    /** Returns a file with a plain header of 44 bytes, and the same sound in every channel. */
    static byte[] of(float[] samples, int rate, int bits, boolean floating, int channels) {
        int frame = channels * bits / 8;
        ByteBuffer file = ByteBuffer.allocate(44 + samples.length * frame).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF")).putInt(file.limit() - 8).put(ascii("WAVEfmt ")).putInt(16);
        file.putShort((short) (floating ? 3 : 1))
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * frame);
        file.putShort((short) frame).putShort((short) bits).put(ascii("data")).putInt(samples.length * frame);
        for (float sample : samples) {
            long value = Math.round(Math.max(-1, Math.min(sample, 0.99)) * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
            if (floating) {
                value = bits == 32 ? Float.floatToIntBits(sample) : Double.doubleToLongBits(sample);
            }
            for (int i = 0; i < frame; i++) {
                file.put((byte) (value >> (8 * (i % (bits / 8)))));
            }
        }
        return file.array();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    /** Interpolates with a windowed sinc. */
    static float[] resample(float[] samples, int from, int to) {
        var result = new float[(int) ((long) samples.length * to / from)];
        double band = Math.min(1, to / (double) from);
        for (int i = 0; i < result.length; i++) {
            double at = i * (double) from / to;
            int last = (int) Math.min(samples.length - 1, at + TAPS / band);
            for (int near = (int) Math.max(0, Math.ceil(at - TAPS / band)); near <= last; near++) {
                double x = Math.PI * (near - at) * band;
                double window = Math.pow(1 - x * x / (Math.PI * Math.PI * TAPS * TAPS), 2);
                result[i] += (float) (samples[near] * band * window * (x == 0 ? 1 : Math.sin(x) / x));
            }
        }
        return result;
    }
}
