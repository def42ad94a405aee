package dev.kumite.cli;

import dev.kumite.fight.Fighter;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite frames}. */
@Command(
        name = "frames",
        description = "Measures a fighter's frame data by playing each move.",
        footer = {"", "Example:", "  kumite frames asha --format csv"})
final class FramesCommand implements Callable<Integer> {
    enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FIGHTER", description = "A bundled name, a file or a folder.")
    String fighter = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), json or csv.")
    @Nullable
    Format format;

    @Option(names = "--json", description = "The same as --format json.")
    boolean json;

    @Option(
            names = "--mode",
            paramLabel = "RULES",
            description = "The ruleset to measure under: a bundled name or a file.")
    @Nullable
    String mode;

    @Mixin
    SheetOptions sheet = new SheetOptions();

    @Override
    public Integer call() throws IOException {
        if (json && format != null && format != Format.JSON) {
            throw invocation.wrongCall("--json and --format ask for different formats");
        }
        sheet.check(invocation);
        Fighter subject = invocation.library().fighter(fighter, invocation.rules(mode));
        FrameReport report = FrameReport.of(subject);
        sheet.write(subject);
        switch (json ? Format.JSON : Objects.requireNonNullElse(format, Format.TABLE)) {
            case TABLE -> report.printTable(invocation.out());
            case JSON -> invocation.printJson(report);
            case CSV -> report.printCsv(invocation.out());
        }
        return Kumite.OK;
    }
}
