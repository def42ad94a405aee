package dev.kumite.content.frames;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the separator, the heading row and the rows of a spreadsheet saved as text. */
final class Table {
    static final int MAX_CELL = 200;

    private static final int MAX_LINES = 5000;

    /** As many as a spreadsheet has, since one may save them all. */
    private static final int MAX_COLUMNS = 16_384;

    /** A cell is cut to this, which is still too long however it is composed, since composing accents takes quadratic time. */
    private static final int LONGEST_KEPT = 5 * MAX_CELL;

    private static final Pattern INVISIBLE = Pattern.compile("[\\u200B\\u200E\\u200F\\u2060\\u00AD]");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cc}\\p{Z}]+");
    private static final Pattern RULE = Pattern.compile("[-=_:]*");

    private static final String SEPARATORS = ",;\t|";
    private static final int MAX_TITLE_LINES = 50;
    private static final int LEAST_HEADINGS = 2;

    /** One record, and the line on which it starts. */
    private record Line(int number, List<String> cells) {}

    /** A line as the heading row, and how many columns it would name. */
    private record Heading(char separator, Line line, long columns) {
        static Heading of(char separator, Line line) {
            return new Heading(
                    separator,
                    line,
                    line.cells().stream()
                            .distinct()
                            .flatMap(cell -> Column.of(cell).stream())
                            .distinct()
                            .count());
        }
    }

    /** A quote that never closes, which is a mistake in a row and not in a title. */
    private static final class OpenQuote extends Exception {
        final int line;

        OpenQuote(int line, Exception cause) {
            super(cause);
            this.line = line;
        }
    }

    private final String file;
    private final Map<Column, Integer> positions = new EnumMap<>(Column.class);
    private final Line heading;
    private final List<Line> lines;

    Table(Path path) {
        file = TextFiles.locate(path).file();
        String text = TextFiles.read(path);
        if (text.lines().filter(line -> !line.isBlank()).count() > MAX_LINES) {
            throw new ProblemException(Location.of(file), "the table has more than " + MAX_LINES + " lines");
        }
        Heading found = findHeading(text);
        heading = found.line();
        int start = 0;
        for (int title = 1; title < heading.number(); title++) {
            start = text.indexOf('\n', start) + 1;
        }
        try {
            lines = split(text.substring(start), found.separator(), heading.number());
        } catch (OpenQuote open) {
            throw new ProblemException(new Location(file, open.line, 0), "a quote opens in this row and never closes");
        }
        placeColumns();
    }

    /** Returns where the heading row is. */
    Location where() {
        return new Location(file, heading.number(), 0);
    }

    /** Returns the headings that name no known column. */
    List<String> ignoredHeadings() {
        return heading.cells().stream()
                .filter(cell -> !cell.isEmpty() && Column.of(cell).isEmpty())
                .toList();
    }

    /** Returns the rows, without blank ones, rules and repeats of the heading. */
    List<Row> rows() {
        return lines.stream()
                .filter(line -> !line.cells().equals(heading.cells()))
                .filter(line -> !line.cells().stream()
                        .allMatch(cell -> cell.isEmpty() || RULE.matcher(cell).matches()))
                .map(this::row)
                .toList();
    }

    private Row row(Line line) {
        var cells = new EnumMap<Column, String>(Column.class);
        positions.forEach((column, at) ->
                cells.put(column, at < line.cells().size() ? line.cells().get(at) : ""));
        boolean overflows = line.cells().stream().skip(heading.cells().size()).anyMatch(cell -> !cell.isEmpty());
        return new Row(new Location(file, line.number(), 0), cells, overflows);
    }

    private Heading findHeading(String text) {
        List<String> top = text.lines().limit(MAX_TITLE_LINES).toList();
        return IntStream.range(0, top.size())
                .boxed()
                .flatMap(i -> SEPARATORS.chars().mapToObj(c -> (char) c).flatMap(c -> asHeading(top.get(i), c, i + 1)))
                .filter(candidate -> candidate.columns() >= LEAST_HEADINGS)
                .max(Comparator.comparingLong(Heading::columns))
                .orElseThrow(() -> new ProblemException(
                        Location.of(file),
                        (text.isBlank() ? "the file is empty" : "no row of headings was found")
                                + "; a table needs the columns Input, Startup, Active and Recovery"));
    }

    private Stream<Heading> asHeading(String text, char separator, int number) {
        try {
            return split(text, separator, number).stream().map(line -> Heading.of(separator, line));
        } catch (OpenQuote titleWithAStrayQuote) {
            return Stream.empty();
        }
    }

    private List<Line> split(String text, char separator, int firstLine) throws OpenQuote {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        var found = new ArrayList<Line>();
        int number = firstLine;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                if (record.size() > MAX_COLUMNS) {
                    throw new ProblemException(
                            new Location(file, number, 0), "this row has more than " + MAX_COLUMNS + " columns");
                }
                if (record.size() > 1 || !record.get(0).isEmpty()) {
                    found.add(new Line(number, record.stream().map(Table::tidy).toList()));
                }
                number = firstLine + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException e) {
            throw new OpenQuote(number, e);
        }
        return found;
    }

    private static String tidy(String cell) {
        if (cell.isEmpty()) {
            return "";
        }
        String visible = SPACE.matcher(INVISIBLE.matcher(cell).replaceAll(""))
                .replaceAll(" ")
                .strip();
        return Normalizer.normalize(
                visible.substring(0, Math.min(visible.length(), LONGEST_KEPT)), Normalizer.Form.NFC);
    }

    private void placeColumns() {
        var problems = new Problems();
        for (int i = 0; i < heading.cells().size(); i++) {
            Column column = Column.of(heading.cells().get(i)).orElse(null);
            if (column != null && positions.putIfAbsent(column, i) != null) {
                problems.add(
                        where(),
                        "two columns give " + column + "; rename or delete "
                                + Wording.quote(heading.cells().get(i)));
            }
        }
        for (Column needed : List.of(Column.INPUT, Column.STARTUP, Column.ACTIVE, Column.RECOVERY)) {
            if (!positions.containsKey(needed) && !(needed == Column.INPUT && positions.containsKey(Column.MOVE))) {
                problems.add(where(), "the table has no column headed " + Wording.quote(needed.toString()));
            }
        }
        problems.throwIfAny();
    }
}
