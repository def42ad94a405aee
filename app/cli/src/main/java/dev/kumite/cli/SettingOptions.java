package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.game.Launch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say under which rules, and where, a match is played. */
final class SettingOptions {
    @Option(names = "--mode", paramLabel = "RULES", description = "The ruleset: a bundled name or a file.")
    @Nullable
    String mode;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "A bundled name or a file. By default, the ruleset's stage.")
    @Nullable
    String stage;

    /** Leaves the launch as it is for an option that was not given. */
    void applyTo(Launch launch) {
        if (mode != null) {
            launch.mode(mode);
        }
        if (stage != null) {
            launch.stage(stage);
        }
    }

    Stage stage(Library library, Rules rules) {
        return stage == null ? library.stageFor(rules) : library.stage(stage);
    }
}
