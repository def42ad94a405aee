package dev.kumite.anim.face;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.time.LocalDate;
import java.util.Objects;

/**
 * The record that a performer agreed to the use of their captured face. Immutable.
 *
 * @param performer whose face it is
 * @param date the day on which they agreed
 * @param use what they agreed to
 */
public record Consent(String performer, LocalDate date, String use) {
    /** The most characters in a performer's name, and in a use. */
    public static final int MAX_TEXT = 1000;

    /** Throws {@link ProblemException} if a text is blank, too long or more than one line. */
    public Consent {
        require(performer, "who the performer is");
        require(use, "what use was agreed to");
        Objects.requireNonNull(date, "the record of consent must say the day");
    }

    private static void require(String text, String what) {
        if (text.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw new ProblemException("the record of consent must say " + what);
        }
        if (text.length() > MAX_TEXT || !Wording.plain(text).equals(text)) {
            throw new ProblemException(
                    "the record of consent must say " + what + " in one line of at most " + MAX_TEXT + " characters");
        }
    }
}
