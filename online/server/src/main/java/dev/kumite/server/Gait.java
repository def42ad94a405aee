package dev.kumite.server;

import dev.kumite.lobby.ActorState;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The values of {@code movementType}. */
enum Gait {
    NORMAL(0),
    IDLE(0),
    WALK(0),
    RUN(0),
    SPRINT(ActorState.SPRINTING),
    SNEAK(ActorState.SNEAKING),
    TELEPORT(0);

    private static final double STANDING_SPEED = 0.1;
    private static final double RUNNING_SPEED = 2.5;

    final int flags;

    Gait(int flags) {
        this.flags = flags;
    }

    static Optional<Gait> named(String word) {
        return Arrays.stream(values())
                .filter(gait -> gait.name().equalsIgnoreCase(word))
                .findFirst();
    }

    static List<String> words() {
        return Arrays.stream(values()).map(Gait::word).toList();
    }

    static Gait of(double speed, int flags) {
        if (speed < STANDING_SPEED) {
            return IDLE;
        }
        if ((flags & (SNEAK.flags | SPRINT.flags)) != 0) {
            return (flags & SNEAK.flags) != 0 ? SNEAK : SPRINT;
        }
        return speed < RUNNING_SPEED ? WALK : RUN;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
