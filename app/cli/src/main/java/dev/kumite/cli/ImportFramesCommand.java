package dev.kumite.cli;

import dev.kumite.content.frames.FrameImport;
import dev.kumite.content.frames.ImportReport;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Problem;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite import frames}. */
@Command(
        name = "frames",
        description = "Makes a playable fighter from a frame-data spreadsheet.",
        footer = {
            "",
            "Example:",
            "  kumite import frames mara.csv --out mara --stun-counts-contact",
            "  kumite play --p1 mara"
        })
final class ImportFramesCommand implements Callable<Integer> {
    record Result(String file, int imported, List<Line> skipped, List<Line> conflicts, List<Line> notes) {}

    record Line(int line, String reason) {
        static List<Line> of(List<Problem> problems) {
            return problems.stream()
                    .map(problem -> new Line(problem.location().line(), problem.message()))
                    .toList();
        }

        static void print(String label, List<Problem> rows, Invocation invocation) {
            rows.forEach(row -> invocation.err().println(row.location() + ": " + label + ": " + row.message()));
        }
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(
            paramLabel = "TABLE",
            description = "A CSV or TSV file with columns for Input, Startup, Active and Recovery.")
    String table = "";

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write the fighter into.")
    String out = "";

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The fighter's name. By default, that of the table's file.")
    @Nullable
    String name;

    @Option(names = "--stun-counts-contact", description = "The table's stun includes the tick of contact.")
    boolean stunCountsContact;

    @Option(names = "--force", description = "Replaces the generated file even if it has been edited.")
    boolean force;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() {
        FrameImport frames = FrameImport.of(TextFiles.path(table))
                .stunCountsContact(stunCountsContact)
                .overwrite(force);
        ImportReport report = (name == null ? frames : frames.name(name)).writeTo(TextFiles.path(out));
        Line.print("note", report.notes(), invocation);
        Line.print("conflict", report.conflicts(), invocation);
        Line.print("skipped", report.skipped(), invocation);
        if (json) {
            invocation.printJson(new Result(
                    report.file().toString(),
                    report.imported(),
                    Line.of(report.skipped()),
                    Line.of(report.conflicts()),
                    Line.of(report.notes())));
        } else {
            int rows = report.imported() + report.skipped().size();
            invocation.out().println("Imported " + report.imported() + " of " + rows + " rows as " + report.file());
        }
        return Kumite.OK;
    }
}
