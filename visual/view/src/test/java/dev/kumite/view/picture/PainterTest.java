package dev.kumite.view.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.content.Library;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.view.MatchView;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PainterTest {
    private static final Library LIBRARY = Library.bundled();
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;

    private final Painter painter = new Painter(WIDTH, HEIGHT);

    static List<String> modes() {
        return LIBRARY.rulesets();
    }

    static MatchView view(String mode, String first) {
        Rules rules = LIBRARY.rules(mode);
        Function<String, Fighter[]> team = name -> Collections.nCopies(rules.teamSize(), LIBRARY.fighter(name, rules))
                .toArray(Fighter[]::new);
        return new MatchView(Match.builder(rules, LIBRARY.stageFor(rules))
                .add(Entrant.of("p1", team.apply(first)))
                .add(Entrant.of("p2", team.apply("ren")))
                .build());
    }

    static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    }

    private int colourAt(MatchView view, float x, float y) {
        BufferedImage picture = painter.paint(view);
        Vector3f seen = view.camera().viewProjection(WIDTH / (float) HEIGHT).transformProject(new Vector3f(x, y, 0));
        return picture.getRGB((int) ((1 + seen.x) * WIDTH / 2), (int) ((1 - seen.y) * HEIGHT / 2)) & 0xffffff;
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aFighterShowsWhereTheCameraSeesItAndTheFloorHidesTheSky(String mode) {
        MatchView asha = view(mode, "asha");
        MatchView oso = view(mode, "oso");
        float x = asha.match().bodies().get(0).x() / 1000f;

        assertThat(colourAt(asha, x, 115)).isNotEqualTo(colourAt(oso, x, 115));
        assertThat(pixels(painter.paint(asha).getSubimage(0, HEIGHT * 3 / 4, WIDTH, HEIGHT / 4)))
                .doesNotContain(0xff000000 | asha.scenery().sky());
    }

    @Test
    void aPictureDependsOnNothingDrawnBefore() {
        MatchView view = view("versus", "asha");
        int[] first = pixels(painter.paint(view));

        painter.showBoxes(true);
        assertThat(pixels(painter.paint(view))).isNotEqualTo(first);
        painter.showBoxes(false);
        assertThat(pixels(painter.paint(view("cage", "oso")))).isNotEqualTo(first);
        assertThat(pixels(painter.paint(view))).isEqualTo(first);
    }

    @Test
    void anImpossibleSizeIsRefused() {
        assertThatThrownBy(() -> new Painter(0, 100)).hasMessageContaining("not 0 by 100");
        assertThatThrownBy(() -> new Painter(100, 50_000)).hasMessageContaining("2048");
    }
}
