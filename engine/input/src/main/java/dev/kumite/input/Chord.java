package dev.kumite.input;

import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Buttons that go down together: so many out of each of some masks, which do not overlap. Immutable. */
final class Chord {
    private final long[] masks;
    private final int[] counts;

    /** Every button that can take part. */
    final long mask;

    /** How many buttons it takes. */
    final int size;

    /** The same buttons as keys of one step. */
    final List<Key> keys;

    private final String text;

    private Chord(long[] masks, int[] counts, List<Key> keys, String text) {
        this.keys = List.copyOf(keys);
        this.masks = masks;
        this.counts = counts;
        this.mask = Arrays.stream(masks).reduce(0, (a, b) -> a | b);
        this.size = Arrays.stream(counts).sum();
        this.text = text;
    }

    /**
     * Joins buttons and groups, in any order. A group named twice takes two of its buttons.
     *
     * @throws ProblemException if no hand could press them
     */
    static Chord of(List<String> words, Buttons buttons) {
        long named = words.stream()
                .filter(buttons.names()::contains)
                .mapToLong(buttons::mask)
                .reduce(0, (a, b) -> a | b);
        List<String> parts = words.stream()
                .distinct()
                .sorted(Comparator.comparingInt(word -> Long.numberOfTrailingZeros(buttons.mask(word)) * 2
                        + (buttons.names().contains(word) ? 0 : 1)))
                .toList();
        long[] masks = new long[parts.size()];
        int[] counts = new int[parts.size()];
        var keys = new ArrayList<Key>();
        var text = new ArrayList<String>();
        for (int i = 0; i < masks.length; i++) {
            String word = parts.get(i);
            boolean single = buttons.names().contains(word);
            masks[i] = buttons.mask(word) & (single ? -1 : ~named);
            counts[i] = Collections.frequency(words, word);
            if (counts[i] > Long.bitCount(masks[i])) {
                throw new ProblemException(
                        single
                                ? word + " cannot be pressed twice at once"
                                : "there are not that many " + word + " buttons");
            }
            long whole = buttons.mask(word);
            keys.add(Key.press(whole).times(counts[i] + Long.bitCount(whole & ~masks[i])));
            text.add(word.repeat(counts[i]));
        }
        return new Chord(masks, counts, keys, String.join("+", text));
    }

    boolean isIn(long buttons) {
        for (int i = 0; i < masks.length; i++) {
            if (Long.bitCount(buttons & masks[i]) < counts[i]) {
                return false;
            }
        }
        return true;
    }

    /** Returns the lowest buttons that make it. */
    long example() {
        long chosen = 0;
        for (int i = 0; i < masks.length; i++) {
            for (int n = 0; n < counts[i]; n++) {
                chosen |= Long.lowestOneBit(masks[i] & ~chosen);
            }
        }
        return chosen;
    }

    @Override
    public String toString() {
        return text;
    }
}
