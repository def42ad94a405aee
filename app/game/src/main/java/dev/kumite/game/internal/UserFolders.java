package dev.kumite.game.internal;

import dev.kumite.game.Title;
import java.nio.file.Path;
import java.util.Map;

/** Where a system keeps a user's files for a game. */
record UserFolders(String system, Map<String, String> environment, Path home, Title title) {
    static UserFolders here(Title title) {
        return new UserFolders(
                System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")), title);
    }

    Path settings() {
        return isWindows() ? own("APPDATA", "AppData/Roaming") : own("XDG_CONFIG_HOME", ".config");
    }

    Path replays() {
        return data().resolve("replays");
    }

    Path desyncs() {
        return data().resolve("desyncs");
    }

    private Path data() {
        return isWindows() ? own("LOCALAPPDATA", "AppData/Local") : own("XDG_DATA_HOME", ".local/share");
    }

    private boolean isWindows() {
        return system.startsWith("Windows");
    }

    private Path own(String variable, String usual) {
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support").resolve(TitleForms.fileName(title));
        }
        Path chosen = Path.of(environment.getOrDefault(variable, ""));
        return (chosen.isAbsolute() ? chosen : home.resolve(usual))
                .resolve(isWindows() ? TitleForms.fileName(title) : TitleForms.slug(title));
    }
}
