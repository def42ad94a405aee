package dev.kumite.lab.internal.report;

import dev.kumite.core.problem.Wording;
import dev.kumite.lab.internal.report.PatchNotes.Change;
import dev.kumite.lab.internal.report.PatchNotes.Listing;
import java.util.List;
import java.util.regex.Pattern;

/** Writes patch notes as text. */
final class Markdown {
    /** What would begin a tag or a link's address. Other marks are left, as commands and formulas are full of them. */
    private static final Pattern MARKUP = Pattern.compile("\\\\|<(?=[A-Za-z/!?])|(?<=])\\(");

    private final StringBuilder text = new StringBuilder();

    private Markdown() {}

    static String of(PatchNotes notes) {
        var page = new Markdown();
        page.line("# " + notes.fighter() + ": " + (notes.any() ? "patch notes" : "no changes"));
        page.section("General", notes.general().stream().map(Markdown::item).toList());
        page.section("New moves", notes.added().stream().map(Markdown::item).toList());
        page.section(
                "Removed moves", notes.removed().stream().map(Markdown::item).toList());
        notes.changed()
                .forEach(move -> page.section(
                        move.name(), move.changes().stream().map(Markdown::item).toList()));
        return page.text.toString();
    }

    private static String item(Listing move) {
        return move.name() + ": " + move.summary();
    }

    private static String item(Change change) {
        if (change.before() == null || change.after() == null) {
            return change.what()
                    + (change.before() == null ? ": now " + change.after() : ": no longer " + change.before());
        }
        return change.what() + ": " + change.before() + " -> " + change.after();
    }

    private void section(String heading, List<String> items) {
        if (!items.isEmpty()) {
            line("");
            line("## " + heading);
            line("");
            items.forEach(item -> line("- " + item));
        }
    }

    private void line(String words) {
        text.append(MARKUP.matcher(Wording.plain(words)).replaceAll("\\\\$0")).append('\n');
    }
}
