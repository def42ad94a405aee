package dev.kumite.cli;

import dev.kumite.core.problem.Wording;
import dev.kumite.lab.combo.ComboReport;
import dev.kumite.lab.combo.ComboReport.Result;
import dev.kumite.lab.combo.Coverage;
import dev.kumite.lab.combo.FoundCombo;
import dev.kumite.lab.combo.Infinite;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A combo report as tables or as JSON. The fighters and the mode are as they were typed. */
record ComboListing(
        String fighter, String opponent, @Nullable String mode, int teamSize, ComboReport report) {
    private static final int JSON_VERSION = 1;

    Map<String, @Nullable Object> json() {
        var json = new LinkedHashMap<String, @Nullable Object>();
        json.put("version", JSON_VERSION);
        json.put("fighter", fighter);
        json.put("opponent", opponent);
        json.put("mode", mode);
        json.put("best", report.results().stream().map(ComboListing::json).toList());
        json.put(
                "infinites", report.infinites().stream().map(ComboListing::json).toList());
        json.put("unopened", report.unopened());
        json.put("ticks", report.ticks());
        return json;
    }

    private static Map<String, Object> json(Result result) {
        Map<String, Object> json = json(result.combo());
        json.put("search", result.coverage().toString());
        return json;
    }

    private static Map<String, Object> json(Infinite infinite) {
        Map<String, Object> json = json(infinite.combo());
        json.put("loop", infinite.loop());
        json.put("loopTicks", infinite.lap().length());
        json.put("loopTrace", infinite.lap().toString());
        return json;
    }

    private static Map<String, Object> json(FoundCombo combo) {
        var json = new LinkedHashMap<String, Object>();
        json.put("starter", combo.starter());
        json.put("moves", combo.moves());
        json.put("damage", combo.damage());
        json.put("hits", combo.hits());
        json.put("kills", combo.kills());
        json.put("distance", combo.distance());
        json.put("position", combo.position().toString());
        json.put("meter", combo.meter());
        json.put("trace", combo.trace().toString());
        return json;
    }

    void print(PrintWriter out, boolean traces) {
        Map<String, List<Result>> bySetting = report.results().stream()
                .collect(Collectors.groupingBy(
                        result -> "In the " + result.combo().position() + ", with "
                                + result.combo().meter() + " meter",
                        LinkedHashMap::new,
                        Collectors.toList()));
        bySetting.forEach((heading, results) -> {
            out.println(heading);
            printTable(out, results, traces);
            out.println();
        });
        printCoverage(out);
        printKills(out);
        if (report.infinites().isEmpty()) {
            out.println("No infinite was found.");
        }
        report.infinites().forEach(infinite -> print(out, infinite));
    }

    private static void printTable(PrintWriter out, List<Result> results, boolean traces) {
        var table = new TextTable("Starter", "Damage", "Hits", "Distance", "Search", "Moves", traces ? "Trace" : "");
        for (Result result : results) {
            FoundCombo combo = result.combo();
            table.add(
                    combo.starter(),
                    combo.damage() + (combo.kills() ? " KO" : ""),
                    Integer.toString(combo.hits()),
                    Integer.toString(combo.distance()),
                    result.coverage().toString(),
                    list(combo.moves()),
                    traces ? combo.trace().toString() : "");
        }
        table.print(out);
    }

    private void printCoverage(PrintWriter out) {
        out.printf(
                Locale.ROOT, "Searches: %d, in %,d ticks.%n", report.results().size(), report.ticks());
        for (Coverage coverage : Coverage.values()) {
            long count = report.results().stream()
                    .filter(result -> result.coverage() == coverage)
                    .count();
            if (count > 0) {
                out.printf(Locale.ROOT, "%5d %-9s %s%n", count, coverage, meaning(coverage));
            }
        }
        if (!report.unopened().isEmpty()) {
            out.println("These start no combo: " + list(report.unopened()) + ".");
        }
    }

    private static String meaning(Coverage coverage) {
        return switch (coverage) {
            case COMPLETE -> "tried every sequence of moves, jumps and walks, with every delay";
            case EARLIEST -> "tried every sequence at its earliest timing, and ran out of budget among the delays";
            case BUDGET -> "ran out of budget before that; --budget raises it";
            case INFINITE -> "stopped at an infinite";
        };
    }

    private void printKills(PrintWriter out) {
        List<FoundCombo> kills =
                report.best().stream().filter(FoundCombo::kills).toList();
        if (kills.isEmpty()) {
            out.println("No combo that was found kills from full health.");
            return;
        }
        out.println("Combos that kill from full health: " + kills.size() + ", marked KO. The first:");
        out.println("  " + simulate(kills.get(0)));
    }

    private void print(PrintWriter out, Infinite infinite) {
        out.println("Infinite in the " + infinite.combo().position() + ": " + list(infinite.loop()) + " repeats every "
                + infinite.lap().length() + " ticks, from "
                + Wording.plain(infinite.combo().starter()) + ".");
        out.println("  " + simulate(infinite.combo()));
    }

    /** A move that comes several times running is written once, with a count. */
    private static String list(List<String> moves) {
        var text = new StringJoiner(", ");
        int run = 0;
        for (int i = 0; i < moves.size(); i++) {
            run++;
            if (i + 1 == moves.size() || !moves.get(i + 1).equals(moves.get(i))) {
                text.add(moves.get(i) + (run > 1 ? " x" + run : ""));
                run = 0;
            }
        }
        return Wording.plain(text.toString());
    }

    /** Returns the command that plays a combo. */
    private String simulate(FoundCombo combo) {
        return "kumite simulate" + (mode == null ? "" : " --mode " + ShellWords.quote(mode))
                + " --p1 " + team(fighter) + " --p2 " + team(opponent)
                + " --distance " + combo.distance() + " --position " + combo.position() + " --meter " + combo.meter()
                + " --p1-trace \"" + combo.trace() + "\"";
    }

    private String team(String name) {
        return ShellWords.quote(String.join(",", Collections.nCopies(teamSize, name)));
    }
}
