package dev.kumite.assets.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.view.avatar.Avatar;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AvatarTest {
    private static final float FRAME = Walker.FRAME;

    private static Walker walker() {
        return new Walker("move-set", BodyType.BASE);
    }

    private static List<String> rows(Walker walker, float speed, float turnRate, float seconds) {
        MoveSet set = new MoveSetFiles()
                .read(AssetPath.bundled(AvatarTest.class.getClassLoader(), "kumite/lobby/walking.vxmoveset"));
        return IntStream.range(0, Math.round(seconds / FRAME))
                .mapToObj(frame -> set.rows()
                        .get(set.indexOf(
                                walker.go(speed, turnRate, FRAME).avatar.key()))
                        .name())
                .distinct()
                .toList();
    }

    @Test
    void itStartsTurnsAndStops() {
        Walker walker = walker().stand(1);

        assertThat(rows(walker, 1.4f, 0, 2)).containsExactly("start", "walk");
        assertThat(rows(walker, 1.4f, -2, 1)).endsWith("walk-right");
        assertThat(rows(walker, 0, 0, 2))
                .anyMatch(row -> row.startsWith("stop-"))
                .endsWith("idle");
        assertThat(rows(walker, 0, 3, 1)).endsWith("pivot-left");
        assertThat(rows(walker, 6, 0, 2)).endsWith("jog", "run", "sprint");
        assertThat(rows(walker, 0, 0, 2))
                .anyMatch(row -> row.startsWith("brake-"))
                .endsWith("idle");
    }

    @Test
    void flagsChooseTheMannerAsFarAsItsSpeedsGo() {
        Walker walker = walker();

        assertThat(rows(walker.flags(Avatar.SNEAKING), 0.9f, 0, 1)).endsWith("sneak");
        assertThat(rows(walker, 3.6f, 0, 1)).endsWith("run");
        assertThat(rows(walker, 4.6f, 0, 1)).endsWith("run");
        assertThat(rows(walker.flags(Avatar.SPRINTING | Avatar.SNEAKING), 4.6f, 0, 1))
                .endsWith("sprint");
        assertThat(rows(walker.flags(Avatar.COMBAT_STANCE), 0, 0, 2)).endsWith("guarding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"move-set", "matching"})
    void flagsShowInThePoseFromTheFirstFrame(String style) {
        Function<Integer, Walker> with =
                flags -> new Walker(style, BodyType.BASE).flags(flags).stand(FRAME);

        assertThat(with.apply(0).find(Bone.HAND_L).y)
                .as("hanging, as in no T pose")
                .isLessThan(1);
        assertThat(with.apply(Avatar.SNEAKING).avatar.headHeight()).isLessThan(1.5f);
        assertThat(with.apply(Avatar.COMBAT_STANCE).find(Bone.HAND_L).y).isGreaterThan(1.25f);
        assertThat(with.apply(Avatar.INJURED).find(Bone.HAND_L).x)
                .as("on the ribs")
                .isLessThan(0.05f);
        assertThat(with.apply(Avatar.SEATED).find(Bone.PELVIS).y).isBetween(0.55f, 0.6f);
        assertThat(with.apply(Avatar.ON_FLOOR | Avatar.SEATED).find(Bone.PELVIS).y)
                .isLessThan(0.2f);
    }

    @ParameterizedTest
    @EnumSource(BodyType.class)
    void everyBodySitsOnTheBenchAndClapsItsHands(BodyType body) {
        Walker walker =
                new Walker("move-set", body).stand(1).flags(Avatar.SEATED).stand(2);
        Vector3f pelvis = walker.find(Bone.PELVIS);

        assertThat(pelvis.y - Avatar.BENCH_HEIGHT).isBetween(0.05f * body.height(), 0.08f * body.height());
        assertThat(-pelvis.z).isBetween(Avatar.BENCH_GAP, Avatar.BENCH_GAP + 0.45f);
        assertThat(walker.find(Bone.CALF_L).z).isGreaterThan(-Avatar.BENCH_GAP);
        walker.avatar.act("clap");
        walker.stand(40 * FRAME);
        assertThat(walker.find(Bone.HAND_L).x - walker.find(Bone.HAND_R).x)
                .isBetween(0.02f * body.height(), 0.08f * body.height());
    }

    @Test
    void itGetsUpBeforeItCanMoveUnlessItIsMovedAnyway() {
        Walker walker = walker().stand(1).flags(Avatar.SEATED).stand(0.2f);
        assertThat(walker.find(Bone.PELVIS).y).isGreaterThan(0.85f);

        assertThat(walker.stand(2).flags(0).stand(0.3f).avatar.canMove()).isFalse();
        assertThat(walker.stand(1).avatar.canMove()).isTrue();
        assertThat(walker.flags(Avatar.ON_FLOOR).stand(3).go(1.4f, 0, 0.5f).find(Bone.PELVIS).y)
                .isGreaterThan(0.85f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"move-set", "matching"})
    void oneThatCrouchesTeleportsAndStandsIsSeenStandingAtOnce(String style) {
        Walker walker =
                new Walker(style, BodyType.BASE).flags(Avatar.SNEAKING).stand(1).flags(0);
        walker.position.set(5, 2, 5);
        walker.avatar.snap();

        assertThat(walker.stand(FRAME).find(Bone.HEAD).distance(5, 3.57f, 5)).isLessThan(0.1f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"move-set", "matching"})
    void aWaveLeavesTheWalkAlone(String style) {
        Walker plain = new Walker(style, BodyType.BASE).go(1.4f, 0, 1);
        Walker waving = new Walker(style, BodyType.BASE).go(1.4f, 0, 1);
        waving.avatar.act("wave");
        plain.go(1.4f, 0, 0.7f);
        waving.go(1.4f, 0, 0.7f);

        assertThat(waving.find(Bone.HAND_R).y).isGreaterThan(1.55f);
        assertThat(List.of(Bone.FOOT_L, Bone.FOOT_R, Bone.PELVIS))
                .allMatch(bone -> waving.find(bone).distance(plain.find(bone)) < 0.001f);
    }

    @Test
    void tenPunchesThatArriveLateAndTogetherEachLandOnceInOrder() {
        Walker walker = walker().flags(Avatar.COMBAT_STANCE).stand(1);
        List<String> thrown = List.of("jab", "jab", "cross", "jab", "cross", "cross", "jab", "jab", "jab", "cross");
        thrown.forEach(name -> walker.avatar.act(name, 0.5f));
        var landed = new ArrayList<String>();
        String out = "";
        for (int frame = 0; frame < 200; frame++) {
            walker.stand(FRAME);
            String now = reach(walker, Bone.HAND_L, Bone.UPPERARM_L)
                    ? "jab"
                    : reach(walker, Bone.HAND_R, Bone.UPPERARM_R) ? "cross" : "";
            if (!now.isEmpty() && !now.equals(out)) {
                landed.add(now);
            }
            out = now;
        }

        assertThat(landed).isEqualTo(thrown);
    }

    private static boolean reach(Walker walker, Bone wrist, Bone shoulder) {
        return walker.find(wrist).z - walker.find(shoulder).z > 0.5f;
    }

    @Test
    void aLoopGoesOnUntilItMovesAndABowWaitsForAStandstill() {
        Walker walker = walker();
        walker.avatar.act("dance");
        assertThat(walker.stand(9).avatar.action()).isEqualTo("dance");
        assertThat(walker.go(3.6f, 0, 1).avatar.action()).isEmpty();

        walker.avatar.act("bow");
        assertThat(walker.stand(0.2f).avatar.action()).isEmpty();
        assertThat(walker.stand(0.5f).avatar.action()).isEqualTo("bow");
        assertThat(walker.stand(2).avatar.action()).isEmpty();
        assertThat(walker.avatar.act("juggle")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"bow, 1", "dance, 7.25", "wave, 30"})
    void aLateJoinerSeesTheSameMomentOfAnAction(String action, float seconds) {
        Walker early = walker();
        early.avatar.act(action);
        early.stand(seconds + FRAME);
        Walker late = walker();
        late.avatar.act(action, seconds);
        late.stand(FRAME);

        assertThat(late.avatar.action()).isEqualTo(early.avatar.action());
        assertThat(late.find(Bone.HAND_R).distance(early.find(Bone.HAND_R))).isLessThan(0.06f);
    }

    @Test
    void aPuppetFallsInStepAndIgnoresAKeyThatWouldMakeItGlide() {
        Walker sender = walker().go(1.4f, 0, 2.7f);
        Walker puppet = walker();
        puppet.speed = 1.4f;
        puppet.avatar.follow(sender.avatar.key(), sender.avatar.phase());
        sender.go(1.4f, 0, FRAME);
        puppet.go(1.4f, 0, FRAME);
        assertThat(puppet.avatar.phase()).isEqualTo(sender.avatar.phase(), within(0.001f));

        for (int frame = 0; frame < 60; frame++) {
            puppet.avatar.follow(Row.keyOf("idle"), frame / 60f);
            assertThat(puppet.go(1.4f, 0, FRAME).avatar.key()).isEqualTo(Row.keyOf("walk"));
        }
    }

    @Test
    void itFacesItsVelocityAndTurnsItsHeadByItsVariables() {
        Walker walker = walker();
        walker.avatar.velocity(1.4f, 0);
        walker.avatar.advance(FRAME);
        assertThat(walker.find(Bone.THIGH_R).z - walker.find(Bone.THIGH_L).z).isGreaterThan(0.18f);

        walker.avatar.variables().set(Avatar.DESCRIPTOR.index("lookYaw"), 1);
        walker.avatar.snap();
        Matrix4x3f head =
                walker.stand(FRAME).avatar.shown().joints().transform(walker.rig.joint(Bone.HEAD), new Matrix4x3f());
        assertThat(head.transformDirection(new Vector3f(0, 0, 1)).x).isCloseTo((float) Math.sin(1), within(0.05f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"move-set", "matching"})
    void nonsenseNeverBreaksThePose(String style) {
        float[] numbers = {0, 1, -3, 0.01f, 1e-30f, 1e30f, -Float.MAX_VALUE, Float.NaN, Float.POSITIVE_INFINITY};
        var random = new SplittableRandom(3);
        Supplier<Float> any = () -> numbers[random.nextInt(numbers.length)];
        var walker = new Walker(style, BodyType.BASE);
        Avatar avatar = walker.avatar;
        for (int frame = 0; frame < 5000; frame++) {
            avatar.place(any.get(), any.get(), any.get(), any.get());
            avatar.velocity(any.get(), any.get());
            avatar.flags(random.nextInt());
            avatar.variables().set(frame % 2, any.get());
            avatar.act(Walker.style(style).actions().get(frame % 7), any.get());
            avatar.follow(avatar.key(), any.get());
            avatar.advance(any.get());

            assertThat(walker.find(Bone.BALL_L).add(walker.find(Bone.HAND_R)).isFinite())
                    .as("frame " + frame)
                    .isTrue();
        }
        avatar.reset();
        assertThat(walker.stand(FRAME).avatar.headHeight()).isCloseTo(1.8f, within(0.03f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"move-set", "matching"})
    void aFrameAllocatesNothing(String style) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var walker = new Walker(style, BodyType.FEMALE);
        List<String> actions = Walker.style(style).actions();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20 && least > 0; round++) { // The first loads classes.
            var random = new SplittableRandom(5);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int spell = 0; spell < 60; spell++) {
                float speed = random.nextBoolean() ? 0 : random.nextFloat(6);
                walker.flags(random.nextInt(64)).avatar.act(actions.get(spell % actions.size()));
                walker.avatar.follow(walker.avatar.key(), random.nextFloat());
                walker.avatar.variables().set(0, spell % 2);
                if (spell % 9 == 0) {
                    walker.avatar.snap();
                }
                for (int frame = 0; frame < 90; frame++) {
                    walker.move(speed, spell % 5 - 2);
                }
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    private static float morph(Walker walker, String name) {
        return walker.avatar.shown().pose().morph(FaceMixer.MORPHS.indexOf(name));
    }

    @Test
    void anEmoteShowsItsFeelingWhileItPlays() {
        Walker walker = walker().stand(1);
        assertThat(morph(walker, "joy")).isZero();

        walker.avatar.act("cheer");

        assertThat(morph(walker.stand(0.5f), "joy")).isOne();
        assertThat(morph(walker.stand(6), "joy")).isZero();
        assertThat(morph(walker.flags(Avatar.INJURED).stand(0.1f), "pain")).isPositive();
    }

    @Test
    void itBlinksNowAndThen() {
        Walker walker = walker();

        long shut = IntStream.range(0, Math.round(15 / FRAME))
                .filter(frame -> morph(walker.stand(FRAME), "blink") > 0.5f)
                .count();

        assertThat(shut * FRAME).isBetween(0.3f, 1.5f);
    }
}
