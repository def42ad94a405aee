package dev.kumite.anim.face;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Hears visemes in a recording: first how loud and how high the speaker is, and then what each frame is. */
final class Listening {
    private static final double LOWEST_HERTZ = 70;
    private static final double HIGHEST_HERTZ = 8000;

    /** Below this, in decibels of full scale, nothing is speech. */
    private static final double SILENT = -62;

    /** How far under the loudest of a recording speech reaches, and how far the mouth stays fully open, in decibels. */
    private static final double SPEECH_RANGE = 36;

    private static final double FULL_RANGE = 14;
    private static final double OVER_NOISE = 6;
    private static final double VOICED_CLARITY = 0.6;
    private static final double MANS_PITCH = 120;

    // An f is fainter than an s, and reaches lower. Bands are in decibels of their frame's whole power, here and below.
    private static final double FAINT_HISS = 0.8;
    private static final double BROAD_HISS = -22;

    // With the mouth shut, as for m and b, little but the lowest harmonics comes through.
    private static final double HUM_FORMANT = 280;
    private static final double HUM_MIDDLE = -28;
    private static final double HUM_UPPER = -40;

    // Many English speakers say "oo" with the tongue nearly where it is for "ee". Their rounded lips show only as a
    // duller sound.
    private static final double ROUNDED_UPPER = -30;
    private static final double FRONT_FORMANT = 1550;
    private static final double ROUNDING = 0.85;

    /** How far, as a natural logarithm of frequency, a vowel's likeness reaches. */
    private static final double VOWEL_WIDTH = 0.12;

    /** A vowel as a man says it. */
    private record Vowel(Viseme viseme, double first, double second) {
        double distance(Formants heard) {
            return Math.hypot(Math.log(heard.first() / first), 1.3 * Math.log(heard.second() / second));
        }
    }

    private static final List<Vowel> VOWELS = List.of(
            new Vowel(Viseme.AA, 700, 1150),
            new Vowel(Viseme.AA, 760, 1500),
            new Vowel(Viseme.E, 540, 1800),
            new Vowel(Viseme.E, 530, 1500),
            new Vowel(Viseme.IH, 280, 2250),
            new Vowel(Viseme.IH, 380, 2000),
            new Vowel(Viseme.OH, 490, 950),
            new Vowel(Viseme.OU, 310, 850),
            new Vowel(Viseme.OU, 310, 1250),
            new Vowel(Viseme.OU, 360, 1500));

    private final float[] samples;
    private final int rate;
    private final Spectrum spectrum;
    private final int frames;
    private final double[] levels;
    private final double[] pitches;
    private final float[][] said;

    Listening(float[] samples, int rate) {
        this.samples = samples;
        this.rate = rate;
        spectrum = new Spectrum(rate);
        frames = (int) Math.ceil(samples.length * (double) Articulation.FRAMES_A_SECOND / rate) + 1;
        levels = new double[frames];
        pitches = new double[frames];
        said = new float[Channels.FIRST_EMOTION][frames];
    }

    Performance hear() {
        for (int frame = 0; frame < frames; frame++) {
            moveTo(frame);
            levels[frame] = decibels(spectrum.power(LOWEST_HERTZ, HIGHEST_HERTZ));
            if (levels[frame] > SILENT) {
                Spectrum.Pitch pitch = spectrum.pitch();
                pitches[frame] = pitch.clarity() > VOICED_CLARITY ? pitch.hertz() : 0;
            }
        }
        double loudest =
                quantile(Arrays.stream(levels).filter(level -> level > SILENT).toArray(), 0.95, SILENT);
        double gate = Math.max(Math.max(SILENT, loudest - SPEECH_RANGE), noise(loudest) + OVER_NOISE);
        double full = Math.max(loudest - FULL_RANGE, gate + OVER_NOISE);
        double scale = scale(full);
        for (int frame = 0; frame < frames; frame++) {
            if (levels[frame] > gate) {
                classify(frame, Weights.clamped((float) ((levels[frame] - gate) / (full - gate))), scale);
            }
        }
        return Articulation.of(said, frames);
    }

    /** Returns the level of the background: the quietest of the recording, unless that is a voice that never pauses. */
    private double noise(double loudest) {
        double quietest = quantile(levels.clone(), 0.05, SILENT);
        boolean voice = Arrays.stream(pitches).filter(pitch -> pitch > 0).count() > frames / 20;
        return voice ? Math.min(quietest, loudest - FULL_RANGE - OVER_NOISE) : quietest;
    }

    /** Guesses from the usual pitch how much shorter than a man's the speaker's throat is. */
    private double scale(double full) {
        double[] loud = IntStream.range(0, frames)
                .filter(frame -> pitches[frame] > 0 && levels[frame] >= full)
                .mapToDouble(frame -> pitches[frame])
                .toArray();
        return Math.max(0.97, Math.min(1.25, Math.pow(quantile(loud, 0.5, MANS_PITCH) / MANS_PITCH, 0.22)));
    }

    private void classify(int frame, float strength, double scale) {
        moveTo(frame);
        boolean voiced = pitches[frame] > 0;
        double middle = decibels(spectrum.power(500 * scale, 2000 * scale)) - levels[frame];
        double upper = decibels(spectrum.power(2000 * scale, 4500 * scale)) - levels[frame];
        double low = spectrum.power(LOWEST_HERTZ, 1000 * scale);
        if (spectrum.power(2500 * scale, HIGHEST_HERTZ) > (voiced ? 4 : 0.5) * low) {
            Viseme hiss = strength < FAINT_HISS && middle > BROAD_HISS ? Viseme.FF : sibilant(scale);
            said[Channels.of(hiss)][frame] = Weights.clamped(3 * strength);
            return;
        }
        Formants heard = Formants.of(spectrum, pitches[frame], scale);
        if (heard.first() < HUM_FORMANT && middle < HUM_MIDDLE && upper < HUM_UPPER) {
            said[Channels.of(Viseme.PP)][frame] = strength;
        } else {
            boolean rounded = upper < ROUNDED_UPPER && heard.second() > FRONT_FORMANT;
            vowel(frame, rounded ? new Formants(heard.first(), ROUNDING * heard.second()) : heard, strength);
        }
    }

    /** S hisses higher than sh. */
    private Viseme sibilant(double scale) {
        double split = Math.min(4000 * scale, 0.8 * spectrum.top());
        return spectrum.power(split, HIGHEST_HERTZ) > spectrum.power(1800 * scale, split) ? Viseme.SS : Viseme.CH;
    }

    private void vowel(int frame, Formants heard, float strength) {
        double[] likeness = VOWELS.stream()
                .mapToDouble(vowel -> Math.exp(-0.5 * Math.pow(vowel.distance(heard) / VOWEL_WIDTH, 2)))
                .toArray();
        double total = Arrays.stream(likeness).sum();
        for (int i = 0; i < likeness.length; i++) {
            said[Channels.of(VOWELS.get(i).viseme())][frame] += (float) (strength * likeness[i] / total);
        }
    }

    private void moveTo(int frame) {
        spectrum.listen(samples, (int) ((long) frame * rate / Articulation.FRAMES_A_SECOND));
    }

    private static double decibels(double power) {
        return 10 * Math.log10(power + 1e-20);
    }

    private static double quantile(double[] values, double share, double ifNone) {
        Arrays.sort(values);
        return values.length == 0 ? ifNone : values[(int) (share * (values.length - 1))];
    }
}
