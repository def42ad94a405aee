package dev.kumite.fight.internal.bake;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.Locale;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * Compiles an integer expression to a function. Zero is false, a comparison gives 1 or 0, and dividing by zero gives 0.
 *
 * @param <S> what the expression is evaluated on
 */
public final class ExpressionParser<S> {
    /** The words that an expression can use. Either method throws {@link ProblemException} for one that it lacks. */
    public interface Words<S> {
        /** Returns the meaning of a word on its own. */
        ToIntFunction<S> value(String word);

        /** Returns the meaning of {@code word(text)}. */
        ToIntFunction<S> query(String word, String text);
    }

    private static final int MAX_DEPTH = 40;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private final String text;
    private final Words<S> words;
    private int at;
    private int depth;

    private ExpressionParser(String text, Words<S> words) {
        this.text = text;
        this.words = words;
    }

    /**
     * Compiles an expression. Evaluating it allocates nothing.
     *
     * @throws ProblemException with no location, if it is wrong
     */
    public static <S> ToIntFunction<S> parse(String text, Words<S> words) {
        var parser = new ExpressionParser<>(text, words);
        ToIntFunction<S> expression = parser.either();
        if (!parser.rest().isEmpty()) {
            throw parser.expected(parser.rest().startsWith("=") ? "== to compare" : "an operator");
        }
        return expression;
    }

    private ToIntFunction<S> either() {
        requireShallow(++depth);
        ToIntFunction<S> result = both();
        while (takeWord("or") || take("||")) {
            ToIntFunction<S> left = result;
            ToIntFunction<S> right = both();
            result = on -> truth(left.applyAsInt(on) != 0 || right.applyAsInt(on) != 0);
        }
        depth--;
        return result;
    }

    private static void requireShallow(int depth) {
        if (depth > MAX_DEPTH) {
            throw new ProblemException("the expression is nested more than " + MAX_DEPTH + " deep");
        }
    }

    private ToIntFunction<S> both() {
        ToIntFunction<S> result = negation();
        while (takeWord("and") || take("&&")) {
            ToIntFunction<S> left = result;
            ToIntFunction<S> right = negation();
            result = on -> truth(left.applyAsInt(on) != 0 && right.applyAsInt(on) != 0);
        }
        return result;
    }

    private ToIntFunction<S> negation() {
        if (takeWord("not") || take("!")) {
            ToIntFunction<S> operand = negation();
            return on -> truth(operand.applyAsInt(on) == 0);
        }
        return comparison();
    }

    private ToIntFunction<S> comparison() {
        ToIntFunction<S> left = sum();
        for (String sign : List.of("==", "!=", "<=", ">=", "<", ">")) {
            if (take(sign)) {
                return combine(sign, left, sum());
            }
        }
        return left;
    }

    private ToIntFunction<S> sum() {
        return chain("+-", this::product);
    }

    private ToIntFunction<S> product() {
        return chain("*/%", this::term);
    }

    private ToIntFunction<S> chain(String signs, Supplier<ToIntFunction<S>> operand) {
        ToIntFunction<S> result = operand.get();
        while (position() < text.length() && signs.indexOf(text.charAt(at)) >= 0) {
            result = combine(String.valueOf(text.charAt(at++)), result, operand.get());
        }
        return result;
    }

    private ToIntFunction<S> combine(String sign, ToIntFunction<S> left, ToIntFunction<S> right) {
        IntBinaryOperator operator = switch (sign) {
            case "+" -> (a, b) -> a + b;
            case "-" -> (a, b) -> a - b;
            case "*" -> (a, b) -> a * b;
            case "/" -> (a, b) -> b == 0 ? 0 : a / b;
            case "%" -> (a, b) -> b == 0 ? 0 : a % b;
            case "==" -> (a, b) -> truth(a == b);
            case "!=" -> (a, b) -> truth(a != b);
            case "<=" -> (a, b) -> truth(a <= b);
            case ">=" -> (a, b) -> truth(a >= b);
            case "<" -> (a, b) -> truth(a < b);
            case ">" -> (a, b) -> truth(a > b);
            case "min" -> Math::min;
            case "max" -> Math::max;
            default -> throw new IllegalArgumentException(sign);
        };
        return on -> operator.applyAsInt(left.applyAsInt(on), right.applyAsInt(on));
    }

    private ToIntFunction<S> term() {
        if (take("-")) {
            return combine("-", on -> 0, term());
        }
        if (take("+")) {
            return term();
        }
        if (take("(")) {
            return before(")");
        }
        int start = at;
        while (at < text.length() && isWordPart(text.charAt(at))) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.isEmpty()) {
            throw expected("a number or a name");
        }
        if (Character.isDigit(word.charAt(0))) {
            return number(word);
        }
        return take("(") ? call(word) : words.value(word);
    }

    private ToIntFunction<S> number(String word) {
        if (!NUMBER.matcher(word).matches()) {
            throw new ProblemException(Wording.quote(word) + " is not a whole number of at most nine digits");
        }
        int value = Integer.parseInt(word);
        return on -> value;
    }

    private ToIntFunction<S> call(String word) {
        String function = word.toLowerCase(Locale.ROOT);
        return switch (function) {
            case "min", "max" -> combine(function, before(","), before(")"));
            case "abs" -> {
                ToIntFunction<S> operand = before(")");
                yield on -> Math.abs(operand.applyAsInt(on));
            }
            case "if" -> {
                ToIntFunction<S> condition = before(",");
                ToIntFunction<S> then = before(",");
                ToIntFunction<S> otherwise = before(")");
                yield on -> (condition.applyAsInt(on) != 0 ? then : otherwise).applyAsInt(on);
            }
            default -> words.query(word, textInBrackets());
        };
    }

    private String textInBrackets() {
        int start = at;
        for (int open = 1; open > 0; at++) {
            if (at == text.length()) {
                throw expected("\")\"");
            }
            open += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
            requireShallow(depth + open);
        }
        return text.substring(start, at - 1).strip();
    }

    private ToIntFunction<S> before(String closer) {
        ToIntFunction<S> inner = either();
        if (!take(closer)) {
            throw expected(Wording.quote(closer));
        }
        return inner;
    }

    private boolean take(String sign) {
        boolean found = text.startsWith(sign, position());
        at += found ? sign.length() : 0;
        return found;
    }

    private boolean takeWord(String word) {
        int end = position() + word.length();
        boolean found = text.regionMatches(true, at, word, 0, word.length())
                && (end == text.length() || !isWordPart(text.charAt(end)));
        at += found ? word.length() : 0;
        return found;
    }

    /** Skips spaces and returns where that leads. */
    private int position() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private String rest() {
        return text.substring(position());
    }

    private ProblemException expected(String what) {
        String place = rest().isEmpty() ? "the end" : Wording.quote(rest());
        return new ProblemException("in " + Wording.quote(text) + ", expected " + what + " at " + place);
    }

    private static boolean isWordPart(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '.';
    }

    private static int truth(boolean value) {
        return value ? 1 : 0;
    }
}
