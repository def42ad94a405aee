package dev.kumite.game.internal;

import dev.kumite.assets.avatar.AvatarFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.draw.DrawOptions;
import dev.kumite.input.ControlScheme;
import dev.kumite.lab.bot.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What is remembered between runs. */
final class Settings {
    static final int MAX_NAME_LETTERS = 24;
    static final int FULL_VOLUME = 100;

    final Controls[] controls = new Controls[Arena.MAX_PLAYERS];
    final ControlScheme[] schemes = new ControlScheme[Arena.MAX_PLAYERS];
    Level level = Level.NORMAL;
    boolean touchPad;
    DrawOptions picture = DrawOptions.DEFAULT;
    int soundVolume = FULL_VOLUME;
    int musicVolume = 80;
    String name = "Player";
    Delay delay = Delay.USUAL;

    /** The relay for hosting, or empty. */
    String server = "";

    /** The latest lobby's address, or empty. */
    String lobby = "";

    /** A bundled avatar's name, or the path of an avatar file. */
    String avatar = AvatarFiles.DEFAULT;

    /** Whose look is worn in the lobby, or empty for the first on offer; and whether in its second colours. */
    String fighter = "";

    boolean twin;

    Settings() {
        Arrays.setAll(controls, Controls::standard);
        Arrays.fill(schemes, ControlScheme.CLASSIC);
    }

    /** Returns, for example, {@code Easy combo}. */
    static String nameOf(Enum<?> value) {
        return value.name().charAt(0)
                + value.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    void stepScheme(int slot, int by) {
        schemes[slot] = Picker.neighbour(List.of(ControlScheme.values()), schemes[slot], by);
    }

    static String checkedName(String name) {
        String kept = Wording.plain(name.strip());
        if (kept.isEmpty() || kept.codePointCount(0, kept.length()) > MAX_NAME_LETTERS) {
            throw new ProblemException("a name has 1 to " + MAX_NAME_LETTERS + " letters");
        }
        return kept;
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
