package dev.kumite.cli;

import dev.kumite.core.problem.Wording;
import dev.kumite.lab.Punishes.Punish;
import dev.kumite.lab.internal.report.FrameReport;
import dev.kumite.lab.internal.report.FrameReport.Row;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * Prints frame data in columns, for a terminal or a spreadsheet.
 *
 * @param punishes is whether to add a column for each move's best punish
 */
record FrameTable(FrameReport report, boolean punishes) {
    private static final List<String> HEADINGS =
            List.of("Move", "Input", "Startup", "Active", "Recovery", "Total", "Damage", "On hit", "On block", "Note");
    private static final String PUNISH = "Best punish";

    void print(PrintWriter out) {
        var table = new TextTable(withPunish(HEADINGS.stream(), PUNISH).toArray(String[]::new));
        table.alignRight(HEADINGS.indexOf("Startup"), HEADINGS.indexOf("On block"));
        report.moves().forEach(row -> table.add(cells(row).toArray(String[]::new)));
        table.print(out);
    }

    private List<String> cells(Row row) {
        return withPunish(
                Stream.of(
                        row.name(),
                        row.input(),
                        row.startup(),
                        row.active(),
                        row.recovery(),
                        row.total(),
                        row.damage(),
                        ((row.knockdown() ? "KD " : "") + FrameReport.signed(row.onHit())).strip(),
                        FrameReport.signed(row.onBlock()),
                        row.note()),
                bestPunish(row));
    }

    void printCsv(PrintWriter out) throws IOException {
        var csv = new CSVPrinter(out, CSVFormat.DEFAULT);
        csv.printRecord(withPunish(Stream.concat(HEADINGS.stream(), Stream.of("Knockdown")), PUNISH));
        for (Row row : report.moves()) {
            csv.printRecord(withPunish(
                    Stream.of(
                            asText(row.name()),
                            asText(row.input()),
                            row.startup(),
                            row.active(),
                            row.recovery(),
                            row.total(),
                            row.damage(),
                            row.onHit(),
                            row.onBlock(),
                            asText(row.note()),
                            row.knockdown() ? "yes" : "no"),
                    asText(bestPunish(row))));
        }
        csv.flush();
    }

    private List<String> withPunish(Stream<?> cells, String punish) {
        return Stream.concat(
                        cells.map(cell -> Objects.toString(cell, "")),
                        Stream.of(punish).filter(unused -> punishes))
                .toList();
    }

    private static String bestPunish(Row row) {
        List<Punish> found = row.punishes();
        if (found == null) {
            return "";
        }
        return found.isEmpty()
                ? "safe"
                : found.get(0).move() + " (" + found.get(0).damage() + ")";
    }

    /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
    private static String asText(String text) {
        String plain = Wording.plain(text);
        return plain.matches("(?sU)\\s*[-=+@].*") ? "'" + plain : plain;
    }
}
