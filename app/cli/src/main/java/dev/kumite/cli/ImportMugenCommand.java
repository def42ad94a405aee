package dev.kumite.cli;

import dev.kumite.assets.internal.mugen.Finding;
import dev.kumite.assets.internal.mugen.Finding.Kind;
import dev.kumite.assets.internal.mugen.MugenImport;
import dev.kumite.assets.internal.mugen.MugenReport;
import dev.kumite.assets.internal.mugen.Scales;
import dev.kumite.content.internal.text.TextFiles;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite import mugen}. */
@Command(
        name = "mugen",
        description = "Converts a MUGEN character into a fighter, and reports what did not carry over.",
        footer = {"", "Example:", "  kumite import mugen chars/tess/tess.def --out tess", "  kumite play --p1 tess"})
final class ImportMugenCommand implements Callable<Integer> {
    private static final int MAX_LISTED = 10;
    private static final Range HEIGHT = new Range("--height", 30, 900);
    private static final Range HEALTH = new Range("--health", 1, 1_000_000);
    private static final Range DAMAGE = new Range("--damage", 0.01, 1000);

    record Result(
            String file,
            String report,
            String name,
            String author,
            Scales scales,
            MugenReport.Counts imported,
            List<Line> missing,
            List<Line> skipped,
            List<Line> cosmetic,
            List<Line> approximated,
            List<Line> warnings) {}

    record Line(String file, int line, String reason) {
        static List<Line> of(MugenReport report, Kind kind) {
            return report.findings(kind).stream()
                    .map(found -> new Line(found.place().file(), found.place().line(), found.message()))
                    .toList();
        }
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "CHARACTER", description = "Its .def file, its folder, or a zip.")
    String character = "";

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The fighter's own folder.")
    String out = "";

    @Option(names = "--name", paramLabel = "NAME", description = "Names the fighter and its files.")
    @Nullable
    String name;

    @Option(names = "--height", paramLabel = "CM", description = "How tall it stands. Its reach and speeds follow.")
    @Nullable
    Integer heightCm;

    @Option(names = "--health", paramLabel = "N", description = "Its health. By default, 10 times its life.")
    @Nullable
    Integer health;

    @Option(names = "--damage", paramLabel = "FACTOR", description = "Multiplies its damage. By default, by 10.")
    @Nullable
    Double damage;

    @Option(names = "--force", description = "Replaces files that are there, edited or not.")
    boolean force;

    @Option(names = "--json", description = "Prints the whole report as JSON.")
    boolean json;

    @Override
    public Integer call() {
        MugenReport report = configured().writeTo(TextFiles.path(out), invocation.library());
        if (json) {
            invocation.printJson(new Result(
                    report.file().toString(),
                    report.reportFile().toString(),
                    report.name(),
                    report.author(),
                    report.scales(),
                    report.counts(),
                    Line.of(report, Kind.MISSING),
                    Line.of(report, Kind.LEFT_OUT),
                    Line.of(report, Kind.COSMETIC),
                    Line.of(report, Kind.APPROXIMATED),
                    Line.of(report, Kind.WARNING)));
        } else {
            List<Finding> missing = report.findings(Kind.MISSING);
            missing.stream().limit(MAX_LISTED).forEach(invocation.err()::println);
            report.summary().lines().forEach(invocation.out()::println);
            invocation
                    .out()
                    .println("The fighter is " + report.file() + ", and " + report.reportFile()
                            + " lists the findings.");
        }
        return Kumite.OK;
    }

    private MugenImport configured() {
        MugenImport mugen = MugenImport.of(TextFiles.path(character)).overwrite(force);
        if (name != null) {
            mugen = mugen.name(name);
        }
        if (heightCm != null) {
            mugen = mugen.height(HEIGHT.checkWhole(invocation, heightCm));
        }
        if (health != null) {
            mugen = mugen.health(HEALTH.checkWhole(invocation, health));
        }
        return damage == null ? mugen : mugen.damage(DAMAGE.check(invocation, damage));
    }
}
