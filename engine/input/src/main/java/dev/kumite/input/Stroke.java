package dev.kumite.input;

/**
 * One step of a motion, and how it leads to what follows: the next step, or the button.
 *
 * @param exact the digits that serve in a strict command
 * @param loose the digits that serve in any other
 * @param since the moment of this step from which the limit runs
 * @param limit how soon what follows must begin
 * @param between which directions may come before what follows
 */
record Stroke(int exact, int loose, Since since, Limit limit, Between between) {
    enum Since {
        START,
        LAST_HELD,
        /** The step is a charge, timed from letting go of it. */
        CHARGED
    }

    enum Between {
        ANYTHING,
        NEUTRAL,
        NOTHING
    }

    /** Returns a step that a diagonal may serve. */
    static Stroke toward(int digit) {
        return new Stroke(DigitSets.only(digit), DigitSets.around(digit), Since.START, Limit.GAP, Between.ANYTHING);
    }

    static Stroke exactly(int digit) {
        return anyOf(DigitSets.only(digit));
    }

    static Stroke anyOf(int digits) {
        return new Stroke(digits, digits, Since.START, Limit.GAP, Between.ANYTHING);
    }

    /** Returns the first press of a double tap. */
    static Stroke tap(int digit) {
        return exactly(digit).within(Limit.DOUBLE_TAP).then(Between.NEUTRAL);
    }

    static Stroke charge(int digit) {
        return new Stroke(DigitSets.only(digit), DigitSets.around(digit), Since.CHARGED, Limit.GRACE, Between.ANYTHING);
    }

    /** Returns this as a first step, which may be held for any time. */
    Stroke opening() {
        return new Stroke(exact, loose, Since.LAST_HELD, limit, between);
    }

    Stroke within(Limit other) {
        return new Stroke(exact, loose, since, other, between);
    }

    Stroke then(Between other) {
        return new Stroke(exact, loose, since, limit, other);
    }

    boolean isCharge() {
        return since == Since.CHARGED;
    }

    int digit() {
        return DigitSets.lowest(exact);
    }
}
