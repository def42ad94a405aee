package dev.kumite.input;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sets of numpad directions, as an {@code int} with bit {@code d} for digit {@code d}. */
final class DigitSets {
    static final int NONE = 0;
    static final int ALL = 0b11_1111_1110;
    static final int NEUTRAL_DIGIT = 5;

    private DigitSets() {}

    static int only(int digit) {
        return 1 << digit;
    }

    /** Returns a cardinal with its two diagonals, or any other direction alone. */
    static int around(int digit) {
        return switch (digit) {
            case 2, 8 -> only(digit - 1) | only(digit) | only(digit + 1);
            case 4, 6 -> only(digit - 3) | only(digit) | only(digit + 3);
            default -> only(digit);
        };
    }

    static boolean has(int set, int digit) {
        return (set & only(digit)) != 0;
    }

    static int lowest(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    /** Returns neutral if a set has it, or else its lowest cardinal, or else its lowest digit. */
    static int plainest(int set) {
        int cardinals = set & (only(2) | only(4) | only(6) | only(8));
        return has(set, NEUTRAL_DIGIT) ? NEUTRAL_DIGIT : lowest(cardinals == NONE ? set : cardinals);
    }

    static IntStream digits(int set) {
        return IntStream.rangeClosed(1, 9).filter(digit -> has(set, digit));
    }

    /** Returns, for example, {@code 7/8/9}. */
    static String print(int set) {
        return digits(set).mapToObj(Integer::toString).collect(Collectors.joining("/"));
    }
}
