package dev.kumite.anim.cloth;

import static dev.kumite.anim.cloth.Mannequin.BRAID;
import static dev.kumite.anim.cloth.Mannequin.SCARF;
import static dev.kumite.anim.cloth.Mannequin.furthest;
import static dev.kumite.anim.cloth.Mannequin.mean;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClothPlayerTest {
    private static final float FRAME = 1 / 60f;

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void itLooksTheSameAtAnyFrameRate(int rate) {
        List<Vector3f[]> usual = film(Detail.SIMULATED, 60);
        double apart = meanApart(film(Detail.SIMULATED, rate), usual);
        double swing = meanApart(film(Detail.OFF, 60), usual);
        System.out.printf("At %d frames a second: %.1f mm from 60%n", rate, 1000 * apart);

        assertThat(apart).isLessThan(0.01).isLessThan(swing / 10);
    }

    @Test
    void theBakedLevelFollowsTheSimulation() {
        List<Vector3f[]> simulated = film(Detail.SIMULATED, 60);
        double baked = meanApart(film(Detail.BAKED, 60), simulated);
        double off = meanApart(film(Detail.OFF, 60), simulated);
        System.out.printf("From the simulation: baked %.0f mm, off %.0f mm%n", 1000 * baked, 1000 * off);

        assertThat(baked).isLessThan(off * 0.6);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.4f, 0.8f, 1.3f})
    void underASteadyPullTheBakedShapeIsTheSimulatedOne(float tilt) {
        var shapes = new ArrayList<Vector3f[]>();
        for (Detail detail : List.of(Detail.SIMULATED, Detail.BAKED, Detail.OFF)) {
            var leaning = new Mannequin(detail);
            leaning.toWorld.translate(0, 2, 0).rotateX(-tilt);
            leaning.stand(4);
            shapes.add(leaning.shape());
        }

        assertThat(mean(shapes.get(0), shapes.get(1))).isLessThan(0.015f);
        assertThat(mean(shapes.get(0), shapes.get(2))).as("with the cloth off").isGreaterThan(0.015f);
    }

    @Test
    void aHeavyweightsClothSettlesSooner() {
        int welterweight = framesToSettle(0);
        int between = framesToSettle(0.5f);
        int heavyweight = framesToSettle(1);
        System.out.printf("Frames to settle: welterweight %d, heavyweight %d%n", welterweight, heavyweight);

        assertThat(heavyweight).isLessThan(welterweight * 4 / 5);
        assertThat(between).isStrictlyBetween(heavyweight, welterweight);
    }

    @ParameterizedTest
    @CsvSource({"SIMULATED,BAKED", "SIMULATED,OFF", "BAKED,SIMULATED", "BAKED,OFF", "OFF,SIMULATED", "OFF,BAKED"})
    void changingLevelDoesNotPop(Detail from, Detail to) {
        float faded = firstJump(from, to, false);
        float cut = firstJump(from, to, true);
        System.out.printf("%s to %s: %.1f mm, and %.0f with no fade%n", from, to, 1000 * faded, 1000 * cut);

        assertThat(faded).isLessThan(0.01f);
        assertThat(cut).as("the same change with no fade").isGreaterThan(0.1f);
    }

    @Test
    void noFrameOfAFadeJumpsHoweverOftenTheLevelChanges() {
        var leaning = new Mannequin(Detail.SIMULATED);
        leaning.toWorld.rotateX(-0.7f);
        leaning.stand(2);
        var random = new Random(3);
        float worst = 0;
        for (int frame = 0; frame < 3000; frame++) {
            if (random.nextInt(20) == 0) {
                leaning.player.setDetail(List.of(Detail.values()).get(random.nextInt(3)));
            }
            Vector3f[] before = leaning.shape();
            leaning.show(FRAME);
            worst = Math.max(worst, furthest(before, leaning.shape()));
        }

        assertThat(worst).isLessThan(0.03f);
    }

    @Test
    void offLeavesThePoseAsItIsAnimated() {
        Mannequin mannequin = dancing(Detail.SIMULATED);
        mannequin.player.setDetail(Detail.OFF);
        mannequin.stand(0.5f);
        Vector3f[] shown = mannequin.shape();
        mannequin.joints.update(mannequin.pose);

        assertThat(shown).isEqualTo(mannequin.shape());
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMULATED", "BAKED"})
    void aTeleportATurnRoundOrAMirroringIsNotFelt(Detail detail) {
        List<Consumer<Matrix4x3f>> jumps = List.of(
                place -> place.translate(40, 0, 3),
                place -> place.rotateY((float) Math.PI),
                place -> place.scale(1, 1, -1));
        for (Consumer<Matrix4x3f> jump : jumps) {
            var mannequin = new Mannequin(detail);
            mannequin.stand(4);
            Vector3f[] before = mannequin.shape();
            jump.accept(mannequin.toWorld);
            for (int frame = 0; frame < 20; frame++) {
                mannequin.show(FRAME);
                assertThat(furthest(before, mannequin.shape()))
                        .as("jump %d, frame %d", jumps.indexOf(jump), frame)
                        .isLessThan(0.002f);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMULATED", "BAKED"})
    void aMirroredCharacterInOtherUnitsMovesAsItsMirrorImage(Detail detail) {
        var plain = new Mannequin(detail);
        var mirrored = new Mannequin(detail);
        for (int frame = 0; frame < 40; frame++) {
            plain.dance(frame / 60.0);
            plain.show(FRAME);
            mirrored.dance(frame / 60.0);
            mirrored.toWorld.scaleLocal(0.01f, 0.01f, -0.01f);
            mirrored.show(FRAME);
        }

        assertThat(furthest(plain.shape(), mirrored.shape())).isLessThan(0.002f);
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMULATED", "BAKED"})
    void hitstopHoldsItAndThenItGoesOnAsIfThereHadBeenNone(Detail detail) {
        Mannequin stopped = dancing(detail);
        Mannequin unbroken = dancing(detail);
        for (int frame = 0; frame < 12; frame++) {
            stopped.toWorld.translate(frame % 2 == 0 ? 0.03f : -0.03f, 0, 0);
            stopped.show(0);
            assertThat(furthest(stopped.shape(), unbroken.shape())).isLessThan(0.003f);
        }
        stopped.stand(0.1f);
        unbroken.stand(0.1f);

        assertThat(furthest(stopped.shape(), unbroken.shape())).isLessThan(0.002f);
    }

    @Test
    void afterAResetNothingOfThePastIsLeft() {
        Mannequin sought = dancing(Detail.SIMULATED);
        var fresh = new Mannequin(Detail.SIMULATED);
        sought.player.reset();
        for (Mannequin mannequin : List.of(sought, fresh)) {
            mannequin.dance(9);
            mannequin.stand(0.3f);
        }

        assertThat(furthest(sought.shape(), fresh.shape())).isLessThan(1e-4f);
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMULATED", "BAKED"})
    void itTrailsBehindARunner(Detail detail) {
        var runner = new Mannequin(detail);
        runner.stand(2);
        Vector3f hanging = runner.at(SCARF[5]);
        for (int frame = 0; frame < 90; frame++) {
            runner.toWorld.translate(0, 0, 5 * FRAME);
            runner.show(FRAME);
        }

        assertThat(runner.at(SCARF[5]).z).isLessThan(hanging.z - 0.2f);
    }

    @ParameterizedTest
    @EnumSource(names = {"SIMULATED", "BAKED"})
    void itLiesOnTheFloor(Detail detail) {
        var fallen = new Mannequin(detail);
        fallen.toWorld.translate(0, 0.8f, 0).rotateX((float) -Math.PI / 2);
        fallen.player.setFloor(50);
        fallen.stand(2);

        assertThat(fallen.toWorld.transformPosition(fallen.at(BRAID[5])).y).isBetween(51f, 55f);
    }

    @Test
    void jointsAimAlongTheirStrandAndCarryWhatIsUnderThem() {
        Mannequin mannequin = dancing(Detail.SIMULATED);
        for (int joint : new int[] {BRAID[1], BRAID[3], BRAID[5], Mannequin.PENDANT}) {
            Vector3f carried = mannequin
                    .joints
                    .transform(Mannequin.SKELETON.parent(joint), new Matrix4x3f())
                    .transformPosition(mannequin.pose.translation(joint, new Vector3f()));

            assertThat(carried.distance(mannequin.at(joint))).isCloseTo(0, within(0.003f));
        }
    }

    @ParameterizedTest
    @ValueSource(
            floats = {
                Float.NaN,
                Float.POSITIVE_INFINITY,
                Float.NEGATIVE_INFINITY,
                3e38f,
                1e12f,
                900,
                1e-9f,
                1e-30f,
                0,
                -1
            })
    void itGetsOverAnyNumberAnywhere(float number) {
        List<Consumer<Mannequin>> mistakes = List.of(
                mannequin -> mannequin.toWorld.translate(number, number, 0),
                mannequin -> mannequin.toWorld.scale(number),
                mannequin -> mannequin.toWorld.scale(1, number, 1),
                mannequin -> mannequin.pose.setTranslation(1, new Vector3f(0, number, 0)),
                mannequin -> mannequin.pose.setTranslation(BRAID[2], new Vector3f(0, number, 0)),
                mannequin -> mannequin.pose.setScale(1, new Vector3f(number)),
                mannequin -> mannequin.player.setFloor(number),
                mannequin -> mannequin.show(number));

        for (Consumer<Mannequin> mistake : mistakes) {
            Mannequin mannequin = dancing(Detail.SIMULATED);
            mistake.accept(mannequin);
            mannequin.stand(0.05f);
            mannequin.pose.reset();
            mannequin.toWorld.scaling(100);
            mannequin.player.setFloor(0);
            mannequin.show(FRAME);
            assertThat(mannequin.isFinite()).isTrue();
            mannequin.stand(2);
            assertThat(mannequin.stretch())
                    .as("mistake %d", mistakes.indexOf(mistake))
                    .isLessThan(0.1f);
            assertThat(mannequin.depth()).isLessThan(0.001f);
            assertThat(mannequin.at(SCARF[5]).z)
                    .as("the scarf hangs again")
                    .isGreaterThan(Mannequin.REST.position(SCARF[5], new Vector3f()).z + 0.05f);
        }
    }

    @Test
    void playingAllocatesNothing() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Mannequin mannequin = dancing(Detail.SIMULATED);
        Detail[] details = Detail.values();
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < 20 && least > 0; attempt++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            mannequin.player.reset();
            for (int frame = 0; frame < 300; frame++) {
                mannequin.player.setDetail(details[frame / 50 % details.length]);
                mannequin.dance(frame / 60.0);
                mannequin.toWorld.scale(frame % 40 < 20 ? 1 : -1, 1, 1);
                mannequin.show(frame % 9 == 0 ? 0 : FRAME);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    private static Mannequin dancing(Detail detail) {
        return dancing(detail, 60);
    }

    private static Mannequin dancing(Detail detail, int frames) {
        var mannequin = new Mannequin(detail);
        for (int frame = 0; frame <= frames; frame++) {
            mannequin.dance(frame / 60.0);
            mannequin.show(FRAME);
        }
        return mannequin;
    }

    /** Returns the shapes of 20 seconds of dancing, six a second, which is when frames fall together at every rate. */
    private static List<Vector3f[]> film(Detail detail, int rate) {
        var mannequin = new Mannequin(detail);
        var shapes = new ArrayList<Vector3f[]>();
        for (int frame = 0; frame <= 20 * rate; frame++) {
            mannequin.dance((double) frame / rate);
            mannequin.show(1f / rate);
            if (frame % (rate / 6) == 0) {
                shapes.add(mannequin.shape());
            }
        }
        return shapes;
    }

    private static double meanApart(List<Vector3f[]> one, List<Vector3f[]> other) {
        return IntStream.range(0, one.size())
                .mapToDouble(i -> mean(one.get(i), other.get(i)))
                .average()
                .orElseThrow();
    }

    /** Returns the last frame, after a dash, on which any joint moves faster than 3 cm a second. */
    private static int framesToSettle(float weight) {
        var mannequin = new Mannequin(Mannequin.dress(weight, true), Detail.SIMULATED);
        for (int frame = 0; frame < 30; frame++) {
            mannequin.toWorld.translate(5 * FRAME, 0, 0);
            mannequin.show(FRAME);
        }
        int last = 0;
        for (int frame = 1; frame <= 600; frame++) {
            Vector3f[] before = mannequin.shape();
            mannequin.show(FRAME);
            last = furthest(before, mannequin.shape()) > 0.03f * FRAME ? frame : last;
        }
        return last;
    }

    /** Returns the furthest that a change in mid-dance puts any joint, on its first frame, from where it would have been. */
    private static float firstJump(Detail from, Detail to, boolean cut) {
        float worst = 0;
        for (int frames = 20; frames < 200; frames += 17) {
            Mannequin kept = dancing(from, frames);
            Mannequin changed = dancing(cut ? to : from, frames);
            changed.player.setDetail(to);
            for (Mannequin mannequin : List.of(kept, changed)) {
                mannequin.dance((frames + 1) / 60.0);
                mannequin.show(FRAME);
            }
            worst = Math.max(worst, furthest(kept.shape(), changed.shape()));
        }
        return worst;
    }
}
