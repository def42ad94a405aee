package dev.kumite.anim.face;

import java.util.Arrays;

/** The power spectrum and the pitch of a moment of sound. Windows are measured in seconds, so the rate does not matter. */
final class Spectrum {
    private static final double WINDOW_SECONDS = 0.04;
    private static final double LOWEST_PITCH = 60;
    private static final double HIGHEST_PITCH = 700;
    private static final double PITCH_BAND = 1500;

    /** Twice a period repeats as well as the period, so each octave down must do this much better. */
    private static final double OCTAVE_COST = 0.06;

    /** @param clarity how well the sound repeats, from 0 for noise to 1 */
    record Pitch(double hertz, double clarity) {}

    private final int rate;
    private final double[] window;
    private final double[] real;
    private final double[] imaginary;
    private final double[] cosines;
    private final double[] power;

    Spectrum(int rate) {
        this.rate = rate;
        window = new double[(int) (WINDOW_SECONDS * rate)];
        Arrays.setAll(window, i -> 0.5 - 0.5 * Math.cos(2 * Math.PI * (i + 0.5) / window.length));
        // The padding keeps the longest period from wrapping round in the autocorrelation.
        int size = 2 * Integer.highestOneBit(window.length + (int) (rate / LOWEST_PITCH));
        real = new double[size];
        imaginary = new double[size];
        cosines = new double[size];
        Arrays.setAll(cosines, i -> Math.cos(2 * Math.PI * i / size));
        power = new double[size / 2];
    }

    /** Moves to the sound about a sample. */
    void listen(float[] samples, int centre) {
        Arrays.fill(real, 0);
        Arrays.fill(imaginary, 0);
        int start = centre - window.length / 2;
        int from = Math.max(start, 0);
        int to = Math.min(start + window.length, samples.length);
        double offset = 0;
        for (int i = from; i < to; i++) {
            offset += samples[i] / (double) (to - from);
        }
        for (int i = from; i < to; i++) {
            real[i - start] = (samples[i] - offset) * window[i - start];
        }
        transform();
        // So scaled that the bins add up to the mean square. A Hann window keeps 3/8 of the power.
        double scale = 2 / (0.375 * window.length * real.length);
        Arrays.setAll(power, bin -> scale * (real[bin] * real[bin] + imaginary[bin] * imaginary[bin]));
    }

    /** Returns the highest frequency that the sound can hold. */
    double top() {
        return rate / 2.0;
    }

    /** Returns the power between two frequencies, where a square wave at full scale has 1. */
    double power(double from, double to) {
        double sum = 0;
        for (int bin = bin(from); bin < bin(to); bin++) {
            sum += power[bin];
        }
        return sum;
    }

    /** Returns the greatest power of a bin between two frequencies. */
    double peak(double from, double to) {
        double peak = 0;
        for (int bin = bin(from); bin <= bin(to); bin++) {
            peak = Math.max(peak, power[bin]);
        }
        return peak;
    }

    /** Finds the pitch by autocorrelation, divided by the window's own. */
    Pitch pitch() {
        Arrays.fill(real, 0);
        Arrays.fill(imaginary, 0);
        for (int bin = bin(LOWEST_PITCH); bin < bin(PITCH_BAND); bin++) {
            real[bin] = power[bin];
        }
        transform();
        var best = new Pitch(LOWEST_PITCH, 0);
        double bestScore = 0;
        for (int lag = (int) (rate / HIGHEST_PITCH); lag <= rate / LOWEST_PITCH; lag++) {
            double before = likeness(lag - 1);
            double here = likeness(lag);
            double after = likeness(lag + 1);
            if (here > before && here >= after) {
                double hertz = rate / (lag + 0.5 * (before - after) / (before - 2 * here + after));
                double score = Math.min(here, 1) + OCTAVE_COST * Math.log(hertz / LOWEST_PITCH) / Math.log(2);
                if (score > bestScore) {
                    bestScore = score;
                    best = new Pitch(hertz, Math.min(here, 1));
                }
            }
        }
        return best;
    }

    private double likeness(int lag) {
        double share = lag / (double) window.length;
        double turn = 2 * Math.PI * share;
        return real[lag] / real[0] / ((1 - share) * (2 + Math.cos(turn)) / 3 + Math.sin(turn) / (2 * Math.PI));
    }

    private int bin(double hertz) {
        return (int) Math.max(0, Math.min(power.length - 1, Math.round(hertz * real.length / rate)));
    }

    /** A radix-2 fast Fourier transform, in place, of real values. */
    private void transform() {
        int size = real.length;
        for (int i = 0; i < size; i++) {
            int mirror = Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(size) + 1);
            if (mirror > i) {
                double kept = real[i];
                real[i] = real[mirror];
                real[mirror] = kept;
            }
        }
        for (int half = 1; half < size; half *= 2) {
            int stride = size / (2 * half);
            for (int k = 0; k < half; k++) {
                double cos = cosines[k * stride];
                double sin = cosines[k * stride + size / 4];
                for (int even = k; even < size; even += 2 * half) {
                    int odd = even + half;
                    double x = real[odd] * cos - imaginary[odd] * sin;
                    double y = real[odd] * sin + imaginary[odd] * cos;
                    real[odd] = real[even] - x;
                    imaginary[odd] = imaginary[even] - y;
                    real[even] += x;
                    imaginary[even] += y;
                }
            }
        }
    }
}
