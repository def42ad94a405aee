package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.view.picture.MovePainter;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovePainterTest {
    private static final int SIDE = 280;

    private static MovePainter painter(Fighter fighter) {
        return new MovePainter(fighter, Studio.LOOKS, SIDE, SIDE);
    }

    @ParameterizedTest
    @CsvSource({"asha, tag", "bram, street", "oso, versus", "ren, ring"})
    void itPlaysEveryMoveAndTheSecondHalvesOfThrows(String name, String mode) {
        Fighter fighter = LIBRARY.fighter(name, LIBRARY.rules(mode));

        MovePainter painter = painter(fighter);

        assertThat(painter.moves())
                .containsAll(fighter.moves().stream().map(Move::name).toList())
                .contains("throw-hold", "back-throw-hold")
                .allSatisfy(move -> assertThat(painter.keyTicks(move))
                        .isSorted()
                        .allMatch(tick -> tick >= 1 && tick <= painter.ticks(move)));
    }

    @Test
    void aHitBoxShowsOnTheActiveTicksAndNoOthers() {
        Fighter ren = LIBRARY.fighter("ren", LIBRARY.defaultRules());
        Move palm = ren.move("palm").orElseThrow();
        MovePainter painter = painter(ren);

        assertThat(painter.ticks("palm")).isEqualTo(palm.duration());
        assertThat(painter.keyTicks("palm").get(1)).isEqualTo(palm.startup());
        assertThat(redPixels(painter.paint("palm", palm.startup() - 1))).isZero();
        assertThat(redPixels(painter.paint("palm", palm.startup()))).isGreaterThan(50);
        assertThat(redPixels(painter.paint("palm", palm.lastActive()))).isGreaterThan(50);
        assertThat(redPixels(painter.paint("palm", palm.lastActive() + 1))).isZero();

        painter.showBoxes(false);
        assertThat(redPixels(painter.paint("palm", palm.startup()))).isZero();
    }

    private static long redPixels(BufferedImage picture) {
        return Arrays.stream(picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE))
                .filter(rgb -> (rgb >> 16 & 0xff) > 0xe0 && (rgb >> 8 & 0xff) < 0x60)
                .count();
    }

    @Test
    void itNamesAMoveOrATickThatIsNotThere() {
        MovePainter painter = painter(LIBRARY.fighter("ren", LIBRARY.defaultRules()));

        assertThatThrownBy(() -> painter.paint("plam", 1))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("palm");
        assertThatThrownBy(() -> painter.paint("dash", 0)).hasMessageContaining("from 1 to");
        assertThatThrownBy(() -> painter.paint("dash", painter.ticks("dash") + 1))
                .hasMessageContaining("from 1 to");
    }
}
