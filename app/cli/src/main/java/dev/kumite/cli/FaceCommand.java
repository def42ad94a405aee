package dev.kumite.cli;

import picocli.CommandLine.Command;

/** {@code kumite face}, which only groups its actions. */
@Command(
        name = "face",
        description = "Shows how a line is mouthed, and bakes captured faces.",
        synopsisSubcommandLabel = "ACTION",
        footer = {"", "Example:", "  kumite face show victory.wav"},
        subcommands = {
            FaceShowCommand.class,
            FaceBakeCommand.class,
        })
final class FaceCommand {}
