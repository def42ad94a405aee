package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A line that says something, without its comment and outer spaces. */
record Line(String text, Location place) {
    /** The most lines in a file, counting blank ones. */
    static final int MAX_LINES = 500_000;

    private static final int MAX_LENGTH = 10_000;

    /** Spaces of other widths, byte-order marks of joined files, and control characters such as DOS's end mark. */
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Cc}\\p{Z}\\uFEFF\\u200B]");

    static List<Line> of(String file, byte[] bytes, Problems warnings) {
        var lines = new ArrayList<Line>();
        int number = 0;
        var written =
                Encodings.decode(bytes, Location.of(file), warnings).lines().iterator();
        while (written.hasNext()) {
            if (++number > MAX_LINES) {
                throw new ProblemException(
                        Location.of(file), "the file has more than the limit of " + MAX_LINES + " lines");
            }
            String text = ODD_SPACE
                    .matcher(withoutComment(written.next()))
                    .replaceAll(" ")
                    .strip();
            var line = new Line(text, new Location(file, number, 0));
            if (text.length() > MAX_LENGTH) {
                line.skip("it is longer than the limit of " + MAX_LENGTH + " characters", warnings);
            } else if (!text.isEmpty()) {
                lines.add(line);
            }
        }
        return lines;
    }

    private static String withoutComment(String line) {
        int at = 0;
        while (at < line.length() && line.charAt(at) != ';') {
            at = 1 + (line.charAt(at) == '"' ? Math.max(at, line.indexOf('"', at + 1)) : at);
        }
        return line.substring(0, at);
    }

    boolean isHeader() {
        return text.startsWith("[");
    }

    /** Returns what a header has between its brackets. */
    String title(Problems warnings) {
        int end = text.lastIndexOf(']');
        if (end < 0) {
            warnings.add(place, "the header has no closing ]");
        }
        return text.substring(1, end < 0 ? text.length() : end).strip().replaceAll(" +", " ");
    }

    void skip(String why, Problems warnings) {
        warnings.add(place, Wording.quote(text) + " is skipped: " + why);
    }
}
