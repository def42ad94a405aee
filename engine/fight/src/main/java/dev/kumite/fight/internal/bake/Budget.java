package dev.kumite.fight.internal.bake;

import dev.kumite.core.problem.ProblemException;

/**
 * Counts the bulk of one fighter before each part of it is baked, so that a short definition cannot take the heap or
 * hours of work. Bulk is a generous estimate of bytes. Looks have none, so a match that plays can also be shown.
 *
 * <p>Stored replays are within these limits, so a limit may only rise and a price may only fall.
 */
public final class Budget {
    /** The most bulk in one fighter, with the ruleset that it is baked against. */
    public static final int MOST_IN_A_FIGHTER = 32 << 20;

    /** The most bulk in all the bodies of a match. */
    public static final int MOST_IN_A_MATCH = 96 << 20;

    private static final int ENCODED_BYTE = 32;
    private static final int COMMAND_CHARACTER = 96;
    private static final int WINDOW = 512;
    private static final int HIT = 2048;
    private static final int FRAME = 200;
    private static final int REFERENCE = 4;

    /** A frame lists a window once for each phase that reads it. */
    private static final int WINDOW_IN_A_FRAME = 8 * REFERENCE;

    private long spent;

    /** Starts with nothing spent. */
    public Budget() {}

    /** Returns the bulk of a definition, before baking multiplies any of it. */
    public static long ofEncoded(int bytes) {
        return (long) bytes * ENCODED_BYTE;
    }

    /** Refuses a match whose bodies have too much bulk between them. */
    public static void requireFitsAMatch(long bulk) {
        if (bulk > MOST_IN_A_MATCH) {
            throw new ProblemException("these fighters are too large for one match: together they bake to more than"
                    + " the limit of " + (MOST_IN_A_MATCH >> 20) + " MB");
        }
    }

    /** Returns the bulk so far. */
    public long spent() {
        return spent;
    }

    /** Pays for a definition, or for one more copy of a part of it. */
    public void encoded(int bytes) {
        spend(ofEncoded(bytes));
    }

    /** Pays for what a command's text is parsed into. */
    public void command(String text) {
        spend((long) text.length() * COMMAND_CHARACTER);
    }

    /** Pays for windows that are made or baked. */
    public void windows(int count) {
        spend((long) count * WINDOW);
    }

    /** Pays for a hit's outcome in every case. */
    public void hit() {
        spend(HIT);
    }

    /** Pays for a table with so many entries, or for a search through them. */
    public void table(long entries) {
        spend(entries * REFERENCE);
    }

    /** Pays for a timeline's distinct frames, which between them list windows so many times. */
    public void frames(int count, int windows, long listings) {
        spend((long) count * (FRAME + windows) + listings * WINDOW_IN_A_FRAME);
    }

    private void spend(long bulk) {
        spent += bulk;
        if (spent > MOST_IN_A_FIGHTER) {
            throw new ProblemException("this fighter is too large: it bakes to more than the limit of "
                    + (MOST_IN_A_FIGHTER >> 20) + " MB. Give it fewer moves, windows or repeated hits");
        }
    }
}
