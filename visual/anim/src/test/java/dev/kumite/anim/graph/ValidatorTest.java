package dev.kumite.anim.graph;

import static dev.kumite.anim.graph.Chooser.ANY;
import static dev.kumite.anim.graph.ClipMotionTest.RIG;
import static dev.kumite.anim.graph.ClipMotionTest.STRIDE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Poses;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Problems;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValidatorTest {
    private static final List<String> REACTIONS = List.of("stagger", "wall splat");
    private static final Chooser<String> FLINCH = Chooser.<String>empty().with(ANY, ANY, null, "flinch");

    private final Validator validator =
            new Validator(RIG, Location.NOWHERE).clip("flinch", STRIDE).stances(List.of("weapon"));

    private Validator complete() {
        Stream.of(Chooser.Table.values()).forEach(table -> validator.table(table, FLINCH, REACTIONS));
        return validator;
    }

    private List<String> problems() {
        var problems = new Problems();
        validator.check(problems);
        return problems.list().stream().map(Problem::message).toList();
    }

    @Test
    void theMostSpecificRowWinsAndThenTheFirst() {
        Chooser<String> table = FLINCH.with(ANY, ANY, Tier.HEAVY, "reel")
                .with("wall splat", ANY, null, "splat")
                .with("wall splat", "weapon", Tier.HEAVY, "drop the sword");

        assertThat(table.choose("wall splat", "weapon", Tier.HEAVY)).isEqualTo("drop the sword");
        assertThat(table.choose("wall splat", "", Tier.HEAVY)).isEqualTo("reel");
        assertThat(table.choose("wall splat", "", Tier.LIGHT)).isEqualTo("splat");
        assertThat(table.choose("stagger", "weapon", Tier.LIGHT)).isEqualTo("flinch");
    }

    @Test
    void aWholeSetUpHasNoProblems() {
        complete().tuning("fade", 0.1f).needsTuning("fade", 0, 1).needsClip("flinch", 1, Location.NOWHERE);

        assertThat(problems()).isEmpty();
    }

    @Test
    void aHeavyWallSplatInAWeaponStanceMustHaveAnAnswer() {
        Chooser<String> table =
                Chooser.<String>empty().with("stagger", ANY, null, "flinch").with(ANY, "", null, "flinch");
        for (Tier tier : EnumSet.complementOf(EnumSet.of(Tier.HEAVY))) {
            table = table.with(ANY, "weapon", tier, "flinch");
        }
        complete().table(Chooser.Table.HIT_REACTION, table, REACTIONS);

        assertThat(problems())
                .containsExactly(
                        "the hit reaction table has no answer for a heavy \"wall splat\" in the stance \"weapon\"");
    }

    @Test
    void aMissingTableOrTuningIsAnError() {
        validator.table(Chooser.Table.BLOCK, FLINCH, REACTIONS).table(Chooser.Table.HIT_REACTION, FLINCH, REACTIONS);
        validator.needsTuning("fade", 0, 1).tuning("shake", 9).needsTuning("shake", 0, 1);

        assertThat(problems())
                .containsExactlyInAnyOrder(
                        "the parry table is missing",
                        "the wake up table is missing",
                        "the tuning \"fade\" is missing; it must be from 0.0 to 1.0",
                        "the tuning \"shake\" is 9.0; it must be from 0.0 to 1.0");
    }

    @Test
    void namesAndSkeletonsAreCrossChecked() {
        complete()
                .table(Chooser.Table.PARRY, FLINCH.with("staggr", "wepon", null, "flinc"), REACTIONS)
                .clip("wave", Poses.still(Poses.arm().newPose()))
                .needsClip("flinch", 2, Location.NOWHERE);

        assertThat(String.join("\n", problems()))
                .contains(
                        "mean \"stagger\"",
                        "mean \"weapon\"",
                        "mean \"flinch\"",
                        "another skeleton",
                        "nothing can be at 2.0");
    }
}
