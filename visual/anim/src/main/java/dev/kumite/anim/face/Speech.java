package dev.kumite.anim.face;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out how a line is mouthed. Do it when loading: it allocates. Each method throws {@link ProblemException} for what it cannot
 * read, and for over 1,000 characters or {@link Performance#MAX_SECONDS}. Thread-safe.
 */
public final class Speech {
    /** The most characters in a written line. */
    private static final int MAX_TEXT = 1000;

    /** The fewest samples a second in a recording. */
    public static final int MIN_RATE = Limits.mayChange(8000);

    /** The most samples a second in a recording. */
    public static final int MAX_RATE = Limits.mayChange(192_000);

    private Speech() {}

    /**
     * Mouths English spelling or kana at the pace of clear speech, pausing at punctuation. What stands between slashes is read as
     * phonemes: {@code Well /F AO T/!}
     */
    public static Performance ofText(String text) {
        String[] parts = within(text).split("/", -1);
        if (parts.length % 2 == 0) {
            throw new ProblemException("a slash opens phonemes, and the line has no slash to close them");
        }
        var visemes = new ArrayList<Viseme>();
        for (int i = 0; i < parts.length; i++) {
            visemes.addAll(Phonemes.read(i % 2 == 0 ? Spelling.phonemes(parts[i]) : parts[i]));
        }
        return say(visemes);
    }

    /** Mouths ARPAbet, as in {@code HH AH0 L OW1}, or IPA, as in {@code həˈloʊ}. */
    public static Performance ofPhonemes(String phonemes) {
        return say(Phonemes.read(within(phonemes)));
    }

    /**
     * Mouths a recording of one voice, in any language, for as long as it lasts.
     *
     * @param samples one channel, where full scale is from -1 to 1
     * @param rate samples a second
     */
    public static Performance ofSound(float[] samples, int rate) {
        if (rate < MIN_RATE || rate > MAX_RATE) {
            throw new ProblemException(
                    "a recording has from " + MIN_RATE + " to " + MAX_RATE + " samples a second, not " + rate);
        }
        Performance.requireLength(samples.length / (double) rate);
        for (int i = 0; i < samples.length; i++) {
            if (!Float.isFinite(samples[i])) {
                throw new ProblemException("sample " + i + " of the recording is not a number");
            }
        }
        return new Listening(samples, rate).hear();
    }

    private static Performance say(List<Viseme> visemes) {
        if (visemes.stream().allMatch(Viseme.SIL::equals)) {
            throw new ProblemException("the line has nothing to say");
        }
        return Articulation.of(visemes);
    }

    private static String within(String line) {
        if (line.length() > MAX_TEXT) {
            throw new ProblemException("a line has at most " + MAX_TEXT + " characters");
        }
        return line;
    }
}
