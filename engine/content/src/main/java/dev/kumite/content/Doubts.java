package dev.kumite.content;

import dev.kumite.content.internal.yaml.Node.Entry;
import dev.kumite.content.internal.yaml.Node.Mapping;
import dev.kumite.content.internal.yaml.Node.Word;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tells which problems of baking may only be the result of something that the reader left out. A misspelt
 * {@code startup} should not also be reported as a move with no length.
 *
 * <p>A file is divided into parts: each top-level key, or each entry of a top-level table. A part is in doubt if something
 * in it was left out, if it overrides a part that is in doubt, or if it names one, as a move that extends another does.
 */
final class Doubts {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

    private final Set<Location> lines = new HashSet<>();
    private final Set<Location> starts = new HashSet<>();
    private final Set<String> lostWords = new HashSet<>();

    Doubts(Shape<?> shape, List<Document> documents, List<Entry> skipped) {
        Set<Word> lost = skipped.stream().flatMap(Entry::words).collect(Collectors.toSet());
        lost.forEach(word -> lostWords.add(Wording.quote(word.text())));
        var parts = new ArrayList<Entry>();
        for (Document document : documents) {
            for (Entry entry : document.body().entries()) {
                if (lost.contains(entry.key())) {
                    documents.forEach(each -> starts.add(each.body().where()));
                }
                parts.addAll(partsOf(shape, entry));
            }
        }
        Set<String> names = new HashSet<>();
        parts.stream()
                .filter(part -> part.words().anyMatch(lost::contains))
                .forEach(part -> names.add(part.key().text()));
        for (Entry part : parts) {
            if (names.contains(part.key().text()) || refersTo(part, names)) {
                part.words().forEach(word -> lines.add(lineOf(word.where())));
            }
        }
    }

    /** Returns whether mending what the reader reported might mend this too. */
    boolean cover(Problem problem) {
        return starts.contains(problem.location())
                || lines.contains(lineOf(problem.location()))
                || (problem.message().startsWith("unknown ")
                        && QUOTED.matcher(problem.message())
                                .results()
                                .map(MatchResult::group)
                                .anyMatch(lostWords::contains));
    }

    private static List<Entry> partsOf(Shape<?> shape, Entry entry) {
        boolean holdsParts = shape.find(entry.key().text())
                .map(key -> key.kind() == Key.Kind.TABLE)
                .orElse(false);
        return holdsParts && entry.value() instanceof Mapping table ? table.entries() : List.of(entry);
    }

    private static boolean refersTo(Entry part, Set<String> names) {
        return part.value() instanceof Mapping keys
                && keys.entries().stream()
                        .anyMatch(entry -> entry.value() instanceof Word word && names.contains(word.text()));
    }

    private static Location lineOf(Location where) {
        return new Location(where.file(), where.line(), 0);
    }
}
