package dev.kumite.core.problem;

import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;

/** Phrases that many problems share. Thread-safe. */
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

    /** Replaces control characters, line separators and changes of direction, so that a user's text cannot steer a terminal or forge a line in a log. */
    public static String plain(String text) {
        var safe = new StringBuilder(text.length());
        text.codePoints().forEach(c -> safe.appendCodePoint(steers(c) ? '?' : c));
        return safe.toString();
    }

    /** The two ranges are Unicode's line and paragraph separators, embeddings and overrides, and its isolates. */
    private static boolean steers(int c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    private static Optional<String> closest(String name, Collection<String> known) {
        if (name.length() > MAX_QUOTED) {
            return Optional.empty();
        }
        String best = null;
        int bestDistance = Math.max(1, name.length() / 3) + 1;
        for (String candidate : known) {
            int distance = edits(name, candidate, bestDistance);
            if (distance < bestDistance) {
                best = candidate;
                bestDistance = distance;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours, ignoring case, but no further than a bound. */
    private static int edits(String a, String b, int bound) {
        if (Math.abs(a.length() - b.length()) >= bound) {
            return bound;
        }
        int[] older = new int[b.length() + 1];
        int[] last = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        Arrays.setAll(last, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            row[0] = i;
            int least = i;
            for (int j = 1; j <= b.length(); j++) {
                row[j] = Math.min(last[j - 1] + (same(a, i - 1, b, j - 1) ? 0 : 1), Math.min(last[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && same(a, i - 1, b, j - 2) && same(a, i - 2, b, j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
                least = Math.min(least, row[j]);
            }
            if (least >= bound) {
                return bound;
            }
            int[] spare = older;
            older = last;
            last = row;
            row = spare;
        }
        return last[b.length()];
    }

    private static boolean same(String a, int i, String b, int j) {
        return Character.toLowerCase(a.charAt(i)) == Character.toLowerCase(b.charAt(j));
    }
}
