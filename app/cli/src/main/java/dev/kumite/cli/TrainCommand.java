package dev.kumite.cli;

import dev.kumite.game.Game;
import dev.kumite.game.Launch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kumite train}. */
@Command(
        name = "train",
        description = {
            "Opens training: a dummy, a frame meter, rewind and combo trials.",
            "Any ruleset is played one against one, with no timer."
        },
        footer = {
            "",
            "Example:",
            "  kumite train --p1 asha --p2 bram",
            "  kumite combos asha --json > asha.json && kumite train --trials asha.json"
        })
final class TrainCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Option(
            names = "--p1",
            paramLabel = "FIGHTER",
            description = "Your fighter: a name, a file or a folder. A tag team is A,B,C.")
    List<String> player = new ArrayList<>();

    @Option(names = "--p2", paramLabel = "FIGHTER", description = "The dummy.")
    List<String> dummy = new ArrayList<>();

    @Mixin
    SettingOptions setting = new SettingOptions();

    @Option(
            names = "--trials",
            paramLabel = "FILE",
            description = "The output of combos --json, to play as trials. It names the fighters and the mode, "
                    + "unless the options above do.")
    @Nullable
    Path trials;

    @Override
    public Integer call() {
        TrialFile file = trials == null ? TrialFile.NONE : TrialFile.read(trials);
        Launch launch = new Launch(invocation.title())
                .training(file.trials())
                .fighters(0, player.isEmpty() ? file.fighter().stream().toList() : Arguments.team(player))
                .fighters(1, dummy.isEmpty() ? file.opponent().stream().toList() : Arguments.team(dummy));
        file.mode().ifPresent(launch::mode);
        setting.applyTo(launch);
        Game.launch(invocation.libraryWithOwnFighters(), launch);
        return Kumite.OK;
    }
}
