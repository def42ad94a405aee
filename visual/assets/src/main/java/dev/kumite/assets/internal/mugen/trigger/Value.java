package dev.kumite.assets.internal.mugen.trigger;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** What an expression comes to ahead of time: a number, one of our expressions, or neither. Immutable. */
public sealed interface Value {
    Value TRUE = of(1);
    Value FALSE = of(0);

    /** Returns a whole number. */
    static Value of(int number) {
        return new Known(number, true);
    }

    /** Returns 1 or 0. */
    static Value of(boolean truth) {
        return of(truth ? 1 : 0);
    }

    /** Returns a word of ours whose value is a whole number. */
    static Value count(String word) {
        return Live.whole(word, Rank.WORD);
    }

    /** Returns a word of ours whose value, times a scale, is MUGEN's. */
    static Value measure(String word, double scale) {
        return new Live(word, Rank.WORD, Sort.FRACTION, scale, 0, "");
    }

    /** Returns an expression of ours that is true or false. */
    static Value condition(String text) {
        var outside = new StringBuilder();
        int depth = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            outside.append(depth == 0 ? c : '_');
        }
        if (outside.indexOf(" or ") >= 0 || outside.indexOf(" and ") >= 0) {
            return Live.truth(text, outside.indexOf(" or ") >= 0 ? Rank.OR : Rank.AND, "");
        }
        if (text.endsWith(" > 0") && text.startsWith("held(")) {
            return Live.truth(text, Rank.NOT, text.replace(" > 0", " == 0"));
        }
        return Live.truth(text, outside.indexOf(" ") >= 0 ? Rank.NOT : Rank.WORD, "");
    }

    /** Returns a number to the three places that a fighter's file keeps, with no needless zeros. */
    static BigDecimal rounded(double number) {
        BigDecimal rounded =
                BigDecimal.valueOf(number).setScale(3, RoundingMode.HALF_UP).stripTrailingZeros();
        return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
    }

    /** Whether it is known to be true. */
    default boolean isTrue() {
        return this instanceof Known known && known.number != 0;
    }

    /** Whether it is known to be false. */
    default boolean isFalse() {
        return this instanceof Known known && known.number == 0;
    }

    /** Returns it as a condition. */
    default Value truth() {
        return this instanceof Live live && live.sort == Sort.TRUTH ? this : Comparisons.compare("!=", this, FALSE);
    }

    /** Returns the opposite condition. */
    default Value not() {
        Value truth = truth();
        if (!(truth instanceof Live live)) {
            return truth instanceof Known ? of(truth.isFalse()) : truth;
        }
        return live.opposite.isEmpty()
                ? Live.truth("not " + live.within(Rank.WORD), Rank.NOT, live.within(Rank.NOT))
                : Live.truth(live.opposite, Rank.NOT, live.within(Rank.NOT));
    }

    /** Returns the condition that both hold. What is false stays so, even beside what is unknown. */
    default Value and(Value other) {
        return join(truth(), other.truth(), FALSE, Rank.AND, " and ");
    }

    /** Returns the condition that either holds. */
    default Value or(Value other) {
        return join(truth(), other.truth(), TRUE, Rank.OR, " or ");
    }

    /** Returns one of two values, by this condition. */
    default Value choose(Value yes, Value no) {
        return Arithmetic.choose(truth(), yes, no);
    }

    /** Returns it times a factor, as a whole number. */
    default Value times(double factor) {
        return Arithmetic.scaled(this, factor);
    }

    /** Returns it as one of our expressions. It must be a condition or a whole number, and not unknown. */
    default String text() {
        throw new IllegalStateException(this + " is not an expression");
    }

    private static Value join(Value left, Value right, Value deciding, Rank rank, String word) {
        if (left.equals(deciding) || right.equals(deciding)) {
            return deciding;
        }
        if (left instanceof Live a && right instanceof Live b) {
            return a.text.equals(b.text) ? a : Live.truth(a.within(rank) + word + b.within(rank), rank, "");
        }
        return left instanceof Known || right instanceof Unknown ? right : left;
    }

    /** A number. */
    record Known(double number, boolean whole) implements Value {
        @Override
        public String text() {
            return Integer.toString((int) number);
        }
    }

    /** Something that we have no way to say. */
    record Unknown(String why) implements Value {}

    /** How tightly an expression of ours binds, from the loosest. A comparison goes with {@code NOT}. */
    enum Rank {
        OR,
        AND,
        NOT,
        SUM,
        PRODUCT,
        WORD
    }

    /** What a live value is to MUGEN. */
    enum Sort {
        TRUTH,
        WHOLE,
        FRACTION
    }

    /**
     * What only a match can tell: {@code text * scale + offset}. Only a fraction is scaled or offset.
     *
     * @param opposite a short way to negate it, or empty
     */
    record Live(String text, Rank rank, Sort sort, double scale, double offset, String opposite) implements Value {
        /** Within what a fighter's file allows for one value, with room to join it to another. */
        private static final int LONGEST = 480;

        static Value truth(String text, Rank rank, String opposite) {
            return bounded(new Live(text, rank, Sort.TRUTH, 1, 0, opposite));
        }

        static Value whole(String text, Rank rank) {
            return bounded(new Live(text, rank, Sort.WHOLE, 1, 0, ""));
        }

        private static Value bounded(Live live) {
            return live.text.length() > LONGEST ? new Unknown("it makes too long an expression") : live;
        }

        /** Returns its text, in brackets if it binds more loosely than its surroundings need. */
        String within(Rank least) {
            return rank.compareTo(least) < 0 ? "(" + text + ")" : text;
        }
    }
}
