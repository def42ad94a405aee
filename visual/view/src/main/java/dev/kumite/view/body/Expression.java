package dev.kumite.view.body;

/** The morph weights of a costume's face. Together they should come to no more than 1. */
public enum Expression {
    BLINK(0),
    SHOUT(1),
    WINCE(2);

    private final int morph;

    Expression(int morph) {
        this.morph = morph;
    }

    /** Returns its index among the skeleton's morph weights. */
    public int morph() {
        return morph;
    }
}
