package dev.kumite.input;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The named buttons of a ruleset, which take the bits of an input word from bit 4 upward. Immutable.
 *
 * <p>The groups {@code P} and {@code K} are the buttons whose two-letter names end in that letter, unless a button has
 * that very name.
 */
public final class Buttons {
    /** The most buttons that fit an input word. */
    public static final int MAX_BUTTONS = Long.SIZE - Directions.BITS;

    private static final int MAX_NAME_LENGTH = 24;
    private static final List<String> GROUPS = List.of("P", "K");
    private static final int EXTRAS = 17;

    /** LP, LK, HP and HK: an input word fits a byte. */
    public static final Buttons FOUR = of(List.of("LP", "LK", "HP", "HK"));

    /** LP, MP, HP, LK, MK, HK, Special, Assist and Taunt. */
    public static final Buttons SIX = of(List.of("LP", "MP", "HP", "LK", "MK", "HK", "Special", "Assist", "Taunt"));

    /** Those of {@link #SIX}, then RP, RK, Grapple, Block, Sidestep, Tag, and Special1 to Special17. */
    public static final Buttons THIRTY_TWO = of(Stream.of(
                    SIX.names.stream(),
                    Stream.of("RP", "RK", "Grapple", "Block", "Sidestep", "Tag"),
                    IntStream.rangeClosed(1, EXTRAS).mapToObj(number -> "Special" + number))
            .flatMap(names -> names)
            .toList());

    private final List<String> names;

    /** The names, then the groups that have members. */
    private final List<String> words;

    private Buttons(List<String> names) {
        this.names = List.copyOf(names);
        this.words = Stream.concat(
                        names.stream(),
                        GROUPS.stream().filter(group -> indexOf(names, group) < 0 && members(names, group) != 0))
                .toList();
    }

    /**
     * Names up to 60 buttons. A name is an ASCII letter followed by letters and digits.
     *
     * @throws ProblemException if there are none or too many, or a name is malformed or repeated in any case
     */
    public static Buttons of(List<String> names) {
        if (names.isEmpty() || names.size() > MAX_BUTTONS) {
            throw new ProblemException("there must be 1 to " + MAX_BUTTONS + " buttons, not " + names.size());
        }
        var problems = new Problems();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String button = "the button " + Wording.quote(name);
            if (name.length() > MAX_NAME_LENGTH || !name.matches("[A-Za-z][A-Za-z0-9]*")) {
                problems.add(
                        Location.NOWHERE,
                        button + " needs a name of up to " + MAX_NAME_LENGTH
                                + " letters and digits that starts with a letter");
            } else if (name.equalsIgnoreCase("or")) {
                problems.add(Location.NOWHERE, button + " needs another name; that word separates alternatives");
            } else if (indexOf(names, name) < i) {
                problems.add(Location.NOWHERE, button + " is named twice");
            }
        }
        problems.throwIfAny();
        return new Buttons(names);
    }

    /** Returns the names in the order of their bits. */
    public List<String> names() {
        return names;
    }

    /**
     * Returns the bit of a button, or the bits of a group, named in any case.
     *
     * @throws ProblemException if there is no such button or group
     */
    public long mask(String name) {
        int index = indexOf(words, name);
        if (index < 0) {
            throw new ProblemException(unknown(name));
        }
        return index < names.size() ? bit(index) : members(names, words.get(index));
    }

    /** Returns whether there is a button or group of this name, in any case. */
    public boolean has(String name) {
        return indexOf(words, name) >= 0;
    }

    /** Returns how many bits of an input word are used, directions included. */
    public int inputBits() {
        return Directions.BITS + names.size();
    }

    /** Returns the buttons of an input word joined by {@code +}, or an empty string. */
    public String print(long held) {
        return IntStream.range(0, names.size())
                .filter(index -> (held & bit(index)) != 0)
                .mapToObj(names::get)
                .collect(Collectors.joining("+"));
    }

    /** Returns the longest button or group that a text has at a position, as it is properly spelt, or else "". */
    String wordAt(String text, int position) {
        String longest = "";
        for (String word : words) {
            if (word.length() > longest.length() && text.regionMatches(true, position, word, 0, word.length())) {
                longest = word;
            }
        }
        return longest;
    }

    /** Returns the name of a group with just these bits, or else the names of the buttons joined by {@code |}. */
    String nameOf(long mask) {
        return words.stream()
                .filter(word -> mask(word) == mask)
                .findFirst()
                .orElseGet(() -> print(mask).replace('+', '|'));
    }

    String unknown(String name) {
        return Wording.unknown("button", name, words);
    }

    /** Returns every bit that an input word may have. */
    long wordMask() {
        return -1L >>> (Long.SIZE - inputBits());
    }

    private static long bit(int index) {
        return 1L << (Directions.BITS + index);
    }

    private static long members(List<String> names, String group) {
        long mask = 0;
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).length() == 2 && names.get(i).regionMatches(true, 1, group, 0, 1)) {
                mask |= bit(i);
            }
        }
        return mask;
    }

    private static int indexOf(List<String> names, String name) {
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Buttons buttons && names.equals(buttons.names);
    }

    @Override
    public int hashCode() {
        return (int) Hashes.add(Hashes.START, toString());
    }

    @Override
    public String toString() {
        return String.join(" ", names);
    }
}
