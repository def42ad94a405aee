package dev.kumite.cli;

import picocli.CommandLine.Command;

/** {@code kumite replay}, which only groups what can be done with one. */
@Command(
        name = "replay",
        description = "Describes, verifies, shows, compares and exports replays.",
        synopsisSubcommandLabel = "ACTION",
        footer = {"", "Example:", "  kumite replay verify replays/"},
        subcommands = {
            ReplayInfoCommand.class,
            ReplayVerifyCommand.class,
            ReplayWatchCommand.class,
            ReplayDiffCommand.class,
            ReplayExportCommand.class,
        })
final class ReplayCommand {}
