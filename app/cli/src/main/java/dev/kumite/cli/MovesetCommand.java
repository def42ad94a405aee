package dev.kumite.cli;

import picocli.CommandLine.Command;

/** {@code kumite moveset}, which only groups its actions. */
@Command(
        name = "moveset",
        description = "Explains a move set's choices, and finds its gaps.",
        synopsisSubcommandLabel = "ACTION",
        footer = {"", "Example:", "  kumite moveset explain locomotion.vxmoveset --speed 3.4"},
        subcommands = {
            MovesetExplainCommand.class,
            MovesetCoverageCommand.class,
        })
final class MovesetCommand {}
