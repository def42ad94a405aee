package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.mugen.Finding.Kind;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What became of a character. Immutable.
 *
 * @param file the fighter, to play and edit
 * @param reportFile this report as text
 * @param author as the character credits them, or empty
 * @param findings by kind, file and line
 */
public record MugenReport(
        Path file, Path reportFile, String name, String author, Scales scales, Counts counts, List<Finding> findings) {
    /** Copies the findings. */
    public MugenReport {
        findings = List.copyOf(findings);
    }

    /** How much was written. */
    public record Counts(int moves, int animations, int sprites, int palettes, int sounds) {}

    /** Returns the findings of one kind. */
    public List<Finding> findings(Kind kind) {
        return findings.stream().filter(finding -> finding.kind() == kind).toList();
    }

    /** Returns a few lines on what was written, at what scales, and how many findings there are. */
    public String summary() {
        return """
                Imported %s%s: %s, %s, %s, %s and %s.
                %s
                Findings: %s.
                """.formatted(
                        name,
                        author.isEmpty() ? "" : " by " + author,
                        count(counts.moves(), "move"),
                        count(counts.animations(), "animation"),
                        count(counts.sprites(), "sprite"),
                        count(counts.palettes(), "palette"),
                        count(counts.sounds(), "sound"),
                        scales.describe(),
                        Stream.of(Kind.values())
                                .map(kind -> kind == Kind.WARNING
                                        ? count(findings(kind).size(), kind.label())
                                        : findings(kind).size() + " " + kind.label())
                                .collect(Collectors.joining(", ")));
    }

    /** Returns the summary, and then the findings. Those that say the same of one file share a line. */
    public String text() {
        var text = new StringBuilder(summary());
        for (Kind kind : Kind.values()) {
            text.append(findings(kind).isEmpty() ? "" : "\n");
            findings(kind).stream()
                    .collect(Collectors.groupingBy(
                            finding -> List.of(finding.place().file(), finding.message()),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .values()
                    .forEach(alike -> text.append(line(alike)).append('\n'));
        }
        return text.toString();
    }

    private static String line(List<Finding> alike) {
        if (alike.size() == 1) {
            return alike.get(0).toString();
        }
        return alike.get(0)
                + alike.stream()
                        .skip(1)
                        .map(finding -> String.valueOf(finding.place().line()))
                        .collect(Collectors.joining(", ", alike.size() == 2 ? " (also line " : " (also lines ", ")"));
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
