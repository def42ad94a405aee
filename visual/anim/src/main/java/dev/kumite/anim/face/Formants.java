package dev.kumite.anim.face;

import java.util.Arrays;

/**
 * The two lowest resonances of the throat and mouth, in hertz. The first rises as the jaw opens, and the second as the tongue
 * comes forward and the lips spread.
 *
 * <p>They are found by fitting a model of the vocal tract to the heights of the voice's harmonics. Linear prediction would do for a
 * low voice, but in a high one it takes the harmonics themselves for resonances.
 */
record Formants(double first, double second) {
    private static final double BAND = 3400;
    private static final double LEAST_SPACING = 110;
    private static final double RANGE_DECIBELS = 55;
    private static final double USUAL_TILT = -7;
    private static final double TILT_STIFFNESS = 0.15;

    private static final double[] FIRSTS = steps(240, 950, 15);
    private static final double[] SECONDS = steps(650, 2500, 19);
    private static final double[] THIRDS = steps(1700, 3200, 8);
    private static final double[] HIGHER = {3500, 4500, 5500, 6500, 7500, 8500, 9500, 10500};

    /**
     * Fits the sound that a spectrum is at.
     *
     * @param pitch in hertz, or 0 for a whisper
     * @param scale how much higher this speaker's resonances lie than a man's; the result is divided by it
     */
    static Formants of(Spectrum spectrum, double pitch, double scale) {
        return new Fit(spectrum, pitch, scale).best();
    }

    private static double[] steps(double from, double to, int count) {
        var steps = new double[count];
        Arrays.setAll(steps, i -> from * Math.pow(to / from, i / (count - 1.0)));
        return steps;
    }

    /** A least-squares fit in decibels. The loudness is free, and the tilt of the voice's source nearly so. */
    private static final class Fit {
        private final double[] hertz;
        private final double[] heights;
        private final double[] weights;
        private final double[] octaves;
        private double spread = TILT_STIFFNESS;

        Fit(Spectrum spectrum, double pitch, double scale) {
            double spacing = Math.max(pitch, LEAST_SPACING);
            int count = (int) (Math.min(BAND * scale, 0.9 * spectrum.top()) / spacing);
            hertz = new double[count];
            heights = new double[count];
            weights = new double[count];
            octaves = new double[count];
            double loudest = spectrum.peak(spacing / 2, BAND * scale);
            for (int i = 0; i < count; i++) {
                double centre = (i + 1) * spacing;
                double height = 10 * Math.log10(spectrum.peak(centre - spacing / 2, centre + spacing / 2) / loudest);
                hertz[i] = centre / scale;
                heights[i] = Math.max(height, -RANGE_DECIBELS);
                // Peaks count for more than the valleys, which noise fills, and low harmonics for more than high.
                weights[i] = Math.pow(1.15 + heights[i] / RANGE_DECIBELS, 2) / (hertz[i] + 500);
                octaves[i] = Math.log(hertz[i]) / Math.log(2);
            }
            double total = Arrays.stream(weights).sum();
            Arrays.setAll(weights, i -> weights[i] / total);
            double middle = mean(octaves);
            for (int i = 0; i < count; i++) {
                octaves[i] -= middle;
                spread += weights[i] * octaves[i] * octaves[i];
                heights[i] -= USUAL_TILT * octaves[i];
            }
            for (double formant : HIGHER) {
                double[] gain = gain(formant);
                Arrays.setAll(heights, i -> heights[i] - gain[i]);
            }
        }

        Formants best() {
            double[][] firsts = gains(FIRSTS);
            double[][] seconds = gains(SECONDS);
            double[][] thirds = gains(THIRDS);
            var best = new Formants(FIRSTS[0], SECONDS[0]);
            double least = Double.MAX_VALUE;
            for (int a = 0; a < firsts.length; a++) {
                for (int b = 0; b < seconds.length; b++) {
                    for (int c = 0; c < thirds.length; c++) {
                        if (isSayable(FIRSTS[a], SECONDS[b], THIRDS[c])) {
                            double error = error(firsts[a], seconds[b], thirds[c]);
                            if (error < least) {
                                least = error;
                                best = new Formants(FIRSTS[a], SECONDS[b]);
                            }
                        }
                    }
                }
            }
            return best;
        }

        /** Formants keep their order, and no tongue is both right down and right forward. */
        private static boolean isSayable(double first, double second, double third) {
            return second > first + 200 && third > second + 250 && second + 1.5 * first < 3100;
        }

        private double error(double[] first, double[] second, double[] third) {
            double sum = 0;
            double slope = 0;
            double squares = 0;
            for (int i = 0; i < heights.length; i++) {
                double miss = heights[i] - first[i] - second[i] - third[i];
                sum += weights[i] * miss;
                slope += weights[i] * miss * octaves[i];
                squares += weights[i] * miss * miss;
            }
            return squares - sum * sum - slope * slope / spread;
        }

        private double[][] gains(double[] formants) {
            return Arrays.stream(formants).mapToObj(this::gain).toArray(double[][]::new);
        }

        /** Returns what one resonance adds to each harmonic, in decibels. */
        private double[] gain(double formant) {
            double width = 80 + 0.06 * formant;
            var gain = new double[hertz.length];
            for (int i = 0; i < gain.length; i++) {
                double off = formant * formant - hertz[i] * hertz[i];
                double damping = width * hertz[i];
                gain[i] = -10 * Math.log10((off * off + damping * damping) / (formant * formant * formant * formant));
            }
            return gain;
        }

        private double mean(double[] values) {
            double mean = 0;
            for (int i = 0; i < values.length; i++) {
                mean += weights[i] * values[i];
            }
            return mean;
        }
    }
}
