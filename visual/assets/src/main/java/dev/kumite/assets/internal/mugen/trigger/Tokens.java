package dev.kumite.assets.internal.mugen.trigger;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers, words, strings and signs of an expression, with a place among them. Only strings keep their case. */
final class Tokens {
    /** This also bounds the depth of a chain such as {@code 1 + 1 + 1}, which evaluation walks by recursion. */
    private static final int MOST = 1000;

    private static final Pattern TOKEN = Pattern.compile(
            "\"[^\"]*+\"|(?:\\d++\\.?+\\d*+|\\.\\d++)|[A-Za-z_][\\w.]*+|\\*\\*|&&|\\|\\||\\^\\^|[!<>:]=|\\S");

    private final List<String> tokens = new ArrayList<>();
    private int at;

    Tokens(String text) {
        Matcher matcher = TOKEN.matcher(text);
        while (matcher.find()) {
            if (tokens.size() == MOST) {
                throw new ProblemException("it has more than " + MOST + " words and signs");
            }
            String token = matcher.group();
            tokens.add(token.startsWith("\"") ? token : token.toLowerCase(Locale.ROOT));
        }
    }

    /** Returns a token that is still to come, or empty past the end. */
    String peek(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead) : "";
    }

    String peek() {
        return peek(0);
    }

    String next() {
        String token = peek();
        at++;
        return token;
    }

    boolean take(String token) {
        boolean there = peek().equals(token);
        at += there ? 1 : 0;
        return there;
    }

    void expect(String token) {
        if (!take(token)) {
            throw unexpected(token.isEmpty() ? "the end" : Wording.quote(token));
        }
    }

    /** Returns the text up to a closing bracket, and takes that too. */
    String untilClose() {
        var text = new StringBuilder();
        while (!peek().isEmpty() && !peek().equals(")")) {
            text.append(next());
        }
        expect(")");
        return text.toString();
    }

    /** Whether the bracket that comes next holds a comma of its own, other than one that ends a redirection. */
    boolean opensAPair(List<String> targets) {
        int depth = 0;
        String word = "";
        for (int ahead = 0; !peek(ahead).isEmpty(); ahead++) {
            String token = peek(ahead);
            if (depth == 1 && token.equals(",") && !targets.contains(word)) {
                return true;
            }
            word = depth == 1 && !token.equals("(") ? token : word;
            depth += token.equals("(") || token.equals("[") ? 1 : token.equals(")") || token.equals("]") ? -1 : 0;
            if (depth == 0) {
                return false;
            }
        }
        return false;
    }

    ProblemException unexpected(String wanted) {
        return new ProblemException(
                "expected " + wanted + (peek().isEmpty() ? " at the end" : " at " + Wording.quote(peek())));
    }
}
