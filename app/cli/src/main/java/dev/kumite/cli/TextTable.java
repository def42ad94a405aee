package dev.kumite.cli;

import dev.kumite.core.problem.Wording;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Help.Ansi;

/** Lines of cells, printed in columns that line up on a terminal. */
final class TextTable {
    private final List<List<String>> lines = new ArrayList<>();
    private final BitSet endsAtRight = new BitSet();
    private final int[] widths;

    TextTable(String... headings) {
        widths = new int[headings.length];
        add(headings);
    }

    /** Sets these columns, counted from 0 and with the last included, against their right edge, as for numbers. */
    void alignRight(int first, int last) {
        endsAtRight.set(first, last + 1);
    }

    /** Adds a line with a cell for each heading. They may hold users' text. */
    void add(String... cells) {
        List<String> line = Stream.of(cells).map(Wording::plain).toList();
        lines.add(line);
        for (int column = 0; column < widths.length; column++) {
            widths[column] = Math.max(widths[column], width(line.get(column)));
        }
    }

    void print(PrintWriter out) {
        for (List<String> cells : lines) {
            var line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = cells.get(column);
                String padding = " ".repeat(widths[column] - width(cell));
                line.append(endsAtRight.get(column) ? padding + cell : cell + padding)
                        .append("  ");
            }
            out.println(line.toString().stripTrailing());
        }
    }

    /** Measures a character at a time, since picocli would take some longer texts for its markup. */
    private static int width(String text) {
        return text.codePoints()
                .filter(character -> Character.getType(character) != Character.NON_SPACING_MARK)
                .map(character -> Ansi.OFF.text(Character.toString(character)).getCJKAdjustedLength())
                .sum();
    }
}
