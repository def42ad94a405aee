package dev.kumite.game;

import dev.kumite.content.Library;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.part.Arena;
import dev.kumite.lab.bot.Level;
import dev.kumite.lab.train.Trial;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the game opens. With nothing set it opens on the menu, with one person against the CPU. Not thread-safe. */
public final class Launch {
    final Title title;
    final Map<Integer, List<String>> fighters = new TreeMap<>();

    @Nullable
    String mode;

    @Nullable
    String stage;

    @Nullable
    Level level;

    int humans = 1;
    Path settingsFolder;
    Path replayFolder;
    Path desyncFolder;
    Network network = new Udp();
    Function<Library, Catalogue> catalogues = Catalogue::new;

    @Nullable
    Meeting meeting;

    @Nullable
    Lobby lobby;

    /** Null unless the game opens in training. */
    @Nullable
    List<Trial> trials;

    /** Starts with the defaults. */
    public Launch() {
        this(Title.KUMITE);
    }

    /** Starts with the defaults for a game of your own, whose settings and replays have folders of their own. */
    public Launch(Title title) {
        this.title = title;
        UserFolders folders = UserFolders.here(title);
        settingsFolder = folders.settings();
        replayFolder = folders.replays();
        desyncFolder = folders.desyncs();
    }

    /** Picks a slot's fighter or tag team, each by name or path. Once any is picked, the game skips the menu. */
    public Launch fighters(int slot, List<String> team) {
        if (slot < 0 || slot >= Arena.MAX_PLAYERS) {
            throw new ProblemException("a slot is 0 to " + (Arena.MAX_PLAYERS - 1) + ", not " + slot);
        }
        if (!team.isEmpty()) {
            fighters.put(slot, List.copyOf(team));
        }
        return this;
    }

    /** Picks the ruleset, by name or path. By default it is the library's first. */
    public Launch mode(String nameOrPath) {
        mode = nameOrPath;
        return this;
    }

    /** Picks the stage, by name or path. By default it is the ruleset's own. */
    public Launch stage(String nameOrPath) {
        stage = nameOrPath;
        return this;
    }

    /** Sets how many players, from the first, are people. The CPU plays the rest. */
    public Launch humans(int count) {
        if (count < 0 || count > Arena.MAX_PLAYERS) {
            throw new ProblemException("0 to " + Arena.MAX_PLAYERS + " people can play, not " + count);
        }
        humans = count;
        return this;
    }

    /** Picks how well the CPU plays, as the set-up screen does. By default it is the level in the settings. */
    public Launch level(Level cpu) {
        level = cpu;
        return this;
    }

    /** Keeps the settings in a folder other than the platform's usual one. */
    public Launch settingsFolder(Path folder) {
        settingsFolder = folder;
        return this;
    }

    /** Records and lists replays in a folder other than the platform's usual one. */
    public Launch replayFolder(Path folder) {
        replayFolder = folder;
        return this;
    }

    /** Saves the reports of desyncs in a folder other than the one beside the usual replay folder. */
    public Launch desyncFolder(Path folder) {
        desyncFolder = folder;
        return this;
    }

    /** Skips the menu and opens training: on the first of these trials, or with none in free practice. */
    public Launch training(List<Trial> combos) {
        trials = List.copyOf(combos);
        return this;
    }

    /** Skips the menu, and hosts or enters an online room. */
    public Launch online(Meeting room) {
        meeting = room;
        return this;
    }

    /** Skips the menu, and enters a lobby. */
    public Launch lobby(Lobby hall) {
        lobby = hall;
        return this;
    }
}
