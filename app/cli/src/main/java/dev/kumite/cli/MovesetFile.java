package dev.kumite.cli;

import dev.kumite.anim.moveset.BakedMoveSet.Dropped;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Wording;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Help.Ansi;

/** A move set as its author sees it: with the rows that were replaced, and those that a game would drop. */
record MovesetFile(MoveSet set, List<Dropped> dropped) {
    record Replaced(String name, String file, int line, String by) {}

    record Unloadable(String name, String clip, String reason) {}

    static MovesetFile read(String typed) {
        var files = new MoveSetFiles();
        AssetPath file = AssetPath.of(TextFiles.path(typed));
        return new MovesetFile(files.read(file), files.unloadable(file));
    }

    List<Replaced> replaced() {
        return set.replaced().stream()
                .map(row -> new Replaced(
                        row.name(),
                        row.where().file(),
                        row.where().line(),
                        set.row(row.name()).where().file()))
                .toList();
    }

    List<Unloadable> unloadable() {
        return dropped.stream()
                .map(one -> new Unloadable(one.row().name(), one.row().clip(), one.reason()))
                .toList();
    }

    void printReplaced(PrintWriter out) {
        if (!set.replaced().isEmpty()) {
            out.println();
            out.println("Replaced:");
        }
        for (Row row : set.replaced()) {
            out.println("  " + struck(Wording.plain(row.name()), Ansi.AUTO) + " in " + row.where() + ", by "
                    + set.row(row.name()).where());
        }
    }

    /** Off a terminal, it is written as Markdown writes it. */
    static String struck(String text, Ansi ansi) {
        return ansi.enabled() ? "\u001b[9m" + text + "\u001b[29m" : "~~" + text + "~~";
    }

    void warn(PrintWriter err) {
        dropped.forEach(one -> err.println(one.problem()));
        if (!dropped.isEmpty()) {
            err.println("A game drops " + (dropped.size() == 1 ? "that row; it is" : "those rows; they are")
                    + " kept here.");
        }
    }
}
