package dev.kumite.input;

/** A direction relative to the way a fighter faces, named by its key on a numeric pad: 2 is down and 6 forward. */
public enum Numpad {
    DOWN_BACK(1, "db"),
    DOWN(2, "d"),
    DOWN_FORWARD(3, "df"),
    BACK(4, "b"),
    NEUTRAL(5, "n"),
    FORWARD(6, "f"),
    UP_BACK(7, "ub"),
    UP(8, "u"),
    UP_FORWARD(9, "uf");

    /** The digit for each of the sixteen values of the direction bits, one hex place each, the lowest last. */
    private static final long DIGITS_FACING_RIGHT = 0x5645_8978_2312_5645L;

    private static final long DIGITS_FACING_LEFT = 0x5465_8798_2132_5465L;

    private static final Numpad[] BY_DIGIT = values();

    private final int digit;
    private final String letters;

    Numpad(int digit, String letters) {
        this.digit = digit;
        this.letters = letters;
    }

    /** Returns the direction of an input word. Opposite directions cancel. */
    public static Numpad of(long held, boolean facingRight) {
        return BY_DIGIT[digitOf(held, facingRight) - 1];
    }

    /** Returns the direction of a digit from 1 to 9. */
    public static Numpad ofDigit(int digit) {
        if (digit < 1 || digit > BY_DIGIT.length) {
            throw new IllegalArgumentException("a direction is a digit from 1 to 9, not " + digit);
        }
        return BY_DIGIT[digit - 1];
    }

    static int digitOf(long held, boolean facingRight) {
        long digits = facingRight ? DIGITS_FACING_RIGHT : DIGITS_FACING_LEFT;
        return (int) (digits >>> ((held & Directions.ALL) * 4)) & 0xF;
    }

    /** Returns its digit, from 1 to 9. */
    public int digit() {
        return digit;
    }

    /** Returns 1 for forward, -1 for back, else 0. */
    public int forward() {
        return (digit - 1) % 3 - 1;
    }

    /** Returns 1 for up, -1 for down, else 0. */
    public int up() {
        return (digit - 1) / 3 - 1;
    }

    /** Returns the direction bits that a player holds for it. */
    public long bits(boolean facingRight) {
        long horizontal = forward() == 0 ? 0 : (forward() > 0) == facingRight ? Directions.RIGHT : Directions.LEFT;
        long vertical = up() == 0 ? 0 : up() > 0 ? Directions.UP : Directions.DOWN;
        return horizontal | vertical;
    }

    String letters() {
        return letters;
    }
}
