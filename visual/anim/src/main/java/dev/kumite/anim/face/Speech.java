package dev.kumite.anim.face;

import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;

/** Works out how a line is mouthed. Do it when loading: it allocates. Each method throws {@link ProblemException}. Thread-safe. */
public final class Speech {
    /** The most characters in a written line. */
    public static final int MAX_TEXT = 1000;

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
