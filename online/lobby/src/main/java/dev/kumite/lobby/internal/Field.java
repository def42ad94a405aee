package dev.kumite.lobby.internal;

import java.util.List;

/** One whole number of a {@link Snapshot}. Their order is the wire's, so a new one goes last. */
public enum Field {
    /** Milliseconds on the owner's clock, which wrap. */
    TIME(Scale.BITS),
    VELOCITY_X(Scale.SPEED),
    VELOCITY_Z(Scale.SPEED),
    X(Scale.PLACE),
    Z(Scale.PLACE),
    HEADING(Scale.ANGLE),
    PHASE_RATE(Scale.RATE),
    PHASE(Scale.SHARE),
    MOVE_HIGH(Scale.BITS),
    MOVE_LOW(Scale.BITS),
    /** The bits that {@link Snapshot} names. */
    MODE(Scale.BITS),
    VELOCITY_Y(Scale.SPEED),
    Y(Scale.PLACE),
    FLAGS_1(Scale.BITS),
    FLAGS_2(Scale.BITS),
    PITCH(Scale.ANGLE),
    ROLL(Scale.ANGLE),
    TELEPORTS(Scale.BITS),
    CELL_HIGH(Scale.BITS),
    CELL_LOW(Scale.BITS);

    static final List<Field> ALL = List.of(values());

    final Scale scale;

    Field(Scale scale) {
        this.scale = scale;
    }

    @SuppressWarnings("EnumOrdinal") // Their order is the wire's.
    int index() {
        return ordinal();
    }
}
