package dev.kumite.assets.internal.mugen.trigger;

import dev.kumite.assets.internal.mugen.trigger.Value.Known;
import dev.kumite.assets.internal.mugen.trigger.Value.Live;
import dev.kumite.assets.internal.mugen.trigger.Value.Rank;
import dev.kumite.assets.internal.mugen.trigger.Value.Sort;
import dev.kumite.assets.internal.mugen.trigger.Value.Unknown;
import java.math.BigInteger;
import java.util.Set;

/** Sums and products of values. Our expressions are whole numbers, so a live value may have only a constant fraction. */
final class Arithmetic {
    private static final Value TOO_FINE = new Unknown("our expressions have no such arithmetic");
    private static final int THOUSAND = 1000;

    private Arithmetic() {}

    static Value apply(String operator, Value left, Value right) {
        if (left instanceof Known a && right instanceof Known b) {
            return fold(operator, a, b);
        }
        if (operator.equals("*") && (left.isFalse() || right.isFalse())) {
            return Value.FALSE;
        }
        if (left instanceof Unknown || right instanceof Unknown) {
            return left instanceof Unknown ? left : right;
        }
        if (isWhole(left) && isWhole(right)) {
            return whole(operator, left, right);
        }
        if (left instanceof Live a && right instanceof Known b) {
            return linear(operator, a, b.number());
        }
        if (left instanceof Known a && right instanceof Live b) {
            return switch (operator) {
                case "+", "*" -> linear(operator, b, a.number());
                case "-" -> apply("+", linear("*", b, -1), a);
                default -> TOO_FINE;
            };
        }
        return left instanceof Live a && right instanceof Live b ? alike(operator, a, b) : TOO_FINE;
    }

    /** Returns a result, unless it is one that MUGEN has no number for. */
    static Value number(double number, boolean whole) {
        return Double.isFinite(number) && Math.abs(number) <= Integer.MAX_VALUE
                ? new Known(whole ? (int) number : number, whole)
                : new Unknown("its result is no number that MUGEN can hold");
    }

    private static Value fold(String operator, Known left, Known right) {
        double a = left.number();
        double b = right.number();
        boolean whole = left.whole() && right.whole();
        return switch (operator) {
            case "+" -> number(a + b, whole);
            case "-" -> number(a - b, whole);
            case "*" -> number(a * b, whole);
            case "/" -> number(a / b, whole);
            case "%" -> number(a % b, true);
            case "**" -> number(Math.pow(a, b), whole && b >= 0);
            case "&" -> Value.of((int) a & (int) b);
            case "|" -> Value.of((int) a | (int) b);
            default -> Value.of((int) a ^ (int) b);
        };
    }

    private static Value whole(String operator, Value left, Value right) {
        boolean adds = operator.equals("+") || operator.equals("-");
        if (adds
                ? right.isFalse()
                : right.equals(Value.TRUE) && Set.of("*", "/").contains(operator)) {
            return left;
        }
        return switch (operator) {
            case "+", "-" ->
                Live.whole(within(left, Rank.SUM) + " " + operator + " " + within(right, Rank.PRODUCT), Rank.SUM);
            case "*", "/", "%" ->
                Live.whole(within(left, Rank.PRODUCT) + " " + operator + " " + within(right, Rank.WORD), Rank.PRODUCT);
            default -> TOO_FINE;
        };
    }

    private static Value linear(String operator, Live live, double number) {
        return switch (operator) {
            case "+" -> fraction(live, live.scale(), live.offset() + number);
            case "-" -> fraction(live, live.scale(), live.offset() - number);
            case "*" -> fraction(live, live.scale() * number, live.offset() * number);
            case "/" -> fraction(live, live.scale() / number, live.offset() / number);
            default -> TOO_FINE;
        };
    }

    private static Value fraction(Live live, double scale, double offset) {
        return Double.isFinite(scale) && Double.isFinite(offset) && scale != 0
                ? new Live(live.text(), live.rank(), Sort.FRACTION, scale, offset, "")
                : TOO_FINE;
    }

    /** Adds or subtracts two words that are in the same units. */
    private static Value alike(String operator, Live left, Live right) {
        int sign = operator.equals("+") ? 1 : operator.equals("-") ? -1 : 0;
        if (sign == 0 || Math.abs(left.scale()) != Math.abs(right.scale())) {
            return TOO_FINE;
        }
        Value sum = whole(left.scale() == sign * right.scale() ? "+" : "-", left, right);
        return sum instanceof Live live ? fraction(live, left.scale(), left.offset() + sign * right.offset()) : sum;
    }

    static Value scaled(Value value, double factor) {
        if (value instanceof Known known) {
            return number((double) Math.round(known.number() * factor), true);
        }
        if (!(value instanceof Live live)) {
            return value;
        }
        int thousandths = (int) Math.round(live.scale() * factor * THOUSAND);
        int common = BigInteger.valueOf(thousandths)
                .gcd(BigInteger.valueOf(THOUSAND))
                .intValue();
        Value product = apply("*", Live.whole(live.text(), live.rank()), Value.of(thousandths / common));
        return apply("+", apply("/", product, Value.of(THOUSAND / common)), Value.of((int)
                Math.round(live.offset() * factor)));
    }

    static Value choose(Value condition, Value yes, Value no) {
        if (condition instanceof Known || yes.equals(no)) {
            return condition.isFalse() ? no : yes;
        }
        if (condition instanceof Unknown || yes instanceof Unknown || no instanceof Unknown) {
            return condition instanceof Unknown ? condition : yes instanceof Unknown ? yes : no;
        }
        if (isTruth(yes) && isTruth(no)) {
            return yes.isTrue()
                    ? condition.or(no)
                    : condition.and(yes).or(condition.not().and(no));
        }
        return isWhole(yes) && isWhole(no)
                ? Live.whole("if(" + condition.text() + ", " + yes.text() + ", " + no.text() + ")", Rank.WORD)
                : TOO_FINE;
    }

    static Value abs(Live live) {
        Value size = Live.whole("abs(" + live.text() + ")", Rank.WORD);
        if (live.sort() != Sort.FRACTION) {
            return size;
        }
        return live.offset() == 0 && size instanceof Live word ? fraction(word, Math.abs(live.scale()), 0) : TOO_FINE;
    }

    private static boolean isTruth(Value value) {
        return value.equals(Value.TRUE)
                || value.equals(Value.FALSE)
                || (value instanceof Live live && live.sort() == Sort.TRUTH);
    }

    private static boolean isWhole(Value value) {
        return value instanceof Known known
                ? known.whole()
                : value instanceof Live live && live.sort() != Sort.FRACTION;
    }

    private static String within(Value value, Rank rank) {
        return value instanceof Live live ? live.within(rank) : value.text();
    }
}
