package dev.kumite.fight;

/** Which slot and which side of the stage the first fighter of a test has. No rule may tell these apart. */
enum Seat {
    FIRST_ON_THE_LEFT(false, 1),
    FIRST_ON_THE_RIGHT(false, -1),
    LAST_ON_THE_LEFT(true, 1),
    LAST_ON_THE_RIGHT(true, -1);

    final boolean reversed;
    /** The sign of x in the direction that the first fighter faces. */
    final int forward;

    Seat(boolean reversed, int forward) {
        this.reversed = reversed;
        this.forward = forward;
    }
}
