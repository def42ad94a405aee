package dev.kumite.cli;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import dev.kumite.lab.internal.report.FramePage;
import dev.kumite.lab.internal.report.FrameReport;
import dev.kumite.lab.internal.report.PatchNotes;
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
        footer = {
            "",
            "Examples:",
            "  kumite frames asha --format html > asha.html",
            "  kumite frames mira.yaml --diff old/mira.yaml"
        })
final class FramesCommand implements Callable<Integer> {
    enum Format {
        TABLE,
        JSON,
        CSV,
        HTML
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FIGHTER", description = "A bundled name, a file or a folder.")
    String fighter = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), json, csv or html.")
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

    @Option(
            names = "--against",
            paramLabel = "FIGHTER",
            description = "Who tries to punish each move. By default, the fighter itself.")
    @Nullable
    String against;

    @Option(
            names = "--diff",
            paramLabel = "OLD",
            description = "Writes patch notes: all that changed since this version of the fighter.")
    @Nullable
    String old;

    @Mixin
    SheetOptions sheet = new SheetOptions();

    @Override
    public Integer call() throws IOException {
        Format chosen = Arguments.format(invocation, format, json ? Format.JSON : null, Format.TABLE);
        if (old != null && chosen == Format.CSV) {
            throw invocation.wrongCall("--diff writes text, json or html, not csv");
        }
        sheet.check(invocation);
        Rules rules = invocation.rules(mode);
        Fighter subject = invocation.library().fighter(fighter, rules);
        Fighter opponent = against == null ? null : invocation.library().fighter(against, rules);
        Fighter before = old == null ? null : invocation.library().fighter(old, rules);
        sheet.write(subject);
        if (before == null) {
            print(FrameReport.measure(subject, Objects.requireNonNullElse(opponent, subject)), subject, chosen);
        } else {
            print(PatchNotes.between(before, subject, opponent), chosen);
        }
        invocation.out().flush();
        return Kumite.OK;
    }

    private void print(FrameReport report, Fighter subject, Format chosen) throws IOException {
        var table = new FrameTable(report, against != null);
        switch (chosen) {
            case TABLE -> table.print(invocation.out());
            case JSON -> invocation.printJson(report);
            case CSV -> table.printCsv(invocation.out());
            case HTML ->
                invocation.out().print(FramePage.html(report, MovePictures.jpegs(subject, LookFiles.shared())));
        }
    }

    private void print(PatchNotes notes, Format chosen) {
        if (chosen == Format.JSON) {
            invocation.printJson(notes);
        } else {
            invocation.out().print(chosen == Format.HTML ? notes.html() : notes.markdown());
        }
    }
}
