package dev.kumite.anim.moveset;

import static dev.kumite.anim.moveset.Sets.IDLE;
import static dev.kumite.anim.moveset.Sets.LOCOMOTION;
import static dev.kumite.anim.moveset.Sets.NEUTRAL;
import static dev.kumite.anim.moveset.Sets.RUN;
import static dev.kumite.anim.moveset.Sets.WALK;
import static dev.kumite.anim.moveset.Sets.best;
import static dev.kumite.anim.moveset.Sets.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.moveset.Coverage.Gap;
import dev.kumite.anim.moveset.Coverage.Line;
import dev.kumite.anim.moveset.Explanation.Term;
import dev.kumite.anim.moveset.Explanation.Verdict;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Scores, and the two reports that are made of them. */
class SelectionTest {
    private static List<Verdict> explain(MoveSet set, Query query) {
        return Explanation.of(set, query, Scorer.STANDARD).verdicts();
    }

    @Test
    void runMatchesAndWalkFallsShort() {
        var query = new Query().speed(3.4);

        assertThat(best(LOCOMOTION, query)).isEqualTo(RUN);
        assertThat(RUN.rateFor(query)).isCloseTo(0.944, within(0.0005));
        assertThat(explain(LOCOMOTION, query))
                .extracting(Verdict::row, Verdict::score)
                .containsExactly(tuple(RUN, 0.0), tuple(WALK, -1.79));
    }

    @Test
    void rateIsClampedAndIsOneForARowThatStands() {
        assertThat(WALK.rateFor(new Query().speed(3.4))).isEqualTo(1.15);
        assertThat(WALK.rateFor(new Query().speed(0))).isEqualTo(0.85);
        assertThat(WALK.rateFor(new Query().speed(Double.NaN))).isEqualTo(1);
        assertThat(row("sway", 0, Role.IDLE).rates(2, 3).build().rateFor(new Query().speed(5)))
                .isEqualTo(1);
    }

    @Test
    void requiredFacetsFilterWhateverTheScore() {
        var query = new Query().speed(3.4).require(NEUTRAL).require(Role.LOOP.facet());

        assertThat(best(LOCOMOTION, query)).isEqualTo(WALK);
        assertThat(explain(LOCOMOTION, query))
                .extracting(Verdict::row, Verdict::missing)
                .containsExactly(tuple(WALK, List.of()), tuple(RUN, List.of(NEUTRAL)));
        assertThat(best(LOCOMOTION, query.require(Role.IDLE.facet()))).isNull();
    }

    @Test
    void scoreIsPreferencesLessSpeedTurnAndRepeat() {
        var query = new Query()
                .speed(1.19 - 0.5)
                .turnRate(-2)
                .prefer(NEUTRAL, 3)
                .prefer(Role.IDLE.facet(), 9)
                .previous(WALK);
        assertThat(query.score(WALK, Scorer.STANDARD)).isEqualTo(1.9);

        Verdict walk = explain(LOCOMOTION, query.repeatPenalty(0.25)).get(0);

        assertThat(walk.score()).isEqualTo(1.65);
        assertThat(walk.terms())
                .extracting(Term::name, Term::value)
                .containsExactly(
                        tuple("style=neutral", 3.0), tuple("speed", -0.5), tuple("turn", -0.6), tuple("repeat", -0.25));
    }

    @Test
    void tieGoesToTheSmallerKeyUnsigned() {
        var midway = new Query().speed(2.245);

        assertThat(RUN.key()).as("signed, run would win").isLessThan(WALK.key());
        assertThat(midway.score(RUN, Scorer.STANDARD)).isEqualTo(midway.score(WALK, Scorer.STANDARD));
        assertThat(best(LOCOMOTION, midway)).isEqualTo(WALK);
        assertThat(best(Sets.of(RUN, WALK).build(), midway)).isEqualTo(WALK);
        assertThat(best(LOCOMOTION, midway.speed(2.246))).isEqualTo(RUN);
    }

    @Test
    void queryHasLimits() {
        var query = new Query();
        for (int i = 0; i < Query.MAX_FACETS; i++) {
            query.require(NEUTRAL);
        }

        assertThatThrownBy(() -> query.require(NEUTRAL)).hasMessageContaining("at most 32");
        assertThatThrownBy(() -> query.prefer(NEUTRAL, Double.NaN)).hasMessageContaining("weight");
        assertThat(query.score(WALK, Scorer.STANDARD)).isZero();
    }

    @Test
    void coverageGivesExactIntervalsForEachFacet() {
        List<Line> lines = Coverage.of(LOCOMOTION).lines();

        assertThat(lines.stream().map(line -> line.required().toString()))
                .containsExactly("[]", "[role=loop]", "[style=neutral]", "[role=loop, style=neutral]");
        assertThat(lines.get(0).gaps())
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactly(
                        new Gap(0, 1.19, List.of(WALK)),
                        new Gap(1.61, 2.88, List.of(WALK, RUN)),
                        new Gap(4.32, 8, List.of(RUN)));
        assertThat(lines.get(2).gaps())
                .usingRecursiveFieldByFieldElementComparator()
                .endsWith(new Gap(1.61, 8, List.of(WALK)));
    }

    @Test
    void rangesThatTouchLeaveNoGapAndAMissingPairingHasNoRow() {
        Row jog = row("jog", 0, Role.LOOP).speed(2.3).rates(0.7, 4).build();

        List<Line> lines = Coverage.of(Sets.of(IDLE, WALK, jog).build()).lines();

        assertThat(lines.get(0).gaps())
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactly(new Gap(0, 1.19, List.of(IDLE, WALK)));
        assertThat(lines)
                .usingRecursiveFieldByFieldElementComparator()
                .contains(new Line(List.of(Role.IDLE.facet(), NEUTRAL), List.of(), List.of(new Gap(0, 8, List.of()))));
        assertThatThrownBy(() -> Coverage.of(LOCOMOTION, 3, 3)).hasMessageContaining("must be under");
    }

    @Test
    void reportsAgreeWithSelectionOnRandomSets() {
        var random = new Random(7);
        for (int trial = 0; trial < 100; trial++) {
            MoveSet set = randomSet(random);
            for (Line line : Coverage.of(set, -4, 8).lines()) {
                var query = new Query();
                line.required().forEach(query::require);
                double speed = -4 + 12 * random.nextDouble();
                Row picked = best(set, query.speed(speed));
                List<Gap> gaps = line.gaps().stream()
                        .filter(gap -> gap.from() < speed && speed < gap.to())
                        .toList();

                assertThat(gaps).hasSize(picked == null || query.score(picked, Scorer.STANDARD) < 0 ? 1 : 0);
                if (picked != null) {
                    assertThat(explain(set, query).get(0).row()).isEqualTo(picked);
                    assertThat(gaps)
                            .allSatisfy(gap -> assertThat(gap.nearest())
                                    .anyMatch(row ->
                                            query.score(row, Scorer.STANDARD) == query.score(picked, Scorer.STANDARD)));
                }
            }
        }
    }

    private static MoveSet randomSet(Random random) {
        MoveSet.Builder set = Sets.of();
        for (int i = random.nextInt(12); i > 0; i--) {
            set.row(row("row " + i, 0, random.nextBoolean() ? Role.LOOP : Role.TURN)
                    .facet(Facet.parse("style=" + random.nextInt(3)))
                    .speed(random.nextInt(-60, 100) / 10.0)
                    .rates(random.nextInt(5, 11) / 10.0, random.nextInt(10, 16) / 10.0)
                    .build());
        }
        return set.build();
    }
}
