package dev.kumite.content.frames;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns a table's rows into a fighter, and keeps account of each row. */
final class Conversion {
    /** The moves of the base that a table's own throws replace, by input. */
    private static final Map<String, String> BASE_THROWS =
            new TreeMap<>(Map.of("LP+LK", "throw", "4LP+LK", "back-throw"));

    private static final int MAX_MOVES = 200;
    private static final int FOLLOW_UP_LATE_TICKS = 8;

    private final Rules plainRules = Rules.of(RulesDef.BLANK.with(RulesDef.NAME, "Plain"));
    private final Spec<FighterDef> blank;
    private final boolean stunCountsContact;
    private final List<ImportedMove> moves = new ArrayList<>();
    private final Map<String, Integer> linesByRoute = new HashMap<>();
    private final Problems skipped = new Problems();
    private final Problems conflicts = new Problems();
    private final Problems notes = new Problems();

    Conversion(Table table, String name, boolean stunCountsContact) {
        this.blank = FighterDef.BLANK.with(FighterDef.NAME, name);
        this.stunCountsContact = stunCountsContact;
        table.ignoredHeadings()
                .forEach(heading -> notes.add(table.where(), "ignored the column " + Wording.quote(heading)));
        var attacks = new ArrayList<Attack>();
        table.rows().forEach(row -> orSkip(row, () -> attacks.add(Attack.of(row))));
        // A follow-up comes after what it follows, and a plain move before its variants, however the table is sorted.
        attacks.sort(Comparator.<Attack>comparingInt(
                        attack -> attack.input().before().size())
                .thenComparing(attack -> !attack.input().remark().isEmpty())
                .thenComparingInt(attack -> attack.input().routes().size()));
        attacks.forEach(attack -> orSkip(attack.row(), () -> add(attack)));
        moves.sort(Comparator.comparingInt(move -> move.attack().row().where().line()));
        if (moves.isEmpty()) {
            skipped.add(table.where(), "no row under these headings could be used");
            skipped.throwIfAny();
        }
        if (!stunCountsContact && conflicts.list().size() > moves.size() / 2) {
            notes.add(
                    table.where(),
                    "most rows' stun and advantage disagree; if stun counts the contact tick, use --stun-counts-contact");
        }
    }

    ImportReport report(Path file) {
        return new ImportReport(file, moves.size(), skipped.list(), conflicts.list(), notes.list());
    }

    /** Returns what the fighter adds to its base. */
    Spec<FighterDef> fighter() {
        var table = new LinkedHashMap<String, Spec<MoveDef>>();
        var entities = new LinkedHashMap<String, Spec<EntityDef>>();
        for (ImportedMove move : moves) {
            table.put(move.name(), withCancels(move));
            move.entity().ifPresent(entity -> entities.put(move.name(), entity));
        }
        for (Map.Entry<String, String> base : BASE_THROWS.entrySet()) {
            if (linesByRoute.containsKey(base.getKey()) && !isTaken(base.getValue())) {
                table.put(base.getValue(), MoveDef.BLANK.with(MoveDef.REMOVE, true));
            }
        }
        Spec<FighterDef> fighter = blank.with(FighterDef.MOVES, table);
        return entities.isEmpty() ? fighter : fighter.with(FighterDef.ENTITIES, entities);
    }

    private void orSkip(Row row, Runnable step) {
        try {
            step.run();
        } catch (ProblemException refusal) {
            skipped.add(row.where(), about(row, refusal.problems().get(0).message()));
        }
    }

    private void add(Attack attack) {
        Row row = attack.row();
        TableInput input = attack.input();
        requireReachable(input);
        var disagreements = new ArrayList<String>();
        var remarks = new ArrayList<>(input.shorthand().isEmpty() ? List.<String>of() : List.of(input.shorthand()));
        if (!input.remark().isEmpty()) {
            remarks.add("ignored " + Wording.quote(input.remark()) + " in its input");
        }
        var hits = new Hits(attack, stunCountsContact, disagreements::add, remarks::add);
        var move = ImportedMove.of(freeName(attack), attack, hits.read());
        requireBakes(move);
        moves.add(move);
        input.routes()
                .forEach(route -> linesByRoute.putIfAbsent(route, row.where().line()));
        if (!disagreements.isEmpty()) {
            conflicts.add(row.where(), about(row, String.join("; ", disagreements)));
        }
        remarks.forEach(remark -> notes.add(row.where(), about(row, remark)));
    }

    /** Bakes a move on its own, to blame its row for what is wrong with it. */
    private void requireBakes(ImportedMove move) {
        Fighter unused = Fighter.of(move.addAloneTo(blank), plainRules);
    }

    private void requireReachable(TableInput input) {
        if (moves.size() == MAX_MOVES) {
            throw new ProblemException("a table can give at most " + MAX_MOVES + " moves");
        }
        if (input.routes().stream().allMatch(linesByRoute::containsKey)) {
            String remark = input.remark().isEmpty()
                    ? ""
                    : ", and a table cannot say what " + Wording.quote(input.remark()) + " needs";
            throw new ProblemException(
                    "line " + linesByRoute.get(input.routes().get(0)) + " already takes its input" + remark);
        }
        if (!input.before().isEmpty() && input.routesBefore().stream().noneMatch(linesByRoute::containsKey)) {
            throw new ProblemException(
                    "it follows " + String.join(" > ", input.before()) + ", which no usable row gives");
        }
    }

    private String freeName(Attack attack) {
        String name = attack.row().name();
        return isTaken(name) ? name + " (line " + attack.row().where().line() + ")" : name;
    }

    private boolean isTaken(String name) {
        return moves.stream().anyMatch(move -> move.name().equals(name));
    }

    private Spec<MoveDef> withCancels(ImportedMove imported) {
        Spec<MoveDef> move = imported.move();
        List<String> tags = Invented.cancels(imported.attack()).stream()
                .filter(tag -> moves.stream()
                        .anyMatch(other -> other.move().get(MoveDef.TAGS).contains(tag)))
                .toList();
        if (!tags.isEmpty()) {
            move = move.plus(MoveDef.CANCEL, CancelDef.BLANK.with(CancelDef.INTO, tags));
        }
        List<String> followUps = moves.stream()
                .filter(other -> other.follows(imported))
                .map(ImportedMove::name)
                .toList();
        if (followUps.isEmpty()) {
            return move;
        }
        Spec<CancelDef> cancel =
                CancelDef.BLANK.with(CancelDef.INTO, followUps).with(CancelDef.LATE, FOLLOW_UP_LATE_TICKS);
        return move.plus(
                MoveDef.CANCEL,
                imported.attack().spawns() ? cancel.with(CancelDef.ON, List.of("hit", "block", "whiff")) : cancel);
    }

    private static String about(Row row, String message) {
        return row.name().isEmpty() ? message : Wording.quote(row.name()) + ": " + message;
    }
}
