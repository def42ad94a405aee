package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The names in one fighter, which baking resolves to indices. A lookup throws a problem that suggests the nearest. */
final class Symbols {
    /** Tags that a shared base or a ruleset may mention although this fighter has no move with them. */
    private static final List<String> USUAL_TAGS =
            List.of("normal", "light", "medium", "heavy", "special", "super", "throw", "dash", "jump");

    final Map<String, Spec<MoveDef>> moveSpecs;
    final List<String> moves;
    final List<String> entities;
    final List<String> resources = new ArrayList<>();
    final List<String> variables;
    final List<String> stances;
    /** The families whose starts are counted or timed. */
    final List<String> counted;

    /** The names, families and tags of its moves, each counted for every move that has it. */
    final int labelUses;

    private final Set<String> labels = new LinkedHashSet<>();
    private final Map<String, List<Integer>> movesByLabel = new TreeMap<>();

    Symbols(Spec<FighterDef> fighter, Map<String, Spec<MoveDef>> moveSpecs, Rules rules, Problems problems) {
        this.moveSpecs = moveSpecs;
        moves = List.copyOf(moveSpecs.keySet());
        entities = List.copyOf(fighter.get(FighterDef.ENTITIES).keySet());
        resources.addAll(rules.definition().get(RulesDef.RESOURCES).keySet());
        var taken = new TreeSet<String>();
        resources.forEach(name -> taken.add(name.toLowerCase(Locale.ROOT)));
        checkNames(fighter, FighterDef.RESOURCES, taken, problems);
        checkNames(fighter, FighterDef.VARIABLES, taken, problems);
        resources.addAll(fighter.get(FighterDef.RESOURCES).keySet());
        variables = List.copyOf(fighter.get(FighterDef.VARIABLES).keySet());
        stances = List.copyOf(fighter.get(FighterDef.STANCES).keySet());
        counted = moveSpecs.entrySet().stream()
                .filter(move ->
                        move.getValue().has(MoveDef.PER_JUMP) || move.getValue().has(MoveDef.COOLDOWN))
                .map(move -> family(move.getKey(), move.getValue()))
                .distinct()
                .toList();
        moveSpecs.forEach((name, spec) -> {
            labels.addAll(labelsOf(name, spec));
            spec.get(MoveDef.TIMELINE).forEach(window -> labels.addAll(window.get(WindowDef.TAGS)));
        });
        labels.addAll(USUAL_TAGS);
        int index = 0;
        for (Map.Entry<String, Spec<MoveDef>> move : moveSpecs.entrySet()) {
            Spec<MoveDef> spec = move.getValue();
            for (String label :
                    labelsOf(move.getKey(), spec.get(MoveDef.FOLLOW_UP) ? spec.without(MoveDef.TAGS) : spec)) {
                movesByLabel.computeIfAbsent(label, unseen -> new ArrayList<>()).add(index);
            }
            index++;
        }
        labelUses = moveSpecs.entrySet().stream()
                .mapToInt(move -> labelsOf(move.getKey(), move.getValue()).size())
                .sum();
    }

    /** Reports names that an expression could not refer to. */
    static <K, V> void checkNames(Spec<K> spec, Key<K, Map<String, V>> table, Set<String> taken, Problems problems) {
        for (String name : spec.get(table).keySet()) {
            if (!name.matches("\\p{L}[\\p{L}\\p{N}_]*")) {
                problems.add(spec.where(table, name), Wording.quote(name) + " must be one word of letters and digits");
            } else if (Vocabulary.isReserved(name) || !taken.add(name.toLowerCase(Locale.ROOT))) {
                problems.add(spec.where(table, name), "the name " + Wording.quote(name) + " is already in use");
            }
        }
    }

    static String family(String name, Spec<MoveDef> spec) {
        return spec.find(MoveDef.FAMILY).orElse(name);
    }

    private static List<String> labelsOf(String name, Spec<MoveDef> spec) {
        return Stream.concat(Stream.of(name, family(name, spec)), spec.get(MoveDef.TAGS).stream())
                .toList();
    }

    /** Returns the index of a move, or of the first of a family. */
    int move(String name) {
        if (moves.contains(name)) {
            return moves.indexOf(name);
        }
        int index = 0;
        for (Spec<MoveDef> spec : moveSpecs.values()) {
            if (spec.find(MoveDef.FAMILY).filter(name::equals).isPresent()) {
                return index;
            }
            index++;
        }
        throw new ProblemException(Wording.unknown("move", name, moves));
    }

    boolean placesVictim(int move) {
        return Objects.requireNonNull(moveSpecs.get(moves.get(move))).get(MoveDef.TIMELINE).stream()
                .anyMatch(window -> window.has(WindowDef.VICTIM));
    }

    /** Returns a label that is the name, family or tag of some move. */
    String label(String label) {
        if (!labels.contains(label)) {
            throw new ProblemException(Wording.unknown("move or tag", label, labels));
        }
        return label;
    }

    /** Returns, for each move, whether it has any of these labels. A follow-up's tags do not count. */
    boolean[] movesWith(List<String> names) {
        boolean[] has = new boolean[moves.size()];
        for (String name : new TreeSet<>(names)) {
            movesByLabel.getOrDefault(name, List.of()).forEach(move -> has[move] = true);
        }
        return has;
    }

    static int indexIn(List<String> names, String name, String kind) {
        if (!names.contains(name)) {
            throw new ProblemException(Wording.unknown(kind, name, names));
        }
        return names.indexOf(name);
    }
}
