package dev.kumite.assets.internal.aseprite;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A named run of frames.
 *
 * @param backward whether it starts from its last frame
 * @param bounces whether each pass goes the other way from the one before
 * @param passes how often it plays, or 0 if the artist did not say
 * @param data its user data
 */
record Tag(String name, int from, int to, boolean backward, boolean bounces, int passes, String data, Location where) {
    /** Returns a name in lower case, with a hyphen between its words: {@code walkBack} gives {@code walk-back}. */
    static String words(String name) {
        return name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
    }

    String words() {
        return words(name);
    }

    /** Returns a sentence that says of which tag it speaks. */
    String about(String message) {
        return Wording.quote(name) + ": " + message;
    }

    /** Returns its frames as they play. A ping-pong shows the frame on which it turns once, as does one that loops. */
    List<Integer> order(boolean loops) {
        var order = new ArrayList<Integer>();
        int count = passes > 0 ? passes : bounces ? 2 : 1;
        boolean turns = bounces && to > from;
        for (int pass = 0; pass < count; pass++) {
            boolean back = backward != (bounces && pass % 2 == 1);
            for (int step = turns && pass > 0 ? 1 : 0; step <= to - from; step++) {
                order.add(back ? to - step : from + step);
            }
        }
        return loops && turns ? order.subList(0, order.size() - 1) : order;
    }
}
