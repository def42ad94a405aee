package dev.kumite.input;

/**
 * The bits of {@link CommandBuffer#flags}, which say how a command was entered. They are immutable, and later releases
 * may add bits.
 */
public final class MatchFlags {
    /** It began with a charge. */
    public static final int FROM_CHARGE = 1;

    /** It is a Korean backdash cancel. */
    public static final int CANCELS_BACKDASH = 1 << 1;

    /** It is a crouch dash out of a forward dash. */
    public static final int CHAINS_CROUCH_DASH = 1 << 2;

    /** It is an instant while-standing. */
    public static final int WHILE_STANDING = 1 << 3;

    /** It is a tiger knee, which ends in a jump. */
    public static final int JUMP_CANCEL = 1 << 4;

    /** A release of its button completed it. */
    public static final int RELEASED = 1 << 5;

    static final int PUBLIC = (1 << 6) - 1;

    /** Its earlier button is the press that was consumed last. */
    static final int COMPLETES_CHORD = 1 << 6;

    /** A dragon punch that was more likely meant as a quarter circle. */
    static final int RAN_ON = 1 << 7;

    /** A release on a tick when a press also completed something. */
    static final int YIELDS = 1 << 8;

    /** 2 was written and 1 or 3 is held. */
    static final int NEAR_DIRECTION = 1 << 9;

    /** The direction that was written is held. */
    static final int EXACT_DIRECTION = 1 << 10;

    static final int BITS = 11;

    private MatchFlags() {}
}
