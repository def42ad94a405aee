package dev.kumite.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.content.Library;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillTest {
    private static final Library LIBRARY = Library.bundled();
    private static final Fighter REN = LIBRARY.fighter("ren", LIBRARY.defaultRules());

    @ParameterizedTest
    @CsvSource({"asha, tag", "bram, street", "oso, versus", "ren, ring"})
    void itPlaysEveryMoveAndTheSecondHalvesOfThrows(String name, String mode) {
        Fighter fighter = LIBRARY.fighter(name, LIBRARY.rules(mode));

        var drill = new Drill(fighter);

        assertThat(drill.moves())
                .containsAll(fighter.moves().stream().map(Move::name).toList())
                .contains("throw-hold", "back-throw-hold")
                .allSatisfy(move -> assertThat(drill.keyTicks(move))
                        .isSorted()
                        .allMatch(tick -> tick >= 1 && tick <= drill.ticks(move)));
    }

    @Test
    void aSeekFindsTheTickAndWhoTakesPart() {
        Move palm = REN.move("palm").orElseThrow();
        var drill = new Drill(REN);

        assertThat(drill.ticks("palm")).isEqualTo(palm.duration());
        assertThat(drill.keyTicks("palm").get(1)).isEqualTo(palm.startup());
        assertThat(drill.seek("palm", 3)).singleElement().matches(body -> body.moveTick() == 3);
        assertThat(drill.seek("throw-hold", 1)).hasSize(2).last().matches(victim -> victim.holder() != null);
        assertThat(drill.seek("white-heron-flurry", 1)).as("a cinematic hit").hasSize(2);
    }

    @Test
    void itNamesAMoveOrATickThatIsNotThere() {
        var drill = new Drill(REN);

        assertThatThrownBy(() -> drill.seek("plam", 1))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("palm");
        assertThatThrownBy(() -> drill.seek("dash", 0)).hasMessageContaining("from 1 to");
        assertThatThrownBy(() -> drill.seek("dash", drill.ticks("dash") + 1)).hasMessageContaining("from 1 to");
    }
}
