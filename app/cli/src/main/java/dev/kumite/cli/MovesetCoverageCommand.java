package dev.kumite.cli;

import dev.kumite.anim.moveset.Coverage;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.assets.internal.moveset.CoverageChart;
import dev.kumite.assets.internal.moveset.MoveSetText;
import dev.kumite.view.picture.Painter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite moveset coverage}. */
@Command(
        name = "coverage",
        description = "Lists the speeds that no row of a move set can match.",
        footer = {"", "Example:", "  kumite moveset coverage locomotion.vxmoveset --png coverage.png"})
final class MovesetCoverageCommand implements Callable<Integer> {
    record Result(
            double from,
            double to,
            List<Line> lines,
            List<MovesetFile.Replaced> replaced,
            List<MovesetFile.Unloadable> unloadable) {}

    record Line(List<String> required, List<String> rows, List<Gap> gaps) {
        static Line of(Coverage.Line line) {
            return new Line(
                    line.required().stream().map(Facet::toString).toList(),
                    names(line.rows()),
                    line.gaps().stream()
                            .map(gap -> new Gap(gap.from(), gap.to(), names(gap.nearest())))
                            .toList());
        }
    }

    record Gap(double from, double to, List<String> nearest) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", description = "A .vxmoveset file.")
    String file = "";

    @Option(names = "--from", paramLabel = "N", description = "The lowest speed, by default 0 m/s.")
    double from;

    @Option(names = "--to", paramLabel = "N", description = "The highest speed, by default 8 m/s.")
    double to = Coverage.DEFAULT_TOP_SPEED;

    @Option(names = "--png", paramLabel = "FILE", description = "Also draws it as a picture.")
    @Nullable
    Path png;

    @Option(names = "--force", description = "Lets --png replace a file.")
    boolean force;

    @Option(names = "--json", description = "Prints the gaps as JSON.")
    boolean json;

    @Override
    public Integer call() {
        MovesetFile moveset = MovesetFile.read(file);
        Coverage coverage = Arguments.parse(invocation, "--from and --to", () -> Coverage.of(moveset.set(), from, to));
        if (png != null) {
            draw(moveset.set(), coverage, png);
        }
        if (json) {
            List<Line> lines = coverage.lines().stream().map(Line::of).toList();
            invocation.printJson(new Result(from, to, lines, moveset.replaced(), moveset.unloadable()));
        } else {
            print(coverage);
            moveset.printReplaced(invocation.out());
        }
        moveset.warn(invocation.err());
        return Kumite.OK;
    }

    private void draw(MoveSet set, Coverage coverage, Path picture) {
        OutputFiles.writePng(picture, force, () -> CoverageChart.draw(set, coverage));
        if (Math.max(
                        coverage.lines().size(),
                        Math.max(set.rows().size(), set.replaced().size()))
                > CoverageChart.MAX_STRIPS) {
            invocation.err().println("The picture shows the first " + CoverageChart.MAX_STRIPS + " lines and rows.");
        }
        if (!Painter.canWrite()) {
            invocation.err().println("This machine has no font, so the picture has no words.");
        }
    }

    private void print(Coverage coverage) {
        var table = new TextTable("Requiring", "Falls back, in m/s", "Nearest");
        for (Coverage.Line line : coverage.lines()) {
            String label = CoverageChart.label(line);
            if (line.gaps().isEmpty()) {
                table.add(label, "never", "");
            }
            for (Coverage.Gap gap : line.gaps()) {
                String nearest = gap.nearest().isEmpty() ? "no row" : String.join(", ", names(gap.nearest()));
                table.add(label, MoveSetText.interval(gap), nearest);
                label = "";
            }
        }
        table.print(invocation.out());
    }

    private static List<String> names(List<Row> rows) {
        return rows.stream().map(Row::name).toList();
    }
}
