package dev.kumite.gdx.device;

import java.util.List;

/**
 * A gamepad's controls, as an Xbox pad labels them. The left stick and the direction pad are both directions. More may
 * be added.
 */
public enum PadControl {
    UP,
    LEFT,
    DOWN,
    RIGHT,
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    LS,
    RS,
    BACK,
    START;

    static final List<PadControl> ALL = List.of(values());

    @SuppressWarnings("EnumOrdinal") // The bits never leave memory.
    int bit() {
        return 1 << ordinal();
    }
}
