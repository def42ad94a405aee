package dev.kumite.game.internal;

import dev.kumite.core.problem.Location;
import java.nio.file.Path;

/** The file of the game's settings. */
final class SettingsFile extends KeptFile<Settings> {
    static final String NAME = "settings.yaml";

    SettingsFile(Path folder) {
        super(folder.resolve(NAME));
    }

    @Override
    Settings defaults() {
        return new Settings();
    }

    @Override
    Settings parse(Location place, String text) {
        return SettingsText.parse(place, text);
    }

    @Override
    String print(Settings settings) {
        return SettingsText.print(settings);
    }
}
