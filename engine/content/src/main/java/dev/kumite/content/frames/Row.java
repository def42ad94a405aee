package dev.kumite.content.frames;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One row of a table, and the ways in which tables write a number.
 *
 * @param overflows whether it has cells beyond the last heading
 */
record Row(Location where, Map<Column, String> cells, boolean overflows) {
    private static final Pattern SCIENTIFIC = Pattern.compile("[+-]?\\d(\\.\\d+)?[Ee][+-]?\\d{1,2}");
    private static final Pattern DASH = Pattern.compile("[\\u2010-\\u2015\\u2212]");
    private static final Pattern BLANK = Pattern.compile("(?i)[-~?]*|n/?a|none|null");

    /** A number, which a variant in brackets or a further part may follow. Any other tail makes the cell unreadable. */
    private static final Pattern LEADING =
            Pattern.compile("(?i)([+-]?\\d{1,7})(?: ?[(\\[*~/+x\\u00D7].*| (?:total|each|land\\w*).*)?");

    boolean has(Column column) {
        return cells.containsKey(column);
    }

    /** Returns a cell in plain characters, or nothing if the table lacks the column. */
    String text(Column column) {
        return plain(cells.getOrDefault(column, ""));
    }

    /** Undoes what keyboards and word processors do to text: wide forms and typographic minus signs. */
    static String plain(String cell) {
        return DASH.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC)).replaceAll("-");
    }

    /** Returns the move's name, or failing that its input. */
    String name() {
        String asWritten = cells.getOrDefault(Column.MOVE, "");
        return asWritten.isEmpty() ? text(Column.INPUT) : asWritten;
    }

    /** Returns a numeric cell without the dress that spreadsheets give numbers. One that means "none" is empty. */
    String figure(Column column) {
        String cell = text(column);
        if (BLANK.matcher(cell).matches()) {
            return "";
        }
        if (SCIENTIFIC.matcher(cell).matches()) {
            return new BigDecimal(cell).stripTrailingZeros().toPlainString();
        }
        if (column == Column.DAMAGE) {
            cell = cell.replaceFirst("^([1-9]\\d?)[,. '\\u2019](\\d{3})(?!\\d)", "$1$2");
        }
        if (column == Column.ON_HIT || column == Column.ON_BLOCK) {
            cell = cell.replaceFirst("^\\(([\\d.,]+)\\)$|^([\\d.,]+)-$", "-$1$2");
        }
        return cell.replaceFirst("^['\\u00B1]", "")
                .replaceFirst("^([+-]) ", "$1")
                .replaceFirst("(?i)(?<=\\d) ?(f|frames?|ticks?)$", "")
                .replaceFirst("^([+-]?\\d+)([.]0+|,0+)$", "$1");
    }

    /** Returns the number that a cell starts with, if it is not empty. */
    Optional<Integer> number(Column column) {
        String cell = figure(column);
        return cell.isEmpty() ? Optional.empty() : Optional.of(leading(cell).orElseThrow(() -> unreadable(column)));
    }

    /** Returns the parts of a cell such as {@code 19*25 (26)}, one for each hit, without the variants in brackets. */
    List<String> parts(Column column) {
        return Stream.of(figure(column).replaceAll(" ?\\([^(]*\\)", "").split("\\*", -1))
                .map(String::strip)
                .toList();
    }

    static Optional<Integer> leading(String text) {
        Matcher number = LEADING.matcher(text);
        return number.matches() ? Optional.of(Integer.parseInt(number.group(1))) : Optional.empty();
    }

    /** Refuses a row whose cells cannot be trusted to stand under their headings. */
    void requireSound() {
        if (overflows) {
            throw new ProblemException(
                    "it has more cells than there are headings; put quotes round a cell with a separator in it");
        }
        cells.forEach((column, cell) -> {
            if (cell.length() > Table.MAX_CELL) {
                throw new ProblemException(column + " is longer than " + Table.MAX_CELL + " characters");
            }
        });
    }

    ProblemException unreadable(Column column) {
        return new ProblemException(column + " is " + Wording.quote(text(column)) + ", which is not a whole number");
    }

    static ProblemException missing(Column column) {
        return new ProblemException(column + " is empty");
    }
}
