package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.face.Viseme;
import dev.kumite.view.PosedModel;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FineryTest {
    private static final Finery FINERY = new Finery();

    @Test
    void bothFightersClothSwingsUnlessItIsOff() {
        for (int fighter = 0; fighter < 2; fighter++) {
            assertThat(swing(FINERY::frameClothBaked, fighter)).isGreaterThan(0.02f);
            assertThat(swing(FINERY::frameClothOff, fighter)).isZero();
        }
    }

    @Test
    void bothFacesSpeak() {
        for (int fighter = 0; fighter < 2; fighter++) {
            Pose pose = FINERY.faces()[fighter];
            int lips = pose.skeleton().morphs().indexOf(Viseme.PP.morph());

            assertThat(IntStream.range(0, 120).mapToObj(frame -> FINERY.faces()).map(poses -> pose.morph(lips)))
                    .anyMatch(weight -> weight > 0.5f)
                    .anyMatch(weight -> weight == 0);
        }
    }

    /** Returns how far cloth is from where the animation puts it, after two seconds. */
    private static float swing(Runnable frame, int fighter) {
        for (int i = 0; i < 120; i++) {
            frame.run();
        }
        var figure = (PosedModel) FINERY.view.figure(fighter);
        return new ModelPose(figure.model().skeleton()).update(figure.pose()).furthestFrom(figure.joints());
    }
}
