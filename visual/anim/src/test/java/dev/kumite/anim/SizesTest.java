package dev.kumite.anim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kumite.anim.cloth.Cloth;
import dev.kumite.anim.cloth.Fabric;
import dev.kumite.anim.face.Capture;
import dev.kumite.anim.face.Consent;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.Moods;
import dev.kumite.anim.graph.Chooser;
import dev.kumite.anim.graph.ClipMotion;
import dev.kumite.anim.graph.Condition;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.graph.StateMachine;
import dev.kumite.anim.matching.Database;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.Passage;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.moveset.TableSelector;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import java.lang.management.ManagementFactory;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What builders and bakers do with ten times the usual input, and with more than they take. */
class SizesTest {
    private static final Rig RIG = BodyType.BASE.rig();
    private static final Animation STILL = Poses.still(RIG.skeleton().newPose());
    private static final int MEGABYTE = 1 << 20;

    private record Lasting(Skeleton skeleton, float duration) implements Animation {
        @Override
        public void sample(float seconds, Pose into) {
            into.reset();
        }
    }

    @Test
    void aStateMachineGrowsInProportion() {
        assertInProportion(100, states -> {
            StateMachine.Builder ring = StateMachine.builder(Descriptor.EMPTY);
            for (int state = 0; state < states; state++) {
                ring.state("s" + state, ClipMotion.once(STILL))
                        .transition("s" + state, "s" + (state + 1) % states, Condition.FINISHED, 0);
            }
            ring.build();
        });
    }

    @Test
    void aMaskGrowsInProportion() {
        assertInProportion(100, joints -> {
            Skeleton chain = chain(joints);
            JointMask.under(chain, chain.names());
        });
    }

    @Test
    void piecesOfClothGrowInProportion() {
        assertInProportion(100, joints -> {
            Cloth.Builder cloth = Cloth.builder(chain(joints));
            for (int joint = 0; joint < joints; joint += 2) {
                cloth.strand(Fabric.SILK, joint, joint + 1);
            }
        });
    }

    @Test
    void aMorphsPrefixesGrowInProportion() {
        assertInProportion(
                500,
                prefixes -> assertThat(Capture.shape("x.".repeat(prefixes) + "vrc.v_aa"))
                        .contains("viseme_aa"));
    }

    @Test
    void everyTableHasALimit() {
        MoveSet set =
                MoveSet.builder("one").row(Row.builder("idle", "idle").build()).build();
        assertLimit(1024, Descriptor.EMPTY, (all, name) -> all.with(name, 0));
        assertLimit(1024, Chooser.<String>empty(), (all, name) -> all.with(name, Chooser.ANY, null, name));
        assertLimit(1024, Moods.NONE, (all, name) -> all.with(name, Emotion.JOY, 1));
        assertLimit(1024, TableSelector.of(set), (all, name) -> all.with(List.of(), 1, "idle"));
        assertLimit(1024, ClipMotion.once(STILL), (all, name) -> all.event(name, 0));
        assertLimit(
                4096, StateMachine.builder(Descriptor.EMPTY), (all, name) -> all.state(name, ClipMotion.once(STILL)));
        assertLimit(
                65_536,
                StateMachine.builder(Descriptor.EMPTY),
                (all, name) -> all.transition(name, name, Condition.FINISHED, 0));
    }

    @Test
    void databasesHaveALimit() {
        Databases all = Databases.of(database("first"));
        for (int more = 1; more < 256; more++) {
            all = all.with(database("number " + more), Databases.ANY, Databases.ANY);
        }
        Databases full = all;

        assertRefusedAtOnce("at most 256 databases", () -> full.with(database("last"), Databases.ANY, Databases.ANY));
    }

    @Test
    void tracksAndCapturedFramesHaveALimit() {
        var track = new Track(0, Track.Channel.SCALE, Track.Interpolation.STEP, new float[1], new float[3]);
        Map<String, float[]> curves = Map.of("jawOpen", new float[72_002]);
        var consent = new Consent("The performer", LocalDate.of(2025, 3, 14), "In tests");

        assertRefusedAtOnce(
                "at most 16384 tracks", () -> new KeyedAnimation(RIG.skeleton(), Collections.nCopies(16_385, track)));
        assertRefusedAtOnce("at most 72001 frames", () -> Capture.of(curves, 300, consent));
    }

