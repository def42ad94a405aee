package dev.kumite.input;

/** One condition on a direction or a button, which is part of a {@link Step}. Immutable. */
public final class Key {
    enum Edge {
        PRESS,
        RELEASE,
        HOLD
    }

    final Edge edge;

    /** The direction, or 0 for a key of buttons. */
    final int digit;

    /** The digits that serve. */
    final int digits;

    final long buttons;

    /** How many of the buttons it takes. */
    final int count;

    /** For a release, the least time held before it. */
    final int heldTicks;

    private Key(Edge edge, int digit, int digits, long buttons, int count, int heldTicks) {
        this.edge = edge;
        this.digit = digit;
        this.digits = digits;
        this.buttons = buttons;
        this.count = count;
        this.heldTicks = heldTicks;
    }

    /** Is true on the tick that this exact direction begins. */
    public static Key press(Numpad direction) {
        return new Key(Edge.PRESS, direction.digit(), DigitSets.only(direction.digit()), 0, 0, 0);
    }

    /** Is true on the tick that a button, or any of a group, goes down. The mask is from {@link Buttons#mask}. */
    public static Key press(long buttons) {
        if (buttons == 0 || (buttons & Directions.ALL) != 0) {
            throw new IllegalArgumentException("a key needs a mask of buttons, not " + buttons);
        }
        return new Key(Edge.PRESS, 0, DigitSets.NONE, buttons, 1, 0);
    }

    /** Returns a key that is true on the tick that this direction or button ends. */
    public Key released() {
        return releasedAfter(0);
    }

    /** Returns a key that is true on the tick that this direction or button ends, if it was held this long. */
    public Key releasedAfter(int ticks) {
        Limits.requireTicks("a hold", ticks, 0, Limit.CHARGE.max());
        return new Key(Edge.RELEASE, digit, digits, buttons, count, ticks);
    }

    /** Returns a key that is true on every tick that this direction or button is held. */
    public Key held() {
        return new Key(Edge.HOLD, digit, digits, buttons, count, 0);
    }

    /**
     * Returns a key that ignores the other axis, so that a cardinal's diagonals serve too. Each move among the three
     * is both a press and a release, and keeps the time held. It changes nothing for a diagonal or a button.
     */
    public Key axisOnly() {
        return isDirection() ? new Key(edge, digit, DigitSets.around(digit), 0, 0, heldTicks) : this;
    }

    Key times(int howMany) {
        return new Key(edge, digit, digits, buttons, howMany, heldTicks);
    }

    boolean isDirection() {
        return digit != 0;
    }

    boolean isButtonPress() {
        return edge == Edge.PRESS && !isDirection();
    }

    String print(Buttons names) {
        String mark = switch (edge) {
            case PRESS -> "";
            case HOLD -> "/";
            case RELEASE -> heldTicks > 0 ? "~" + heldTicks + ":" : "~";
        };
        if (isDirection()) {
            return mark + (digits == DigitSets.only(digit) ? "" : "$") + digit;
        }
        return mark + names.nameOf(buttons).repeat(count);
    }
}
