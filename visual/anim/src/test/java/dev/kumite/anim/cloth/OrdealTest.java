package dev.kumite.anim.cloth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Consumer;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Bouts of dashes, throws, teleports, turn-rounds, hitstop, rollbacks and seeks, each ending in a pause. */
class OrdealTest {
    private static final float MOST_STRETCH = 0.1f;
    private static final float MOST_DEPTH_METRES = 0.001f;
    private static final int BOUT_SECONDS = 6;

    private record Worst(int framesNotFinite, float settledStretch, float depth) {}

    @ParameterizedTest
    @EnumSource(names = {"SIMULATED", "BAKED"})
    void tenMinutesLeaveItWholeAndOutsideTheBody(Detail detail) {
        Worst worst = endure(new Mannequin(detail), 600, mannequin -> {});
        System.out.printf("%s: %s%n", detail, worst);

        assertThat(worst.framesNotFinite).isZero();
        assertThat(worst.settledStretch).isLessThan(MOST_STRETCH);
        assertThat(worst.depth).isLessThan(MOST_DEPTH_METRES);
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMULATED", "BAKED"})
    void itComesToRestOnABodyThatIsKnottedOrLiesOnIt(Detail detail) {
        var mannequin = new Mannequin(detail);
        var random = new Random(1);
        int stretched = 0;
        int restless = 0;
        for (int pose = 0; pose < 100; pose++) {
            double[] dials = random.doubles(12).toArray();
            for (int frame = 0; frame < 8; frame++) {
                contort(mannequin, dials, frame / 7f, pose % 8 == 0 ? 1 : pose % 8 == 4 ? -1 : 0);
                mannequin.show(1 / 60f);
            }
            mannequin.stand(2);
            Vector3f[] before = mannequin.shape();
            mannequin.show(1 / 60f);
            assertThat(mannequin.depth()).isLessThan(MOST_DEPTH_METRES);
            stretched += mannequin.stretch() > MOST_STRETCH ? 1 : 0;
            restless += Mannequin.furthest(before, mannequin.shape()) > 0.003f ? 1 : 0;
        }
        System.out.printf("%s: of 100 poses, %d stretched and %d restless%n", detail, stretched, restless);

        // A leg that has gone right through the coat holds a seam open.
        assertThat(stretched).isLessThanOrEqualTo(detail == Detail.SIMULATED ? 2 : 6);
        assertThat(restless).isLessThan(10);
    }

    /** Goes a share of the way into a pose, and falls forward for 1 or backward for -1. */
    private static void contort(Mannequin mannequin, double[] dials, float share, int fall) {
        mannequin.bend("thigh_l", share * (0.7 - 2.8 * dials[0]), 0, share * 0.9 * dials[1]);
        mannequin.bend("thigh_r", share * (0.7 - 2.8 * dials[2]), 0, -share * 0.9 * dials[3]);
        mannequin.bend("calf_l", share * 2.3 * dials[4], 0, 0);
        mannequin.bend("calf_r", share * 2.3 * dials[5], 0, 0);
        mannequin.bend("spine_02", share * (dials[6] - 0.3), share * (dials[7] - 0.5), 0);
        mannequin.bend("upperarm_l", 0, -share * 2 * dials[8], -share * 1.3 * dials[9]);
        mannequin.bend("upperarm_r", 0, share * 2 * dials[10], share * 1.3 * dials[11]);
        mannequin
                .toWorld
                .scaling(100)
                .translate(0, 1 - 0.86f * share * Math.abs(fall), 0)
                .rotateX(1.57f * share * fall)
                .translate(0, -1, 0);
    }

    @Test
    void clothThatKnowsNoBodyIsFoundInsideIt() {
        var ghost = new Mannequin(Mannequin.dress(0, false), Detail.SIMULATED);

        assertThat(endure(ghost, BOUT_SECONDS, mannequin -> {}).depth).isGreaterThan(0.05f);
    }

    @Test
    void aTipThatIsDraggedAwayIsFoundStretched() {
        Worst worst = endure(new Mannequin(Detail.SIMULATED), BOUT_SECONDS, mannequin -> {
            int tip = Mannequin.SCARF[5];
            mannequin.joints.setTransform(
                    tip, mannequin.joints.transform(tip, new Matrix4x3f()).translate(0, -0.02f, 0));
        });

        assertThat(worst.settledStretch).isGreaterThan(MOST_STRETCH);
    }

    @Test
    void aJointThatIsNotANumberIsFound() {
        Worst worst = endure(
                new Mannequin(Detail.SIMULATED),
                BOUT_SECONDS,
                mannequin -> mannequin.joints.setTransform(Mannequin.BRAID[2], new Matrix4x3f().rotateX(Float.NaN)));

        assertThat(worst.framesNotFinite).isPositive();
    }

    private static Worst endure(Mannequin mannequin, int seconds, Consumer<Mannequin> sabotage) {
        var random = new Random(11);
        var bout = new Bout(mannequin, random);
        int notFinite = 0;
        float stretch = 0;
        float depth = 0;
        for (int frame = 0; frame < seconds * 60; frame++) {
            int inBout = frame % (BOUT_SECONDS * 60);
            if (inBout < 4 * 60) {
                bout.fight();
            } else {
                bout.pause();
            }
            sabotage.accept(mannequin);
            notFinite += mannequin.isFinite() ? 0 : 1;
            depth = Math.max(depth, mannequin.depth());
            stretch = Math.max(stretch, inBout >= 5 * 60 ? mannequin.stretch() : 0);
        }
        return new Worst(notFinite, stretch, depth);
    }

    private static final class Bout {
        private final Mannequin mannequin;
        private final Random random;
        private double time;
        private float x;
        private float speed;
        private float heading;
        private float mirror = 1;
        private float tumble;

        Bout(Mannequin mannequin, Random random) {
            this.mannequin = mannequin;
            this.random = random;
        }

        void fight() {
            switch (random.nextInt(120)) {
                case 0, 1, 2, 3 -> speed = random.nextFloat(-30, 30);
                case 4, 5 -> x = random.nextFloat(-5000, 5000);
                case 6, 7 -> mirror = -mirror;
                case 8, 9 -> heading += (float) Math.PI;
                case 10, 11 -> tumble = 12.5f;
                case 12, 13, 14 -> rollBack(random.nextInt(1, 9));
                case 15 -> seek();
                case 16, 17 -> freeze();
                default -> {}
            }
            time += 1.5 / 60;
            x += speed;
            tumble = Math.max(0, tumble - 0.3f);
            pose();
            mannequin.show(1 / 60f);
        }

        /** Stops dead, in whatever stride it had reached. */
        void pause() {
            tumble = 0;
            pose();
            mannequin.show(1 / 60f);
        }

        private void rollBack(int ticks) {
            time -= ticks * 1.5 / 60;
            x -= ticks * speed;
        }

        private void seek() {
            time = random.nextDouble(1000);
            mannequin.player.reset();
        }

        private void freeze() {
            for (int frame = 0; frame < 8; frame++) {
                time += 0.01;
                pose();
                mannequin.show(0);
            }
        }

        private void pose() {
            mannequin.dance(time);
            mannequin
                    .toWorld
                    .translateLocal(x, 0, 0)
                    .translate(0, 1, 0)
                    .rotateY(heading)
                    .rotateX(tumble)
                    .translate(0, -1, 0)
                    .scale(mirror, 1, 1);
        }
    }
}
