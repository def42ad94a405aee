package dev.kumite.cli;

import dev.kumite.input.Explanation;
import dev.kumite.input.Numpad;
import dev.kumite.input.Trace;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws a trace from left to right, one column for each run of the same input, over what a command made of it. */
final class TraceTimeline {
    private static final int LINE_WIDTH = 100;
    private static final List<String> LABELS = List.of("tick", "stick", "buttons", "result");

    private final Trace trace;
    private final Map<Integer, String> results = new TreeMap<>();

    TraceTimeline(Trace trace, List<Integer> ticks, List<Explanation.Miss> misses) {
        this.trace = trace;
        misses.forEach(miss -> results.put(miss.tick(), "miss"));
        ticks.forEach(tick -> results.put(tick, "OK"));
    }

    void print(PrintWriter out) {
        var rows = new ArrayList<StringBuilder>();
        int first = 0;
        for (int next = 1; next <= trace.length(); next++) {
            if (endsRun(next - 1)) {
                if (rows.isEmpty()) {
                    LABELS.forEach(label -> rows.add(new StringBuilder()));
                    append(rows, LABELS);
                }
                append(rows, column(first, next - 1));
                first = next;
                if (next == trace.length() || rows.get(0).length() > LINE_WIDTH - 20) {
                    rows.forEach(row -> out.println(row.toString().stripTrailing()));
                    out.println();
                    rows.clear();
                }
            }
        }
    }

    /** A tick with a result has a column to itself. */
    private boolean endsRun(int tick) {
        return tick + 1 == trace.length()
                || trace.held(tick, true) != trace.held(tick + 1, true)
                || results.containsKey(tick)
                || results.containsKey(tick + 1);
    }

    private List<String> column(int first, int last) {
        long held = trace.held(first, true);
        return List.of(
                first == last ? String.valueOf(first) : first + "-" + last,
                String.valueOf(Numpad.of(held, true).digit()),
                trace.buttons().print(held),
                results.getOrDefault(first, ""));
    }

    private static void append(List<StringBuilder> rows, List<String> cells) {
        int width = cells.stream().mapToInt(String::length).max().orElse(0) + 2;
        for (int row = 0; row < rows.size(); row++) {
            rows.get(row)
                    .append(cells.get(row))
                    .append(" ".repeat(width - cells.get(row).length()));
        }
    }
}
