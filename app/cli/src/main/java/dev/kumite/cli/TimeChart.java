package dev.kumite.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Draws series of one value a second as bars of text, all to one scale. A column shows its worst second. */
final class TimeChart {
    private static final int MAX_COLUMNS = 70;
    private static final int COLUMNS_A_MARK = 10;
    private static final String MARGIN = " ".repeat(6);

    private final List<List<Integer>> series;
    private final int secondsAColumn;
    private final int columns;
    private final int valueARow;

    TimeChart(List<List<Integer>> series, int maxRows) {
        this.series = series;
        int seconds = series.stream().mapToInt(List::size).max().orElse(0);
        int highest = series.stream().mapToInt(TimeChart::highest).max().orElse(0);
        secondsAColumn = Math.max(1, divideUp(seconds, MAX_COLUMNS));
        columns = divideUp(seconds, secondsAColumn);
        valueARow = Math.max(1, divideUp(highest, maxRows));
    }

    /** Returns one series' chart, or nothing if it is all zeros. A bar's top row is its value, rounded up. */
    List<String> lines(int index) {
        List<Integer> values = series.get(index);
        var lines = new ArrayList<String>();
        for (int row = divideUp(highest(values), valueARow); row > 0; row--) {
            var line = new StringBuilder(String.format(Locale.ROOT, "%5d |", row * valueARow));
            for (int column = 0; column < columns; column++) {
                line.append(divideUp(worst(values, column), valueARow) >= row ? '#' : ' ');
            }
            lines.add(line.toString().stripTrailing());
        }
        if (!lines.isEmpty()) {
            lines.add(MARGIN + "+" + "-".repeat(columns));
            lines.add(times());
        }
        return lines;
    }

    private int worst(List<Integer> values, int column) {
        return IntStream.range(column * secondsAColumn, Math.min(values.size(), (column + 1) * secondsAColumn))
                .map(values::get)
                .max()
                .orElse(0);
    }

    private String times() {
        var line = new StringBuilder(MARGIN + " ");
        for (int column = 0; column < columns; column += COLUMNS_A_MARK) {
            int second = column * secondsAColumn;
            String time = String.format(Locale.ROOT, "%d:%02d", second / 60, second % 60);
            line.append(time).append(" ".repeat(COLUMNS_A_MARK - time.length()));
        }
        return line.toString().stripTrailing();
    }

    private static int highest(List<Integer> values) {
        return values.stream().mapToInt(Integer::intValue).max().orElse(0);
    }

    private static int divideUp(int value, int divisor) {
        return (value + divisor - 1) / divisor;
    }
}
