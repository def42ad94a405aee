package dev.kumite.game;

import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.Controls;
import dev.kumite.input.ControlScheme;
import java.util.Arrays;
import java.util.Locale;

/** What is remembered between runs. */
final class Settings {
    final Controls[] controls = new Controls[Arena.MAX_PLAYERS];
    final ControlScheme[] schemes = new ControlScheme[Arena.MAX_PLAYERS];
    boolean touchPad;

    Settings() {
        Arrays.setAll(controls, Controls::standard);
        Arrays.fill(schemes, ControlScheme.CLASSIC);
    }

    /** Returns, for example, {@code Easy combo}. */
    static String nameOf(ControlScheme scheme) {
        return scheme.name().charAt(0)
                + scheme.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Takes a key from every other player, since one key must not move two fighters. Returns who had it, or -1. */
    int claim(int slot, int key) {
        int loser = -1;
        for (int other = 0; other < controls.length; other++) {
            Bindings<Integer> rest = controls[other].keys().without(key);
            if (other != slot && !rest.equals(controls[other].keys())) {
                controls[other] = controls[other].withKeys(rest);
                loser = other;
            }
        }
        return loser;
    }
}
