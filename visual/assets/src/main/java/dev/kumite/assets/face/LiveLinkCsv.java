package dev.kumite.assets.face;

import dev.kumite.anim.face.Capture;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the table that Live Link Face records: a timecode, a count, ARKit's 52 shapes, and nine angles of the head and eyes. */
final class LiveLinkCsv {
    static final int MAX_ROWS = 40_000;
    static final int MAX_LINE = 10_000;

    private static final int MAX_TITLE_LINES = 50;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?");

    /** Solvers overshoot a little, but a weight beyond this is in some other unit. */
    private static final float MOST_WEIGHT = 2;

    private final String file;
    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final List<String> ignored = new ArrayList<>();
    private final Timecodes timecodes = new Timecodes();
    private final List<float[]> rows = new ArrayList<>();
    private List<String> headings = List.of();
    private int timeColumn = -1;
    private int countColumn = -1;
    private int line;
    private int rowsSeen;

    private LiveLinkCsv(String file) {
        this.file = file;
    }

    static Take read(String text, String file, OptionalInt timecodeRate) {
        var table = new LiveLinkCsv(file);
        table.parse(text);
        return table.resample(timecodeRate.orElseGet(table.timecodes::guessRate));
    }

    private void parse(String text) {
        String heading = text.lines()
                .limit(MAX_TITLE_LINES)
                .filter(one -> one.toLowerCase(Locale.ROOT).contains("timecode"))
                .findFirst()
                .orElseThrow(this::notATake);
        char separator = heading.contains(",") ? ',' : heading.contains(";") ? ';' : '\t';
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        text.lines().forEachOrdered(written -> {
            line++;
            boolean title = headings.isEmpty() && !written.equals(heading);
            List<String> cells = title || isEmpty(written, separator) ? List.of() : cells(written, format);
            if (!cells.isEmpty() && !headings.isEmpty() && ++rowsSeen > MAX_ROWS) {
                throw refusal("the take has more than the limit of " + MAX_ROWS + " rows");
            }
            if (cells.stream().allMatch(String::isEmpty)) {
                return;
            }
            if (headings.isEmpty()) {
                readHeadings(cells);
            } else {
                readRow(cells);
            }
        });
        if (rows.size() < 2) {
            throw new ProblemException(
                    Location.of(file), "a take needs its headings and at least two rows with a face");
        }
    }

    /** A spreadsheet may end in any number of such lines, and a parser for each would be slow. */
    private static boolean isEmpty(String written, char separator) {
        for (int at = 0; at < written.length(); at++) {
            if (written.charAt(at) != separator && !Character.isWhitespace(written.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    private List<String> cells(String written, CSVFormat format) {
        if (written.length() > MAX_LINE) {
            throw refusal("the line is longer than the limit of " + MAX_LINE + " characters");
        }
        try (CSVParser parser = CSVParser.parse(written, format)) {
            return parser.stream().flatMap(CSVRecord::stream).map(String::strip).toList();
        } catch (IOException | UncheckedIOException e) {
            throw refusal("a quotation mark is not closed, or has text after it");
        }
    }

    private void readHeadings(List<String> cells) {
        headings = cells;
        for (int column = 0; column < cells.size(); column++) {
            String heading = cells.get(column);
            String shape = Capture.shape(heading).orElse("");
            if (heading.equalsIgnoreCase("Timecode")) {
                timeColumn = column;
            } else if (heading.equalsIgnoreCase("BlendShapeCount")) {
                countColumn = column;
            } else if (!shape.isEmpty() && columns.put(shape, column) != null) {
                throw refusal("two columns are both " + shape + "; remove one");
            } else if (shape.isEmpty() && !heading.isEmpty()) {
                ignored.add(heading);
            }
        }
        if (timeColumn < 0 || columns.isEmpty()) {
            throw notATake();
        }
    }

    private void readRow(List<String> cells) {
        if (countColumn >= 0
                && countColumn < cells.size()
                && cells.get(countColumn).equals("0")) {
            return; // No face was found in this frame.
        }
        if (cells.size() < width(headings) || width(cells) > width(headings)) {
            throw refusal("the row has " + width(cells) + " cells, but there are " + width(headings) + " headings");
        }

        timecodes.add(cells.get(timeColumn), new Location(file, line, 0));
        var weights = new float[columns.size()];
        int shape = 0;
        for (int column : columns.values()) {
            String cell = cells.get(column);
            float weight = NUMBER.matcher(cell).matches() ? Float.parseFloat(cell.replace(',', '.')) : Float.NaN;
            if (!(Math.abs(weight) <= MOST_WEIGHT)) {
                throw refusal(Wording.plain(headings.get(column)) + " must be a number from 0 to 1, not "
                        + Wording.quote(cell));
            }
            weights[shape++] = weight;
        }
        rows.add(weights);
    }

    /** Spreadsheets pad rows with empty cells. */
    private static int width(List<String> cells) {
        int width = cells.size();
        while (cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    /** Rows come unevenly, and the app drops some when the phone is hot, so frames are placed by their timecodes. */
    private Take resample(int timecodeRate) {
        double[] times = timecodes.seconds(timecodeRate);
        var curves = new float[columns.size()][Take.frames(times[times.length - 1])];
        int row = 0;
        for (int frame = 0; frame < curves[0].length; frame++) {
            double time = frame / (double) Baked.RATE;
            while (row + 2 < times.length && times[row + 1] <= time) {
                row++;
            }
            float share = time >= times[row + 1] ? 1 : (float) ((time - times[row]) / (times[row + 1] - times[row]));
            for (int shape = 0; shape < curves.length; shape++) {
                curves[shape][frame] = rows.get(row)[shape] * (1 - share) + rows.get(row + 1)[shape] * share;
            }
        }
        var named = new LinkedHashMap<String, float[]>();
        columns.keySet().forEach(shape -> named.put(shape, curves[named.size()]));
        return new Take(named, ignored);
    }

    private ProblemException notATake() {
        return refusal("this is not a Live Link Face take, whose headings name Timecode and shapes such as JawOpen");
    }

    private ProblemException refusal(String message) {
        return new ProblemException(new Location(file, line, 0), message);
    }
}