    @Test
    void aClipOfTinyFramesCountsWhatEachArrayCosts() {
        assertRefusedAtOnce("64 MB", () -> Clip.bake(new Lasting(chain(1), 27_000)));
    }

    @Test
    void aPassageThatIsTooLongForOneClipIsRefusedBeforeItIsSampled() {
        assertRefusedAtOnce(
                "a clip for this skeleton lasts at most 521 s",
                () -> Database.builder("long", RIG).add(new Passage("long", new Lasting(RIG.skeleton(), 530))));
    }

    @Test
    void aDatabaseCountsMorphWeights() {
        Skeleton base = RIG.skeleton();
        Skeleton.Builder faced = Skeleton.builder();
        for (int joint = 0; joint < base.jointCount(); joint++) {
            faced.add(
                    base.names().get(joint), base.parent(joint), base.newPose().translation(joint, new Vector3f()));
        }
        Collections.nCopies(4096, "morph").forEach(name -> faced.addMorph(name, 0));
        Rig rig = Rig.of(faced.build());

        assertRefusedAtOnce(
                "at most 7244 frames",
                () -> Database.builder("long", rig).add(new Passage("long", new Lasting(rig.skeleton(), 250))));
    }

    @Test
    void aMoveSetDropsTheRowsThatWouldTakeItPast128Megabytes() {
        MoveSet.Builder set = MoveSet.builder("long");
        List.of("500", "501", "502", "1")
                .forEach(seconds -> set.row(Row.builder(seconds, seconds).build()));

        BakedMoveSet baked =
                set.build().bake(RIG.skeleton(), row -> new Lasting(RIG.skeleton(), Float.parseFloat(row.clip())));

        assertThat(baked.set().rows()).map(Row::name).containsExactly("500", "501", "1");
        assertThat(baked.dropped()).singleElement().asString().contains("128 MB");
    }

    @Test
    void noMotionAdvancesByATimeThatIsNegativeOrNotFinite() {
        StateMachine machine = StateMachine.builder(Descriptor.EMPTY)
                .state("only", ClipMotion.once(STILL))
                .build();
        for (float seconds : new float[] {-1, Float.NaN, Float.POSITIVE_INFINITY}) {
            assertThat(List.of(machine, ClipMotion.loop(STILL)))
                    .allSatisfy(motion -> assertThatThrownBy(
                                    () -> motion.advance(seconds, Descriptor.EMPTY.newParameters(), Signals.NONE))
                            .hasMessageStartingWith("a motion cannot advance by"));
        }
    }

    private static Database database(String name) {
        return Database.builder(name, RIG).add(new Passage("rest", STILL)).build();
    }

    private static Skeleton chain(int joints) {
        Skeleton.Builder chain = Skeleton.builder();
        for (int joint = 0; joint < joints; joint++) {
            chain.add("link " + joint, joint - 1, new Vector3f(0, -0.01f, 0));
        }
        return chain.build();
    }

    private static <T> void assertLimit(int most, T empty, BiFunction<T, String, T> plus) {
        T table = empty;
        for (int row = 0; row < most; row++) {
            table = plus.apply(table, "row " + row);
        }
        T full = table;
        assertRefusedAtOnce("at most " + most, () -> plus.apply(full, "one more"));
    }

    private static void assertRefusedAtOnce(String message, Supplier<?> step) {
        Runnable refusal = () -> assertThatThrownBy(step::get)
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
        refusal.run();
        assertThat(bytes(refusal)).isLessThan(MEGABYTE);
    }

    private static void assertInProportion(int usual, IntConsumer work) {
        work.accept(usual);
        long few = bytes(() -> work.accept(usual));
        assertThat(bytes(() -> work.accept(10 * usual))).isLessThan(13 * few);
    }

    private static long bytes(Runnable work) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
