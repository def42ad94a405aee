package dev.kumite.assets.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.view.avatar.Avatar;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Planted feet move with the ground. The soles are watched from outside, in the model as it is shown. */
class FeetTest {
    private static final float[] SPEEDS = {
        0, 0.05f, 0.12f, 0.3f, 0.6f, 0.9f, 1.4f, 2.2f, 3.6f, 4.8f, Avatar.SPRINT_SPEED
    };
    private static final int[] FLAGS = {0, Avatar.INJURED, Avatar.SNEAKING, Avatar.COMBAT_STANCE};

    private static Walker tour(Walker walker, float speed) {
        return walker.stand(0.5f)
                .go(speed, 0, 2.5f)
                .go(speed, 2, 1.5f)
                .go(speed, -5, 0.6f)
                .stand(1.5f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"move-set", "matching"})
    void theyHoldThroughStartsTurnsAndStopsAtEverySpeedOnEveryBody(String style) {
        double slide = 0;
        double seconds = 0;
        double worst = 0;
        for (BodyType body : BodyType.values()) {
            for (int flags : FLAGS) {
                for (float speed : SPEEDS) {
                    Walker walker = tour(new Walker(style, body).flags(flags), speed);
                    String what = body + " with flags " + flags + " at " + speed;

                    assertThat(walker.slideSpeed()).as(what).isLessThan(0.005);
                    assertThat(walker.worstSlide).as(what).isLessThan(0.006);
                    assertThat(walker.lowestSole).as(what).isGreaterThan(-0.005);
                    slide += walker.slide;
                    seconds += walker.contactSeconds;
                    worst = Math.max(worst, walker.worstSlide);
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%s: soles slide %.2f mm/s, and at most %.1f mm in a frame%n",
                style,
                1000 * slide / seconds,
                1000 * worst);
    }

    /** Hovering would slide nothing, and neither would feet that pattered after a body which glides. */
    @ParameterizedTest
    @ValueSource(strings = {"move-set", "matching"})
    void theyComeDownAsOftenAsAPersonsDo(String style) {
        for (float speed : new float[] {0.3f, 0.9f, 1.4f, 2.2f, 3.6f, 6}) {
            Walker walker = new Walker(style, BodyType.BASE).go(speed, 0, 2);
            walker.landings = 0;
            walker.contactSeconds = 0;
            walker.go(speed, 0, 10);

            assertThat(walker.landings / 10.0).as("steps a second at " + speed).isBetween(1.2, speed < 2 ? 2.2 : 3.5);
            assertThat(walker.contactSeconds / 10).as("spots down at " + speed).isGreaterThan(speed < 2 ? 1.3 : 0.3);
        }
    }

    @ParameterizedTest
    @CsvSource({"move-set, 30", "move-set, 144", "matching, 30", "matching, 144"})
    void theyHoldAtOtherFrameRates(String style, int framesASecond) {
        for (float speed : new float[] {0, 1.4f, 6}) {
            var walker = new Walker(style, BodyType.BASE);
            walker.frame = 1f / framesASecond;

            assertThat(tour(walker, speed).slideSpeed()).as("at " + speed).isLessThan(0.015);
        }
    }

    @Test
    void theyHoldWhileItSitsChangesStanceAndEmotes() {
        var walker = new Walker("move-set", BodyType.BASE);
        for (int flags :
                new int[] {Avatar.SEATED, Avatar.ON_FLOOR, Avatar.COMBAT_STANCE, Avatar.SNEAKING, Avatar.INJURED, 0}) {
            walker.flags(flags).stand(3);
            for (String action : Walker.style("move-set").actions()) {
                walker.avatar.act(action);
                walker.stand(1);
            }
        }

        assertThat(walker.worstSlide).isLessThan(0.006);
    }

    @Test
    void theWatchSeesABodyGlide() {
        var walker = new Walker("move-set", BodyType.BASE);
        for (int frame = 0; frame < 60; frame++) {
            walker.position.x += Walker.FRAME;
            walker.avatar.snap();
            walker.stand(Walker.FRAME);
        }

        assertThat(walker.slideSpeed()).isCloseTo(1, within(0.05));
    }

    @Test
    void aBodyThatIsMovedFarWithNoSnapTakesItsFeetAlong() {
        Walker walker = new Walker("move-set", BodyType.BASE).stand(1);
        walker.position.set(20, 0, 0);

        assertThat(walker.stand(Walker.FRAME).find(Bone.FOOT_L).distance(walker.position))
                .isLessThan(0.2f);
    }
}
