package dev.kumite.input;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Input as text, one token a tick: a numpad digit, the buttons held joined by {@code +}, and an optional repeat, as in
 * {@code 2 3 6LP 5*20 5LP+LK}. Immutable.
 */
public final class Trace {
    /** The longest trace: over four hours. It may rise, so it is no compile-time constant. */
    public static final int MAX_TICKS = Integer.valueOf(1_000_000);

    private static final Pattern TOKEN = Pattern.compile("[^\\h\\v\\uFEFF]+");
    private static final Pattern COUNT = Pattern.compile("0*+([0-9]+)");

    private final long[] heldFacingRight;
    private final Buttons buttons;

    private Trace(long[] heldFacingRight, Buttons buttons) {
        this.heldFacingRight = heldFacingRight;
        this.buttons = buttons;
    }

    /**
     * Reads a trace. Tokens are separated by white space, and a token with no digit is neutral.
     *
     * @throws ProblemException if a token is malformed or the trace is longer than {@link #MAX_TICKS}
     */
    public static Trace parse(String text, Buttons buttons) {
        LongStream.Builder ticks = LongStream.builder();
        int length = 0;
        for (var tokens = TOKEN.matcher(text); tokens.find(); ) {
            String token = tokens.group();
            int star = token.indexOf('*');
            int repeat = star < 0 ? 1 : repeat(token, token.substring(star + 1));
            long held = word(token, star < 0 ? token : token.substring(0, star), buttons);
            length = requireLength(length + repeat);
            for (int i = 0; i < repeat; i++) {
                ticks.add(held);
            }
        }
        return new Trace(ticks.build().toArray(), buttons);
    }

    /**
     * Makes a trace of input words. Opposite directions cancel, and bits above the buttons are dropped.
     *
     * @throws ProblemException if there are more than {@link #MAX_TICKS}
     */
    public static Trace of(long[] heldFacingRight, Buttons buttons) {
        requireLength(heldFacingRight.length);
        long[] words = Arrays.stream(heldFacingRight)
                .map(held -> Opposites.NEUTRAL.resolve(held & buttons.wordMask(), 0, 0, true))
                .toArray();
        return new Trace(words, buttons);
    }

    private static int requireLength(int ticks) {
        if (ticks > MAX_TICKS) {
            throw new ProblemException("the trace is longer than the limit of " + MAX_TICKS + " ticks");
        }
        return ticks;
    }

    private static int repeat(String token, String count) {
        var digits = COUNT.matcher(count);
        if (!digits.matches()) {
            throw refuse(token, "the * needs a count of 1 or more after it");
        }
        return digits.group(1).length() > 9 ? MAX_TICKS + 1 : Integer.parseInt(digits.group(1));
    }

    private static long word(String token, String text, Buttons buttons) {
        if (text.isEmpty()
                || text.charAt(0) == '0'
                || (text.length() > 1 && Cursor.isDigit(text.charAt(0)) && Cursor.isDigit(text.charAt(1)))) {
            throw refuse(token, "a tick starts with one direction from 1 to 9; put spaces between ticks");
        }
        int at = text.charAt(0) >= '1' && text.charAt(0) <= '9' ? 1 : 0;
        long held = at == 0 ? 0 : Numpad.ofDigit(text.charAt(0) - '0').bits(true);
        while (at < text.length()) {
            at += text.charAt(at) == '+' ? 1 : 0;
            String name = buttons.wordAt(text, at);
            if (!buttons.names().contains(name)) {
                int plus = text.indexOf('+', at);
                String rest = text.substring(at, plus < 0 ? text.length() : plus);
                throw refuse(
                        token,
                        buttons.has(rest)
                                ? rest + " is a group; name one of "
                                        + buttons.print(buttons.mask(rest)).replace("+", ", ")
                                : Wording.unknown("button", rest, buttons.names()));
            }
            held |= buttons.mask(name);
            at += name.length();
        }
        return held;
    }

    private static ProblemException refuse(String token, String reason) {
        return new ProblemException("in " + Wording.quote(token) + " of the trace: " + reason);
    }

    /** Returns how many ticks it has. */
    public int length() {
        return heldFacingRight.length;
    }

    /** Returns the input word of a tick for a fighter who faces that way. Nothing is held outside the trace. */
    public long held(int tick, boolean facingRight) {
        long held = tick < 0 || tick >= heldFacingRight.length ? 0 : heldFacingRight[tick];
        return facingRight ? held : Directions.mirror(held);
    }

    /** Returns the buttons that it is written in. */
    public Buttons buttons() {
        return buttons;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trace trace
                && buttons.equals(trace.buttons)
                && Arrays.equals(heldFacingRight, trace.heldFacingRight);
    }

    @Override
    public int hashCode() {
        return (int) Hashes.add(Hashes.START, toString());
    }

    /** Returns the text that parses to it, with repeats joined. */
    @Override
    public String toString() {
        var tokens = new ArrayList<String>();
        int start = 0;
        for (int end = 1; end <= length(); end++) {
            long held = heldFacingRight[start];
            if (end == length() || heldFacingRight[end] != held) {
                tokens.add(Numpad.digitOf(held, true)
                        + buttons.print(held)
                        + (end - start > 1 ? "*" + (end - start) : ""));
                start = end;
            }
        }
        return String.join(" ", tokens);
    }
}
