package dev.kumite.cli;

import dev.kumite.fight.part.Arena;
import dev.kumite.game.Game;
import dev.kumite.game.Launch;
import dev.kumite.lab.bot.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kumite play}. */
@Command(
        name = "play",
        description = {
            "Opens the game: on its menu, or straight into a match if any fighter is named.",
            "Fighters in the folder ./fighters are offered beside the bundled ones."
        },
        footer = {
            "",
            "Example:",
            "  kumite play --p1 asha --p2 bram",
            "  kumite play --mode tag --p1 asha,oso,ren --humans 2"
        })
final class PlayCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Option(
            names = "--p1",
            paramLabel = "FIGHTER",
            description = "The first player's fighter: a name, a file or a folder. A tag team is A,B,C.")
    List<String> first = new ArrayList<>();

    @Option(names = "--p2", paramLabel = "FIGHTER", description = "The second player's.")
    List<String> second = new ArrayList<>();

    @Option(names = "--p3", paramLabel = "FIGHTER", description = "The third player's, in a mode that has one.")
    List<String> third = new ArrayList<>();

    @Option(names = "--p4", paramLabel = "FIGHTER", description = "The fourth player's.")
    List<String> fourth = new ArrayList<>();

    @Mixin
    SettingOptions setting = new SettingOptions();

    @Option(
            names = "--humans",
            paramLabel = "N",
            description = "How many players, from the first, are people. The CPU plays the rest. Default: 1.")
    int humans = 1;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "How well the CPU plays: easy, normal or hard. By default, as last chosen in the game.")
    @Nullable
    Level level;

    @Override
    public Integer call() {
        if (humans < 0 || humans > Arena.MAX_PLAYERS) {
            throw invocation.wrongCall("--humans must be 0 to " + Arena.MAX_PLAYERS + ", not " + humans);
        }
        Launch launch = new Launch(invocation.title())
                .humans(humans)
                .fighters(0, Arguments.team(first))
                .fighters(1, Arguments.team(second))
                .fighters(2, Arguments.team(third))
                .fighters(3, Arguments.team(fourth));
        setting.applyTo(launch);
        if (level != null) {
            launch.level(level);
        }
        Game.launch(invocation.libraryWithOwnFighters(), launch);
        return Kumite.OK;
    }
}
