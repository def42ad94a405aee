package dev.kumite.game;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.part.Arena;
import dev.kumite.game.internal.Opening;
import dev.kumite.lab.bot.Level;
import dev.kumite.lab.train.Trial;
import java.nio.file.Path;
import java.util.List;

/**
 * How the game opens. With nothing set it opens on the menu, with one person against the CPU. Names and paths are looked up
 * when it is launched. Not thread-safe: leave it alone once it is.
 */
public final class Launch {
    final Opening opening;

    /** Starts with the defaults for {@link Title#KUMITE}. */
    public Launch() {
        this(Title.KUMITE);
    }

    /** Starts with the defaults for a game of your own, whose settings and replays have folders of their own. */
    public Launch(Title title) {
        opening = new Opening(title);
    }

    /**
     * Picks a slot's fighter or tag team, each by name or path. Once any is picked, the game skips the menu. An empty list
     * changes nothing.
     *
     * @param slot is counted from 0
     * @throws ProblemException if no match has that slot
     */
    public Launch fighters(int slot, List<String> team) {
        if (slot < 0 || slot >= Arena.MAX_PLAYERS) {
            throw new ProblemException("a slot is 0 to " + (Arena.MAX_PLAYERS - 1) + ", not " + slot);
        }
        if (!team.isEmpty()) {
            opening.fighters.put(slot, List.copyOf(team));
        }
        return this;
    }

    /** Picks the ruleset, by name or path. By default it is the library's first. */
    public Launch mode(String nameOrPath) {
        opening.mode = nameOrPath;
        return this;
    }

    /** Picks the stage, by name or path. By default it is the ruleset's own. */
    public Launch stage(String nameOrPath) {
        opening.stage = nameOrPath;
        return this;
    }

    /**
     * Sets how many players, from the first, are people. The CPU plays the rest.
     *
     * @throws ProblemException if it is negative, or more than any match has
     */
    public Launch humans(int count) {
        if (count < 0 || count > Arena.MAX_PLAYERS) {
            throw new ProblemException("0 to " + Arena.MAX_PLAYERS + " people can play, not " + count);
        }
        opening.humans = count;
        return this;
    }

    /** Picks how well the CPU plays, as the set-up screen does. By default it is the level in the settings. */
    public Launch level(Level cpu) {
        opening.level = cpu;
        return this;
    }

    /** Keeps the settings in a folder other than the platform's usual one. */
    public Launch settingsFolder(Path folder) {
        opening.settingsFolder = folder;
        return this;
    }

    /** Records and lists replays in a folder other than the platform's usual one. */
    public Launch replayFolder(Path folder) {
        opening.replayFolder = folder;
        return this;
    }

    /** Saves the reports of desyncs in a folder other than the one beside the usual replay folder. */
    public Launch desyncFolder(Path folder) {
        opening.desyncFolder = folder;
        return this;
    }

    /** Skips the menu and opens training: on the first of these trials, or with none in free practice. */
    public Launch training(List<Trial> combos) {
        opening.trials = List.copyOf(combos);
        return this;
    }
}
