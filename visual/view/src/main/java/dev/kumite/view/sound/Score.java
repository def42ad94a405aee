package dev.kumite.view.sound;

/**
 * Sixteen bars in a minor key, written part by part. A part is a line of equal steps: a digit starts a note, a dash holds it,
 * and a dot is a rest. For drums, {@code x} is a stroke and {@code o} a softer one.
 */
final class Score {
    private static final int BARS = 16;
    private static final double PEAK = 0.5;

    /** Semitones above the key, and above each bar's root. Bare fifths suit a major root and a minor one alike. */
    private static final int[] PENTATONIC = {0, 3, 5, 7, 10, 12, 15, 17, 19, 22};

    private static final int[] FIFTHS = {0, 7, 12, 19};

    private final double barSeconds;
    private final double keyHertz;
    private final int[] roots;
    private final Wave wave;

    /** Hears a step that is not a rest, with the time that it is held. */
    private interface Part {
        void play(char sign, double at, double seconds, int root);
    }

    /** Takes each bar's root in semitones above the key. They repeat. */
    Score(int beatsAMinute, double keyHertz, int... roots) {
        barSeconds = 4 * 60.0 / beatsAMinute;
        this.keyHertz = keyHertz;
        this.roots = roots.clone();
        wave = new Wave(BARS * barSeconds);
    }

    /** Takes all sixteen bars, with digits for degrees of the scale. Each note rises for a share of its length. */
    void melody(float[] timbre, double level, double swell, String bars) {
        play(
                bars.split("\\s+", -1),
                (sign, at, seconds, root) -> wave.note(at, seconds * 1.6, level)
                        .swelling(swell)
                        .tone(timbre, hertz(24 + PENTATONIC[sign - '0'])));
    }

    void arpeggio(float[] timbre, double level, String bar) {
        repeat(
                bar,
                (sign, at, seconds, root) ->
                        wave.note(at, seconds * 3, level).tone(timbre, hertz(24 + root + FIFTHS[sign - '0'])));
    }

    void bass(float[] timbre, double level, String bar) {
        repeat(
                bar,
                (sign, at, seconds, root) -> wave.note(at, seconds * 1.5, level)
                        .swelling(0.03)
                        .tone(timbre, hertz(root + FIFTHS[sign - '0'])));
    }

    void pad(double level) {
        repeat("x", (sign, at, seconds, root) -> {
            wave.note(at, seconds * 1.7, level).swelling(0.25).tone(Wave.BRIGHT, hertz(12 + root));
            wave.note(at, seconds * 1.7, level).swelling(0.3).tone(Wave.ROUND, hertz(19 + root));
        });
    }

    void drum(double level, double hertz, String bar) {
        repeat(bar, (sign, at, seconds, root) -> wave.thump(at, 22 / hertz, level * force(sign), hertz));
    }

    void rattle(double level, double ringSeconds, double hertz, String bar) {
        repeat(
                bar,
                (sign, at, seconds, root) ->
                        wave.note(at, ringSeconds, level * force(sign)).noise(hertz, hertz * 0.8));
    }

    /** Echoes the parts written so far, three sixteenths later. */
    void echo(double level) {
        wave.echo(barSeconds * 3 / 16, level);
    }

    byte[] wav() {
        return wave.wav(PEAK);
    }

    private static double force(char sign) {
        return sign == 'x' ? 1 : 0.5;
    }

    private double hertz(int semitones) {
        return keyHertz * Math.pow(2, semitones / 12.0);
    }

    private void repeat(String bar, Part part) {
        play(new String[] {bar}, part);
    }

    private void play(String[] bars, Part part) {
        for (int bar = 0; bar < BARS; bar++) {
            String steps = bars[bar % bars.length];
            double stepSeconds = barSeconds / steps.length();
            for (int step = 0; step < steps.length(); step++) {
                if (Character.isLetterOrDigit(steps.charAt(step))) {
                    int held = 1;
                    while (steps.startsWith("-", step + held)) {
                        held++;
                    }
                    double at = bar * barSeconds + step * stepSeconds;
                    part.play(steps.charAt(step), at, held * stepSeconds, roots[bar % roots.length]);
                }
            }
        }
    }
}
