package dev.kumite.cli;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.picture.FaceSheet;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The contact sheet that {@code kumite frames} can draw. */
final class SheetOptions {
    @Option(names = "--sheet", paramLabel = "FILE", description = "Also draws three moments of each move, as a PNG.")
    @Nullable
    Path file;

    @Option(names = "--moves", paramLabel = "MOVE", split = ",", description = "The moves to draw. By default, all.")
    List<String> moves = new ArrayList<>();

    @Option(names = "--faces", description = "Draws the face in each emotion and viseme, in place of the moves.")
    boolean faces;

    @Option(names = "--force", description = "Replaces a sheet that exists.")
    boolean force;

    /** Refuses a wrong call before any work is done. */
    void check(Invocation invocation) {
        if (file != null) {
            OutputFiles.requireFree(file, force);
        } else if (force || faces || !moves.isEmpty()) {
            throw invocation.wrongCall("--moves, --faces and --force go with --sheet");
        }
        if (faces && !moves.isEmpty()) {
            throw invocation.wrongCall("a sheet has --moves or --faces, not both");
        }
    }

    /** Writes the sheet, if one was asked for. */
    void write(Fighter fighter) {
        if (file != null) {
            BufferedImage sheet = faces ? faceSheet(fighter) : MoveSheet.paint(fighter, LookFiles.shared(), moves);
            OutputFiles.writePng(file, force, () -> sheet);
        }
    }

    private static BufferedImage faceSheet(Fighter fighter) {
        if (LookFiles.shared().of(fighter, false) instanceof ModelLook look) {
            return FaceSheet.paint(look);
        }
        throw new ProblemException(fighter.name() + " is drawn with sprites, which have no morph targets to show");
    }
}
