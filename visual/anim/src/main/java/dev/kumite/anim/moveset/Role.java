package dev.kumite.anim.moveset;

import java.util.Locale;
import java.util.stream.Stream;

/** The values of {@code role}, the one reserved facet. More may be added. */
public enum Role {
    IDLE,
    IDLE_TURN,
    START,
    STOP,
    LOOP,
    TURN,
    TRANSITION,
    STEP;

    static final String KEY = "role";

    private static final Facet[] FACETS = Stream.of(values())
            .map(role -> new Facet(KEY, role.name().toLowerCase(Locale.ROOT).replace('_', '-')))
            .toArray(Facet[]::new);

    /** Returns it as a facet, such as {@code role=idle-turn}. Allocates nothing. */
    @SuppressWarnings("EnumOrdinal") // The array is filled from values().
    public Facet facet() {
        return FACETS[ordinal()];
    }

    /** Returns whether a row of this role plays once and holds its last pose. The others loop. */
    public boolean playsOnce() {
        return this == START || this == STOP || this == TRANSITION || this == STEP;
    }
}
