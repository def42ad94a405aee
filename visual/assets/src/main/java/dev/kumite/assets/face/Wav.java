package dev.kumite.assets.face;

import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import dev.kumite.core.problem.ProblemException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** A WAV file's sound as one channel. A refusal names the byte at fault. */
final class Wav {
    static final int MAX_CHANNELS = 8;

    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int PLAIN_FORMAT = 16;
    private static final int SUBFORMAT = 24;

    /** A program that writes to a pipe cannot go back to put the length in, and leaves 0 or at least this. */
    private static final long UNKNOWN_LENGTH = 0x7FFF0000L;

    /** A mix with less than this share of its loudest channel's power has channels that cancel. */
    private static final double CANCELLED = 0.01;

    private record Format(boolean floating, int channels, int rate, int sampleBytes) {}

    private final ByteBuffer bytes;
    private final Format format;
    private final int start;
    private final int frames;

    Wav(byte[] file) {
        bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        if (file.length < FILE_HEADER || !name(0).equals("RIFF") || !name(8).equals("WAVE")) {
            throw refusal(0, "this is not a WAV file, which starts with RIFF and WAVE; export the sound as WAV");
        }
        format = format(chunk("fmt "));
        int data = chunk("data");
        start = data + CHUNK_HEADER;
        long length = length(data) == 0 || length(data) >= UNKNOWN_LENGTH ? file.length - start : length(data);
        if (start + length > file.length) {
            throw refusal(
                    data,
                    "the file is truncated: it has " + (file.length - start) + " of its " + length + " bytes of sound");
        }
        frames = (int) (length / format.channels() / format.sampleBytes());
        if (frames == 0) {
            throw refusal(data, "the file has no sound in it");
        }
        if (frames > (long) Performance.MAX_SECONDS * format.rate()) {
            throw refusal(data, "the sound is longer than the limit of " + Performance.MAX_SECONDS + " seconds");
        }
    }

    int rate() {
        return format.rate();
    }

    /** Returns the mean of the channels, or the loudest one if they cancel each other. */
    float[] samples() {
        var mix = new float[frames];
        var powers = new double[format.channels()];
        double mixed = 0;
        for (int frame = 0; frame < frames; frame++) {
            for (int channel = 0; channel < powers.length; channel++) {
                float sample = sample(frame, channel);
                mix[frame] += sample / powers.length;
                powers[channel] += (double) sample * sample;
            }
            mixed += (double) mix[frame] * mix[frame];
        }
        int loudest = 0;
        for (int channel = 1; channel < powers.length; channel++) {
            loudest = powers[channel] > powers[loudest] ? channel : loudest;
        }
        for (int frame = 0; mixed < CANCELLED * powers[loudest] && frame < frames; frame++) {
            mix[frame] = sample(frame, loudest);
        }
        return mix;
    }

    private float sample(int frame, int channel) {
        int size = format.sampleBytes();
        int at = start + (frame * format.channels() + channel) * size;
        if (format.floating()) {
            float sample = size == Float.BYTES ? bytes.getFloat(at) : (float) bytes.getDouble(at);
            if (!Float.isFinite(sample)) {
                throw refusal(at, "this sample is not a number");
            }
            return sample;
        }
        int bits = 0;
        for (int i = 0; i < size; i++) {
            bits = (bits >>> Byte.SIZE) | (bytes.get(at + i) << (Integer.SIZE - Byte.SIZE));
        }
        // Only samples of one byte are unsigned.
        return (size == 1 ? bits ^ Integer.MIN_VALUE : bits) * 0x1p-31f;
    }

    private Format format(int chunk) {
        int at = chunk + CHUNK_HEADER;
        long length = Math.min(length(chunk), bytes.limit() - at);
        if (length < PLAIN_FORMAT || (word(at) == EXTENSIBLE && length < SUBFORMAT + Short.BYTES)) {
            throw refusal(chunk, "the description of the format is cut short");
        }
        int encoding = word(at) == EXTENSIBLE ? word(at + SUBFORMAT) : word(at);
        if (encoding != PCM && encoding != FLOAT) {
            throw refusal(
                    at,
                    String.format(Locale.ROOT, "the sound is compressed (format 0x%04X); export it as PCM", encoding));
        }
        int channels = within(at + 2, word(at + 2), 1, MAX_CHANNELS, "channels");
        int rate = within(at + 4, bytes.getInt(at + 4), Speech.MIN_RATE, Speech.MAX_RATE, "samples a second");
        int bits = word(at + 14);
        if (encoding == FLOAT && bits != Float.SIZE && bits != Double.SIZE) {
            throw refusal(at + 14, "a floating-point sample has 32 or 64 bits, not " + bits);
        }
        int size = ((encoding == FLOAT ? bits : within(at + 14, bits, 8, 32, "bits a sample")) + 7) / Byte.SIZE;
        if (word(at + 12) != channels * size) {
            throw refusal(
                    at + 12, "its channels and bits make " + channels * size + " bytes a frame, not " + word(at + 12));
        }
        return new Format(encoding == FLOAT, channels, rate, size);
    }

    private int chunk(String wanted) {
        long at = FILE_HEADER;
        while (at + CHUNK_HEADER <= bytes.limit()) {
            if (name((int) at).equals(wanted)) {
                return (int) at;
            }
            long length = length((int) at);
            at += CHUNK_HEADER + length + length % 2;
        }
        throw refusal(
                bytes.limit(), "the file ends with no \"" + wanted.strip() + "\" chunk; it is truncated or damaged");
    }

    private String name(int at) {
        return new String(bytes.array(), at, 4, StandardCharsets.ISO_8859_1);
    }

    private long length(int chunk) {
        return Integer.toUnsignedLong(bytes.getInt(chunk + 4));
    }

    private int word(int at) {
        return Short.toUnsignedInt(bytes.getShort(at));
    }

    private static int within(int at, int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw refusal(
                    at,
                    "it must have from " + least + " to " + most + " " + what + ", not "
                            + Integer.toUnsignedString(value));
        }
        return value;
    }

    private static ProblemException refusal(int at, String message) {
        return new ProblemException("at byte " + at + ": " + message);
    }
}
