package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.mugen.state.Conversion.Part;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.OutputFolder;
import dev.kumite.content.internal.text.YamlText;
import dev.kumite.content.internal.text.YamlText.Remarked;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A fighter's YAML, from which moves and entities are taken until the rest loads. */
final class FighterFile {
    private static final String MOVES = "moves";
    private static final String ENTITIES = "entities";

    private record Row(String table, String name, Part part) {}

    private final String header;
    private final Map<String, Object> top;
    private final List<Row> rows = new ArrayList<>();
    private final Set<String> lost = new HashSet<>();

    /** Takes the comment that opens the file, and every key but the moves and entities. */
    FighterFile(String header, Map<String, Object> top, Map<String, Part> moves, Map<String, Part> entities) {
        this.header = header;
        this.top = top;
        moves.forEach((name, part) -> rows.add(new Row(MOVES, name, part)));
        entities.forEach((name, part) -> rows.add(new Row(ENTITIES, name, part)));
    }

    /**
     * Writes the file, and returns the fighter as it loads from there.
     *
     * @throws ProblemException if something is wrong that lies in no move or entity
     */
    Fighter write(OutputFolder out, String file, Library library, Findings findings) {
        Rules rules = library.defaultRules();
        while (true) {
            var rowsByLine = new TreeMap<Integer, Row>();
            out.write(file, text(rowsByLine));
            try {
                return library.fighter(out.staged(file).toString(), rules);
            } catch (ProblemException refusal) {
                List<Problem> own = refusal.problems().stream()
                        .filter(problem -> problem.location().file().endsWith(file))
                        .toList();
                if (!dropAll(own, rowsByLine, findings)) {
                    throw new ProblemException("the fighter would not be valid: "
                            + refusal.problems().get(0).message());
                }
            }
        }
    }

    private boolean dropAll(List<Problem> problems, NavigableMap<Integer, Row> rowsByLine, Findings findings) {
        int before = rows.size();
        for (Problem problem : problems) {
            Optional.ofNullable(rowsByLine.floorEntry(problem.location().line()))
                    .map(Map.Entry::getValue)
                    .filter(rows::remove)
                    .ifPresent(row -> {
                        if (row.table().equals(MOVES)) {
                            lost.addAll(
                                    References.namesOf(row.name(), row.part().keys()));
                        }
                        findings.leftOut(
                                row.part().place(),
                                "state " + row.part().state() + " (" + row.name() + "), as it would not be valid: "
                                        + problem.message());
                    });
        }
        rows.stream()
                .filter(row -> row.table().equals(MOVES))
                .forEach(row ->
                        lost.removeAll(References.namesOf(row.name(), row.part().keys())));
        return rows.size() < before;
    }

    /** Also notes the line on which each move and entity starts. */
    private String text(Map<Integer, Row> rowsByLine) {
        var text = new StringBuilder(YamlText.comment(header)).append(YamlText.of(top));
        for (String table : List.of(MOVES, ENTITIES)) {
            List<Row> some =
                    rows.stream().filter(row -> row.table().equals(table)).toList();
            var entries = new LinkedHashMap<String, Object>();
            for (Row row : some) {
                Map<String, Object> keys = row.part().keys();
                boolean mended = table.equals(MOVES) && !lost.isEmpty();
                entries.put(
                        row.name(), new Remarked(row.part().comment(), mended ? References.without(lost, keys) : keys));
            }
            if (!some.isEmpty()) {
                int line = (int) text.toString().lines().count();
                String written = YamlText.of(Map.of(table, entries));
                int next = 0;
                for (String each : written.lines().toList()) {
                    line++;
                    if (each.matches("  [^ #].*")) {
                        rowsByLine.put(line, some.get(next++));
                    }
                }
                text.append(written);
            }
        }
        return text.toString();
    }
}
