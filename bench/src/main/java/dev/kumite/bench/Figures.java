package dev.kumite.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run's results, beside their limits. Bytes are whole, since JMH's own allocation adds a small fraction. */
final class Figures {
    private static final String YARDSTICK = "yardstick";
    private static final String TICK = "tick";
    private static final String FRAME = "frame";
    private static final String SESSION = "session";
    private static final String POSE = "pose";
    private static final String LIBGDX_POSE = "libgdxPose";
    private static final String VARIABLES = "variables";
    private static final String BY_NAME = "variablesByName";
    private static final String SEARCH = "search";
    private static final String BRUTE_FORCE = "searchByBruteForce";
    private static final String MATCHED_POSE = "matchedPose";
    private static final String AVATAR = "avatar";
    private static final String FACES = "faces";
    private static final double FRAME_NANOS = 1e9 / 60;
    private static final String ROW = "%-32s %9s %11s %6s  %s";

    private record Figure(String benchmark, Workload workload, double nanos, long bytes) {
        /** Returns a name such as {@code tickFourPlayers}. */
        String key() {
            return workload == Workload.DUEL
                    ? benchmark
                    : Arrays.stream(workload.name().split("_"))
                            .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                            .collect(Collectors.joining("", benchmark, ""));
        }
    }

    private final List<Figure> figures = new ArrayList<>();

    void add(String benchmark, Workload workload, double nanos, double bytes) {
        figures.add(new Figure(benchmark, workload, nanos, Math.round(bytes)));
        figures.sort(
                Comparator.comparing(Figure::workload).thenComparing(Figure::benchmark, Comparator.reverseOrder()));
    }

    String json() {
        return figures.stream()
                .map(figure -> String.format(Locale.ROOT, "\"%sNs\":%.1f", figure.key(), figure.nanos)
                        + (figure.benchmark.equals(YARDSTICK) ? "" : ",\"" + figure.key() + "Bytes\":" + figure.bytes))
                .collect(Collectors.joining(",", "{", "}"));
    }

    String table() {
        return Stream.concat(
                        Stream.of(String.format(Locale.ROOT, ROW, "Work", "ns", "Yardsticks", "Bytes", "Limit")),
                        figures.stream().map(this::row))
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private String row(Figure figure) {
        String work = figure.benchmark + (figure.workload == Workload.DUEL ? "" : ", " + figure.workload.description());
        return String.format(
                        Locale.ROOT,
                        ROW,
                        work,
                        Math.round(figure.nanos),
                        String.format(Locale.ROOT, "%.2f", figure.nanos / nanosOf(YARDSTICK)),
                        figure.bytes,
                        limit(figure))
                .stripTrailing();
    }

    private String limit(Figure figure) {
        if (figure.benchmark.startsWith(FRAME)) {
            return "a tenth of a frame, 0 bytes: " + verdict(figure, FRAME_NANOS / 10);
        }
        if (figure.benchmark.startsWith(VARIABLES)) {
            return figure.benchmark.equals(BY_NAME)
                    ? ""
                    : String.format(
                            Locale.ROOT, "none: %.1f times as fast as by name", nanosOf(BY_NAME) / figure.nanos);
        }
        if (figure.benchmark.equals(SEARCH)) {
            return String.format(
                    Locale.ROOT, "none: %.1f times as fast as brute force", nanosOf(BRUTE_FORCE) / figure.nanos);
        }
        if (List.of(MATCHED_POSE, FACES).contains(figure.benchmark) || figure.benchmark.startsWith(AVATAR)) {
            return "0 bytes: " + verdict(figure, Double.POSITIVE_INFINITY);
        }
        if (figure.benchmark.equals(SESSION)) {
            return "16 yardsticks: " + (figure.nanos <= 16 * nanosOf(YARDSTICK) ? "met" : "MISSED");
        }
        if (figure.benchmark.equals(POSE)) {
            return "7 times as fast as libGDX, 0 bytes: " + verdict(figure, nanosOf(LIBGDX_POSE) / 7)
                    + String.format(Locale.ROOT, " (%.1f times)", nanosOf(LIBGDX_POSE) / figure.nanos);
        }
        if (List.of(YARDSTICK, LIBGDX_POSE, BRUTE_FORCE).contains(figure.benchmark)) {
            return "";
        }
        return switch (figure.workload) {
            case DUEL, SIXTY_COMMANDS -> verdict(figure, figure.benchmark.equals(TICK) ? 2 : 25, YARDSTICK);
            case TEN_TIMES_THE_MOVES, TEN_TIMES_AS_LONG -> verdict(figure, 2, TICK);
            case FOUR_PLAYERS -> verdict(figure, 3, TICK);
        };
    }

    private String verdict(Figure figure, int most, String unit) {
        return most + " " + unit + "s, 0 bytes: " + verdict(figure, most * nanosOf(unit));
    }

    private static String verdict(Figure figure, double mostNanos) {
        return figure.nanos <= mostNanos && figure.bytes == 0 ? "met" : "MISSED";
    }

    private double nanosOf(String key) {
        return figures.stream()
                .filter(figure -> figure.key().equals(key))
                .findFirst()
                .orElseThrow()
                .nanos;
    }
}
