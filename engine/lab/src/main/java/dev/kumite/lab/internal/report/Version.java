package dev.kumite.lab.internal.report;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.internal.report.FrameReport.Row;
import dev.kumite.lab.internal.report.PatchNotes.Change;
import dev.kumite.lab.internal.report.PatchNotes.Listing;
import dev.kumite.lab.internal.report.PatchNotes.MoveChanges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a fighter, defined and measured, to compare with another. */
final class Version {
    /** A measured figure, and the path in a move's definition that usually says the same. */
    private record Figure(String name, String path, Function<Row, String> text) {}

    private static final List<Figure> FIGURES = List.of(
            new Figure("startup", "startup", row -> Objects.toString(row.startup(), "")),
            new Figure("active", "active", row -> Objects.toString(row.active(), "")),
            new Figure("recovery", "recovery", row -> Objects.toString(row.recovery(), "")),
            new Figure("total", "duration", row -> Objects.toString(row.total(), "")),
            new Figure("damage", "hit.damage", row -> Objects.toString(row.damage(), "")),
            new Figure("reach", "", row -> row.reach() == null ? "" : row.reach() + " cm"),
            new Figure(
                    "on hit",
                    "hit.onHit",
                    row -> ((row.knockdown() ? "KD " : "") + FrameReport.signed(row.onHit())).strip()),
            new Figure("on block", "hit.onBlock", row -> FrameReport.signed(row.onBlock())),
            new Figure(
                    "when blocked",
                    "",
                    row -> row.punishes() == null ? "" : row.punishes().isEmpty() ? "safe" : "punishable"),
            new Figure("note", "", Row::note));

    /** The figures that sum up a move which is new or gone. */
    private static final List<String> MAIN_FIGURES = List.of("startup", "damage", "on hit", "on block");

    private final Fighter fighter;
    private final Map<String, Spec<MoveDef>> moves = new LinkedHashMap<>();
    private final Map<String, Row> rows = new HashMap<>();

    Version(Fighter fighter, @Nullable Fighter opponent) {
        this.fighter = fighter;
        // As written, because a baked move repeats its short form in its timeline.
        var written = new HashMap<>(fighter.rules().definition().get(RulesDef.MOVES));
        written.putAll(fighter.definition().get(FighterDef.MOVES));
        for (Move move : fighter.moves()) {
            moves.put(move.name(), written.getOrDefault(move.name(), move.definition()));
        }
        FrameReport.measure(fighter, Objects.requireNonNullElse(opponent, fighter))
                .moves()
                .forEach(row -> rows.put(row.name(), row));
    }

    PatchNotes changesTo(Version next) {
        var general = new ArrayList<>(Differences.between(
                fighter.definition().without(FighterDef.MOVES),
                next.fighter.definition().without(FighterDef.MOVES)));
        general.addAll(Differences.ofOrder("moves", moves.keySet(), next.moves.keySet()));
        var changed = new ArrayList<MoveChanges>();
        next.moves.forEach((name, after) -> {
            Spec<MoveDef> before = moves.get(name);
            if (before != null) {
                List<Change> measured = measuredChanges(rows.get(name), next.rows.get(name));
                Stream<Change> written = Differences.between(before, after).stream()
                        .filter(change -> measured.stream().noneMatch(figure -> saysTheSame(figure, change)));
                changed.add(new MoveChanges(
                        name, Stream.concat(measured.stream(), written).toList()));
            }
        });
        changed.removeIf(move -> move.changes().isEmpty());
        return new PatchNotes(
                next.fighter.name(),
                List.copyOf(general),
                next.movesNotIn(this),
                movesNotIn(next),
                List.copyOf(changed));
    }

    private static List<Change> measuredChanges(@Nullable Row before, @Nullable Row after) {
        return FIGURES.stream()
                .map(figure -> new Change(figure.name(), read(figure, before), read(figure, after), true))
                .filter(change -> !Objects.equals(change.before(), change.after()))
                .toList();
    }

    private static @Nullable String read(Figure figure, @Nullable Row row) {
        String text = row == null ? "" : figure.text().apply(row);
        return text.isEmpty() ? null : text;
    }

    private static boolean saysTheSame(Change measured, Change written) {
        return FIGURES.stream()
                        .anyMatch(figure -> figure.name().equals(measured.what())
                                && figure.path().equals(written.what()))
                && unsigned(measured.before()).equals(unsigned(written.before()))
                && unsigned(measured.after()).equals(unsigned(written.after()));
    }

    private static String unsigned(@Nullable String number) {
        return number == null ? "" : number.replace("+", "");
    }

    private List<Listing> movesNotIn(Version other) {
        return moves.keySet().stream()
                .filter(name -> !other.moves.containsKey(name))
                .map(name -> new Listing(name, summary(rows.get(name))))
                .toList();
    }

    private static String summary(@Nullable Row row) {
        if (row == null) {
            return "no command";
        }
        Stream<String> figures = FIGURES.stream()
                .filter(figure -> MAIN_FIGURES.contains(figure.name()) && read(figure, row) != null)
                .map(figure -> figure.name() + " " + read(figure, row));
        return Stream.concat(Stream.of(row.input()), figures).collect(Collectors.joining(", "));
    }
}
