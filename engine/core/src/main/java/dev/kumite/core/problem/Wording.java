package dev.kumite.core.problem;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;

/** Phrases that many problems share. */
public final class Wording {
    private static final int MAX_QUOTED = 60;
    private static final int MAX_LISTED = 12;

    private Wording() {}

    /** Returns, for example, {@code unknown move "jabb"; did you mean "jab"?}, or the choices when none is close. */
    public static String unknown(String kind, String name, Collection<String> known) {
        String start = "unknown " + kind + " " + quote(name);
        Optional<String> closest = closest(name, known);
        if (closest.isPresent()) {
            return start + "; did you mean " + quote(closest.get()) + "?";
        }
        if (known.isEmpty()) {
            return start + "; there are none";
        }
        String choices = known.stream().limit(MAX_LISTED).map(Wording::plain).collect(Collectors.joining(", "));
        return start + "; choose from " + choices + (known.size() > MAX_LISTED ? ", ..." : "");
    }

    /** Quotes a user's text, shortened and made safe for a terminal. */
    public static String quote(String text) {
        if (text.length() <= MAX_QUOTED) {
            return '"' + plain(text) + '"';
        }
        int end = Character.isHighSurrogate(text.charAt(MAX_QUOTED - 1)) ? MAX_QUOTED - 1 : MAX_QUOTED;
        return '"' + plain(text.substring(0, end)) + "...\"";
    }

    /** Replaces control characters, so that a user's text cannot steer a terminal or forge a line in a log. */
    public static String plain(String text) {
        var safe = new StringBuilder(text.length());
        text.codePoints().forEach(c -> safe.appendCodePoint(Character.isISOControl(c) ? '?' : c));
        return safe.toString();
    }

    private static Optional<String> closest(String name, Collection<String> known) {
        if (name.length() > MAX_QUOTED) {
            return Optional.empty();
        }
        String best = null;
        int bestDistance = Math.max(1, name.length() / 3) + 1;
        for (String candidate : known) {
            int distance = edits(name, candidate);
            if (distance < bestDistance) {
                best = candidate;
                bestDistance = distance;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours, ignoring case. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (same(a, i - 1, b, j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && same(a, i - 1, b, j - 2) && same(a, i - 2, b, j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    private static boolean same(String a, int i, String b, int j) {
        return a.regionMatches(true, i, b, j, 1);
    }
}
