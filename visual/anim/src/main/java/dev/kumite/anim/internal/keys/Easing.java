package dev.kumite.anim.internal.keys;

/** How a key is approached. */
public enum Easing {
    /** Gently at both ends. */
    SMOOTH,
    LINEAR,
    /** Faster and faster, as a blow lands. */
    IN,
    /** Fast at first, as a body recoils. */
    OUT,
    /** Along a curve through the keys on either side, which pauses only where a dial turns back or stays. */
    FLOW;

    float of(float t) {
        return switch (this) {
            case SMOOTH, FLOW -> t * t * (3 - 2 * t);
            case LINEAR -> t;
            case IN -> t * t;
            case OUT -> t * (2 - t);
        };
    }
}
