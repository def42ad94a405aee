package dev.kumite.cli;

import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.lab.FrameData;
import dev.kumite.lab.MoveFrames;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** A fighter's measured frame data, as {@code kumite frames} prints it. */
record FrameReport(String fighter, List<FrameReport.Row> moves) {
    private static final List<String> HEADINGS =
            List.of("Move", "Input", "Startup", "Active", "Recovery", "Total", "Damage", "On hit", "On block", "Note");

    record Row(
            String name,
            String input,
            @Nullable Integer startup,
            @Nullable Integer active,
            @Nullable Integer recovery,
            @Nullable Integer total,
            @Nullable Integer damage,
            @Nullable Integer onHit,
            @Nullable Integer onBlock,
            boolean knockdown,
            String note) {
        static Row of(MoveFrames frames) {
            return new Row(
                    frames.move().name(),
                    frames.move().command().map(Object::toString).orElse(""),
                    orNull(frames.startup()),
                    orNull(frames.active()),
                    orNull(frames.recovery()),
                    orNull(frames.total()),
                    orNull(frames.damage()),
                    orNull(frames.onHit()),
                    orNull(frames.onBlock()),
                    frames.knocksDown(),
                    noteOn(frames));
        }

        List<String> cells() {
            return List.of(
                    Wording.plain(name),
                    Wording.plain(input),
                    number("%d", startup),
                    number("%d", active),
                    number("%d", recovery),
                    number("%d", total),
                    number("%d", damage),
                    ((knockdown ? "KD " : "") + number("%+d", onHit)).strip(),
                    number("%+d", onBlock),
                    Wording.plain(note));
        }
    }

    static FrameReport of(Fighter fighter) {
        return new FrameReport(
                fighter.name(), FrameData.measure(fighter).stream().map(Row::of).toList());
    }

    private static @Nullable Integer orNull(OptionalInt figure) {
        return figure.isPresent() ? figure.getAsInt() : null;
    }

    private static String number(String pattern, @Nullable Integer figure) {
        return figure == null ? "" : figure == 0 ? "0" : String.format(Locale.ROOT, pattern, figure);
    }

    private static String noteOn(MoveFrames frames) {
        var notes = new ArrayList<String>();
        if (!frames.wasPlayed()) {
            notes.add("did not come out: another move outranks it, or its condition was not met");
        }
        if (!frames.parents().isEmpty()) {
            notes.add(frames.parents().stream().map(Move::name).collect(Collectors.joining(", ", "after ", "")));
        }
        if (frames.inAir() && frames.damage().isPresent()) {
            notes.add("at the best height");
        }
        if (frames.startup().isPresent() && frames.damage().isEmpty()) {
            notes.add("missed the dummy");
        }
        return String.join("; ", notes);
    }

    void printTable(PrintWriter out) {
        List<List<String>> lines = Stream.concat(
                        Stream.of(HEADINGS), moves.stream().map(Row::cells))
                .toList();
        var pattern = new StringBuilder();
        for (int column = 0; column < HEADINGS.size(); column++) {
            int index = column;
            int width = lines.stream()
                    .mapToInt(line -> line.get(index).length())
                    .max()
                    .orElse(1);
            boolean isText = column < 2 || column == HEADINGS.size() - 1;
            pattern.append(isText ? "%-" : "%").append(width).append("s  ");
        }
        lines.forEach(line -> out.println(
                String.format(Locale.ROOT, pattern.toString(), line.toArray()).stripTrailing()));
    }

    void printCsv(PrintWriter out) throws IOException {
        var csv = new CSVPrinter(out, CSVFormat.DEFAULT);
        csv.printRecord(Stream.concat(HEADINGS.stream(), Stream.of("Knockdown")));
        for (Row row : moves) {
            csv.printRecord(
                    asText(row.name),
                    asText(row.input),
                    row.startup,
                    row.active,
                    row.recovery,
                    row.total,
                    row.damage,
                    row.onHit,
                    row.onBlock,
                    asText(row.note),
                    row.knockdown ? "yes" : "no");
        }
        csv.flush();
    }

    /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
    private static String asText(String text) {
        String plain = Wording.plain(text);
        return plain.matches("(?sU)\\s*[-=+@].*") ? "'" + plain : plain;
    }
}
