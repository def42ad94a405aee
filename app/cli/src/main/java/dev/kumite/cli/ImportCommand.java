package dev.kumite.cli;

import picocli.CommandLine.Command;

/** {@code kumite import}, which only groups the importers. */
@Command(
        name = "import",
        description = "Makes a fighter from another format.",
        synopsisSubcommandLabel = "FORMAT",
        footer = {"", "Example:", "  kumite import frames mara.csv --out mara"},
        subcommands = {
            ImportFramesCommand.class,
            ImportMugenCommand.class,
            ImportSpritesCommand.class,
        })
final class ImportCommand {}
