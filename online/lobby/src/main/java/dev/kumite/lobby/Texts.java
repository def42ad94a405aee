package dev.kumite.lobby;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kumite.core.problem.ProblemException;

/** The limits of the lobby's texts, in bytes of UTF-8. */
final class Texts {
    static final int NAME = 48;
    static final int CLIP = 64;
    static final int CELL = 64;
    static final int STATUS = 128;
    static final int MESSAGE = 256;

    private Texts() {}

    /** Returns a text that is within its limit and has no control characters, or throws a problem. */
    static String checked(String text, int mostBytes, String what) {
        int bytes = text.getBytes(UTF_8).length;
        if (bytes > mostBytes) {
            throw new ProblemException(what + " may have " + mostBytes + " bytes of UTF-8, not " + bytes);
        }
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw new ProblemException(what + " may not have control characters");
        }
        return text;
    }

    /** As {@link #checked}, for a name, which may not be blank. */
    static String name(String text, String what) {
        if (text.isBlank()) {
            throw new ProblemException(what + " may not be blank");
        }
        return checked(text, NAME, what);
    }
}
