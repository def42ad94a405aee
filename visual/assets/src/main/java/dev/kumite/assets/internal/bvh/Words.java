package dev.kumite.assets.internal.bvh;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;

/** A cursor over a file's words. Spaces and colons part them, and a brace is a word by itself. */
final class Words {

    private static final char NO_BREAK_SPACE = '\u00A0';

    private static final int MAX_NUMBER_LENGTH = 64;

    private final String file;
    private final String text;
    private int at;
    private int wordStart;

    /** Takes text whose lines end in LF. */
    Words(String file, String text) {
        this.file = file;
        this.text = text;
    }

    /** Returns the next word, wherever it is. The argument says what is wanted, in case the file has ended. */
    String next(String wanted) {
        if (!hasMore()) {
            throw refusal("the file is truncated: it ends where " + wanted + " should be");
        }
        if (isBrace(text.charAt(at++))) {
            return text.substring(wordStart, at);
        }
        while (at < text.length() && !isGap(text.charAt(at)) && !isBrace(text.charAt(at))) {
            at++;
        }
        return text.substring(wordStart, at);
    }

    /** Takes the next word if it is this one, in any case. */
    boolean take(String keyword) {
        if (hasMore() && next(keyword).equalsIgnoreCase(keyword)) {
            return true;
        }
        at = wordStart;
        return false;
    }

    void expect(String keyword) {
        String word = next(keyword);
        if (!word.equalsIgnoreCase(keyword)) {
            throw unexpected(word, keyword);
        }
    }

    /** Returns the rest of the line up to a brace, since a name may have spaces and colons. */
    String name() {
        int start = at;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '{') {
            at++;
        }
        return text.substring(start, at).replace(NO_BREAK_SPACE, ' ').strip();
    }

    /** Reads a number, with a decimal point or a decimal comma. */
    double number() {
        String word = next("a number");
        char last = word.charAt(word.length() - 1);
        try {
            boolean plausible = word.length() <= MAX_NUMBER_LENGTH && (Character.isDigit(last) || last == '.');
            double value = plausible ? Double.parseDouble(word.replace(',', '.')) : Double.NaN;
            if (Float.isFinite((float) value)) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw unexpected(word, "a number");
        }
        throw unexpected(word, "a number");
    }

    int count(String of, int most) {
        double value = number();
        if (value < 0 || value > most || value != Math.floor(value)) {
            throw unexpected(text.substring(wordStart, at), "a number of " + of + " from 0 to " + most);
        }
        return (int) value;
    }

    boolean hasMore() {
        while (at < text.length() && isGap(text.charAt(at))) {
            at++;
        }
        wordStart = at;
        return at < text.length();
    }

    boolean hasMoreOnLine() {
        while (at < text.length() && text.charAt(at) != '\n' && isGap(text.charAt(at))) {
            at++;
        }
        wordStart = at;
        return at < text.length() && text.charAt(at) != '\n';
    }

    ProblemException unexpected(String word, String wanted) {
        return refusal("expected " + wanted + ", not " + Wording.quote(word)
                + (at == text.length() ? "; the file may be truncated" : ""));
    }

    /** Refuses at the last word. */
    ProblemException refusal(String message) {
        int line =
                1 + (int) text.chars().limit(wordStart).filter(c -> c == '\n').count();
        return new ProblemException(
                new Location(file, line, wordStart - text.lastIndexOf('\n', wordStart - 1)), message);
    }

    private static boolean isGap(char c) {
        return c <= ' ' || c == ':' || c == NO_BREAK_SPACE;
    }

    private static boolean isBrace(char c) {
        return c == '{' || c == '}';
    }
}
