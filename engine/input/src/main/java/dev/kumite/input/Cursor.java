package dev.kumite.input;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** A place in the text of a command. Every read first passes over white space. */
final class Cursor {
    final Buttons buttons;
    private final String text;
    private int at;

    Cursor(String text, Buttons buttons) {
        this.text = text;
        this.buttons = buttons;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    int position() {
        while (at < text.length() && (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == '\u00A0')) {
            at++;
        }
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    boolean atEnd() {
        return position() == text.length();
    }

    /** Returns the next character, or 0 at the end. */
    char peek() {
        return charAt(position());
    }

    private char charAt(int position) {
        return position < text.length() ? text.charAt(position) : 0;
    }

    boolean isSpaceAt(int position) {
        return Character.isWhitespace(charAt(position));
    }

    /** Passes over some text, in any case, if it is next. */
    boolean take(String expected) {
        boolean found = text.regionMatches(true, position(), expected, 0, expected.length());
        at += found ? expected.length() : 0;
        return found;
    }

    void expect(String expected) {
        if (!take(expected)) {
            throw refuse("expected " + Wording.quote(expected));
        }
    }

    /** Passes over a slash or the word "or". */
    boolean takeOr() {
        return take("/") || (letters().equalsIgnoreCase("or") && take("or"));
    }

    /** Returns the letters that are next, without passing over them. */
    String letters() {
        return run(c -> isLetter((char) c));
    }

    /** Returns the letters and digits that are next, without passing over them. */
    String word() {
        return run(c -> isLetter((char) c) || isDigit((char) c));
    }

    /** Returns the digits that are next, without passing over them. */
    String digits() {
        return run(c -> isDigit((char) c));
    }

    private String run(IntPredicate belongs) {
        int end = position();
        while (belongs.test(charAt(end))) {
            end++;
        }
        return text.substring(at, end);
    }

    /** Reads a count of ticks. */
    int ticks() {
        String digits = digits();
        if (digits.isEmpty() || digits.length() > 4 || Integer.parseInt(digits) > Limit.SPAN.max()) {
            throw refuse("expected a number of ticks up to " + Limit.SPAN.max());
        }
        take(digits);
        return Integer.parseInt(digits);
    }

    /** Reads buttons and groups that are written with nothing between them. */
    List<String> buttonRun() {
        int start = position();
        String whole = word();
        var words = new ArrayList<String>();
        do {
            String word = buttons.wordAt(text, at);
            if (word.isEmpty()) {
                moveTo(start);
                throw whole.isEmpty() ? refuse("expected a button") : refuseAt(start, buttons.unknown(whole));
            }
            words.add(word);
            at += word.length();
        } while (isLetter(charAt(at)));
        return words;
    }

    boolean atButton() {
        return !buttons.wordAt(text, position()).isEmpty();
    }

    /** Makes a chord of words that began at a position. */
    Chord chord(List<String> words, int start) {
        try {
            return Chord.of(words, buttons);
        } catch (ProblemException impossible) {
            throw refuseAt(start, impossible.problems().get(0).message());
        }
    }

    /** Refuses all that is left. */
    NotationException refuse(String hint) {
        if (atEnd()) {
            return refuseAt(at, "it ends too soon; " + hint);
        }
        return refuseAt(at, "cannot read " + Wording.quote(text.substring(at).strip()) + "; " + hint);
    }

    NotationException refuseAt(int position, String reason) {
        return new NotationException("in the command " + Wording.quote(text.strip()) + ": " + reason, position + 1);
    }
}
