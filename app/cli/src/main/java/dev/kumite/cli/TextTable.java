package dev.kumite.cli;

import dev.kumite.core.problem.Wording;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lines of cells, printed in columns that start at the left. */
final class TextTable {
    private final List<List<String>> lines = new ArrayList<>();
    private final int[] widths;

    TextTable(String... headings) {
        widths = new int[headings.length];
        add(headings);
    }

    /** Adds a line with a cell for each heading. They may hold users' text. */
    void add(String... cells) {
        lines.add(Stream.of(cells).map(Wording::plain).toList());
        for (int column = 0; column < widths.length; column++) {
            widths[column] = Math.max(widths[column], cells[column].length());
        }
    }

    void print(PrintWriter out) {
        for (List<String> cells : lines) {
            var line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = cells.get(column);
                line.append(cell).append(" ".repeat(widths[column] - cell.length() + 2));
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
