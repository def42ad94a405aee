package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.lab.Drill;
import dev.kumite.view.picture.MovePainter;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MovePainterTest {
    private static final int SIDE = 280;

    private final Fighter ren = LIBRARY.fighter("ren", LIBRARY.defaultRules());
    private final Drill drill = new Drill(ren);
    private final MovePainter painter = new MovePainter(drill.match(), ren, Studio.LOOKS, SIDE, SIDE);

    @Test
    void aHitBoxShowsOnTheActiveTicksAndNoOthers() {
        Move palm = ren.move("palm").orElseThrow();

        assertThat(redPixelsOfPalm(palm.startup() - 1)).isZero();
        assertThat(redPixelsOfPalm(palm.startup())).isGreaterThan(50);
        assertThat(redPixelsOfPalm(palm.lastActive())).isGreaterThan(50);
        assertThat(redPixelsOfPalm(palm.lastActive() + 1)).isZero();

        painter.showBoxes(false);
        assertThat(redPixelsOfPalm(palm.startup())).isZero();
    }

    private long redPixelsOfPalm(int tick) {
        return Arrays.stream(painter.paint(drill.seek("palm", tick)).getRGB(0, 0, SIDE, SIDE, null, 0, SIDE))
                .filter(rgb -> (rgb >> 16 & 0xff) > 0xe0 && (rgb >> 8 & 0xff) < 0x60)
                .count();
    }
}
