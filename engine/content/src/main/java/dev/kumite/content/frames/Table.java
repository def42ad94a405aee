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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the separator, the heading row and the rows of a spreadsheet saved as text. */
final class Table {
    static final int MAX_LINES = 5000;
    static final int MAX_CELL = 200;

    private static final String SEPARATORS = ",;\t|";
    private static final int MAX_TITLE_LINES = 50;
    private static final int LEAST_HEADINGS = 2;

    /** One record, and the line on which it starts. */
    private record Line(int number, List<String> cells) {
        long headings() {
            return cells.stream()
                    .flatMap(cell -> Column.of(cell).stream())
                    .distinct()
                    .count();
        }
    }

    private record Heading(char separator, Line line) {}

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
        String body = text.lines().skip(heading.number() - 1L).collect(Collectors.joining("\n"));
        lines = split(body, found.separator(), heading.number());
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
                .filter(line -> !line.cells().stream().allMatch(cell -> cell.matches("[-=_:]*")))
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
                .filter(candidate -> candidate.line().headings() >= LEAST_HEADINGS)
                .max(Comparator.comparingLong(candidate -> candidate.line().headings()))
                .orElseThrow(() -> new ProblemException(
                        Location.of(file),
                        (text.isBlank() ? "the file is empty" : "no row of headings was found")
                                + "; a table needs the columns Input, Startup, Active and Recovery"));
    }

    private Stream<Heading> asHeading(String text, char separator, int number) {
        try {
            return split(text, separator, number).stream().map(line -> new Heading(separator, line));
        } catch (ProblemException titleWithAStrayQuote) {
            return Stream.empty();
        }
    }

    private List<Line> split(String text, char separator, int firstLine) {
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
                found.add(new Line(number, record.stream().map(Table::tidy).toList()));
                number = firstLine + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException e) {
            throw new ProblemException(new Location(file, number, 0), "a quote opens in this row and never closes");
        }
        return found;
    }

    private static String tidy(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFC)
                .replaceAll("[\\u200B\\u200E\\u200F\\u2060\\u00AD]", "")
                .replaceAll("[\\s\\p{Cc}\\p{Z}]+", " ")
                .strip();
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
