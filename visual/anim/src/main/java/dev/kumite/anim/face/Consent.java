package dev.kumite.anim.face;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The record that a performer agreed to the use of their captured face. Immutable. */
public final class Consent {
    /** The most characters in a performer's name, and in a use. */
    private static final int MAX_TEXT = 1000;

    private final String performer;
    private final LocalDate date;
    private final String use;

    /**
     * Records who agreed, on which day, and to what.
     *
     * @throws ProblemException if a text is blank, over 1,000 characters or more than one line
     */
    public Consent(String performer, LocalDate date, String use) {
        require(performer, "who the performer is");
        require(use, "what use was agreed to");
        this.performer = performer;
        this.date = Objects.requireNonNull(date, "the record of consent must say the day");
        this.use = use;
    }

    /** Returns whose face it is. */
    public String performer() {
        return performer;
    }

    /** Returns the day on which they agreed. */
    public LocalDate date() {
        return date;
    }

    /** Returns what they agreed to. */
    public String use() {
        return use;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Consent that
                && performer.equals(that.performer)
                && date.equals(that.date)
                && use.equals(that.use);
    }

    @Override
    public int hashCode() {
        return Objects.hash(performer, date, use);
    }

    @Override
    public String toString() {
        return performer + " on " + date + ": " + use;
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
