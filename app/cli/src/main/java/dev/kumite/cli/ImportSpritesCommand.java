package dev.kumite.cli;

import dev.kumite.assets.internal.aseprite.SpriteImport;
import dev.kumite.assets.internal.aseprite.SpriteReport;
import dev.kumite.cli.ImportFramesCommand.Line;
import dev.kumite.content.internal.text.TextFiles;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite import sprites}. */
@Command(
        name = "sprites",
        description = "Makes a playable fighter from Aseprite's sprite sheet and JSON data.",
        footer = {"", "Example:", "  kumite import sprites pip.json --out pip", "  kumite play --p1 pip"})
final class ImportSpritesCommand implements Callable<Integer> {
    record Result(String file, int moves, int animations, double scale, List<Line> skipped, List<Line> notes) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", description = "The JSON data, as a hash or an array, with its PNG beside it.")
    String file = "";

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write the fighter into.")
    String out = "";

    @Option(names = "--name", paramLabel = "NAME", description = "The fighter's name. By default, that of the file.")
    @Nullable
    String name;

    @Option(names = "--height", paramLabel = "CM", description = "How tall it stands. By default, 175.")
    @Nullable
    Integer height;

    @Option(names = "--faces-left", description = "It was drawn facing left.")
    boolean facesLeft;

    @Option(names = "--force", description = "Replaces the generated files even if they have been edited.")
    boolean force;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() {
        SpriteImport sprites =
                SpriteImport.of(TextFiles.path(file)).facesLeft(facesLeft).overwrite(force);
        if (name != null) {
            sprites.name(name);
        }
        if (height != null) {
            sprites.height(new Range("--height", SpriteImport.MIN_HEIGHT, SpriteImport.MAX_HEIGHT)
                    .checkWhole(invocation, height));
        }
        SpriteReport report = sprites.writeTo(TextFiles.path(out), invocation.library());
        Line.print("note", report.notes(), invocation);
        Line.print("skipped", report.skipped(), invocation);
        if (json) {
            invocation.printJson(new Result(
                    report.file().toString(),
                    report.moves(),
                    report.animations(),
                    report.cmPerPixel(),
                    Line.of(report.skipped()),
                    Line.of(report.notes())));
        } else {
            invocation
                    .out()
                    .println("Imported " + report.file() + ". Animations: " + report.animations() + ". Moves: "
                            + report.moves() + ". A pixel is " + report.cmPerPixel() + " cm.");
        }
        return Kumite.OK;
    }
}
