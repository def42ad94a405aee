package dev.kumite.lab.combo;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Stage;
import dev.kumite.lab.combo.ComboReport.Result;
import dev.kumite.lab.combo.StarterSearch.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Gathers the outcomes of the searches, in their order, into a report. */
final class Findings {
    private static final Comparator<Infinite> SHORTEST = Comparator.<Infinite>comparingInt(
                    infinite -> infinite.lap().length())
            .thenComparingInt(infinite -> infinite.combo().trace().length());

    record Gathered(List<Result> results, List<Infinite> infinites, List<String> unopened, long ticks)
            implements ComboReport {}

    record Best(FoundCombo combo, Coverage coverage) implements Result {}

    private final Fighter fighter;
    private final Fighter opponent;
    private final Stage stage;
    private final List<Result> results = new ArrayList<>();
    private final List<Infinite> infinites = new ArrayList<>();
    private long ticks;

    Findings(Fighter fighter, Fighter opponent, Stage stage) {
        this.fighter = fighter;
        this.opponent = opponent;
        this.stage = stage;
    }

    void add(Outcome outcome) {
        ticks += outcome.ticks();
        if (outcome.best() != null) {
            results.add(new Best(outcome.best(), outcome.coverage()));
        }
        if (outcome.infinite() != null) {
            add(outcome.infinite());
        }
    }

    private void add(Infinite infinite) {
        for (int i = 0; i < infinites.size(); i++) {
            Infinite known = infinites.get(i);
            if (isSameLoop(known, infinite)) {
                infinites.set(i, SHORTEST.compare(infinite, known) < 0 ? infinite : known);
                return;
            }
        }
        infinites.add(infinite);
    }

    /** Loops of the same moves have the same cause, whatever their order and timing. */
    private static boolean isSameLoop(Infinite one, Infinite other) {
        return one.combo().position() == other.combo().position()
                && Set.copyOf(one.loop()).equals(Set.copyOf(other.loop()));
    }

    ComboReport report(List<String> attacks) {
        List<Result> shared = results.stream().map(this::withBestOfOthers).toList();
        List<String> unopened = attacks.stream()
                .filter(name -> results.stream()
                        .noneMatch(result -> result.combo().starter().equals(name)))
                .toList();
        return new Gathered(shared, List.copyOf(infinites), unopened, ticks);
    }

    /** A search that ran out of budget may have missed what the same starter found in another position or with other meter. */
    private Result withBestOfOthers(Result result) {
        FoundCombo best = result.combo();
        for (Result other : results) {
            FoundCombo lent = other.combo();
            if (result.coverage() != Coverage.COMPLETE
                    && lent.starter().equals(best.starter())
                    && lent.damage() > best.damage()) {
                best = betterOf(best, lent);
            }
        }
        return new Best(best, result.coverage());
    }

    private FoundCombo betterOf(FoundCombo own, FoundCombo lent) {
        var bout = new Bout(new Setting(fighter, opponent, stage, own.position(), own.meter()));
        long[] inputs = IntStream.range(0, lent.trace().length())
                .mapToLong(tick -> lent.trace().held(tick, true))
                .toArray();
        var rehearsal = new Rehearsal(bout, lent.distance(), inputs);
        ticks += bout.ticks();
        FoundCombo here = rehearsal.combo(own.starter());
        boolean isTheSame = rehearsal.isOneCombo() && here.moves().equals(lent.moves()) && here.hits() == lent.hits();
        return isTheSame && here.damage() > own.damage() ? here : own;
    }
}
