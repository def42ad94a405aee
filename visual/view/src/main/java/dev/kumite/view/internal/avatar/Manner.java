package dev.kumite.view.internal.avatar;

import dev.kumite.anim.moveset.Facet;
import dev.kumite.view.avatar.Avatar;
import java.util.Locale;

/** How an avatar carries itself, by its flags. */
enum Manner {
    NEUTRAL,
    SNEAK,
    FIGHT,
    SPRINT;

    /** The stance of the databases that have it. */
    final String word = name().toLowerCase(Locale.ROOT);

    /** The facet of a move set's rows that have it. */
    @SuppressWarnings("ImmutableEnumChecker") // A facet is immutable.
    final Facet facet = Facet.of("style", word);

    static Manner of(Course course) {
        if (course.has(Avatar.SPRINTING)) {
            return SPRINT;
        }
        return course.has(Avatar.SNEAKING) ? SNEAK : course.has(Avatar.COMBAT_STANCE) ? FIGHT : NEUTRAL;
    }
}
