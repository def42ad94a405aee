package dev.kumite.game;

import dev.kumite.game.internal.Opening;

/** Lets the tests of the screens start from a launch, as a user's game does. */
public final class Launches {
    private Launches() {}

    public static Opening opening(Launch launch) {
        return launch.opening;
    }
}
