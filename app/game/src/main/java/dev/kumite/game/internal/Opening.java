package dev.kumite.game.internal;

import dev.kumite.content.Library;
import dev.kumite.game.Title;
import dev.kumite.lab.bot.Level;
import dev.kumite.lab.train.Trial;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How the game opens: what a {@link dev.kumite.game.Launch} sets, and the ways in that only the command line has. */
public final class Opening {
    final Title title;
    public final Map<Integer, List<String>> fighters = new TreeMap<>();

    public @Nullable String mode;

    public @Nullable String stage;

    public @Nullable Level level;

    public int humans = 1;
    public Path settingsFolder;
    public Path replayFolder;
    public Path desyncFolder;
    Network network = new Udp();
    Function<Library, Catalogue> catalogues = Catalogue::new;

    @Nullable
    Meeting meeting;

    @Nullable
    Lobby lobby;

    /** Null unless the game opens in training. */
    public @Nullable List<Trial> trials;

    /** Starts with a game's usual folders. */
    public Opening(Title title) {
        this.title = title;
        UserFolders folders = UserFolders.here(title);
        settingsFolder = folders.settings();
        replayFolder = folders.replays();
        desyncFolder = folders.desyncs();
    }

    /** Skips the menu, and hosts or enters an online room. */
    public Opening online(Meeting room) {
        meeting = room;
        return this;
    }

    /** Skips the menu, and enters a lobby. */
    public Opening lobby(Lobby hall) {
        lobby = hall;
        return this;
    }
}
