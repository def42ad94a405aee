package dev.kumite.assets.internal.mugen.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kumite.assets.internal.mugen.file.Action.Blend;
import dev.kumite.assets.internal.mugen.file.Action.Box;
import dev.kumite.assets.internal.mugen.file.Action.Frame;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AirTest {
    private final Problems warnings = new Problems();

    @Test
    void boxesLastOneFrameUnlessTheyAreDefault() {
        List<Frame> frames = read("""
                [Begin Action 1]
                Clsn2Default: 1
                  Clsn2[0] = 10, 0, -10, -80
                1,0, 0,0, 3
                CLSN1 : 1
                  Clsn2[7] = 5, -60, 40, -50
                Clsn2: 0
                1,1, 0,0, 4
                1,2, 0,0, 5
                [Begin Action 2]
                1,0, 0,0, 3
                """).values().stream()
                .flatMap(action -> action.frames().stream())
                .toList();

        var body = List.of(new Box(-10, -80, 10, 0));
        assertThat(frames)
                .extracting(Frame::hitBoxes, Frame::hurtBoxes)
                .containsExactly(
                        tuple(List.of(), body),
                        tuple(List.of(new Box(5, -60, 40, -50)), List.of()),
                        tuple(List.of(), body),
                        tuple(List.of(), List.of()));
        assertThat(warnings.list()).isEmpty();
    }

    @Test
    void aFlipMirrorsTheOffsetAndNotTheBoxes() {
        Frame frame = read("[begin action 1]\nClsn1: 1\nClsn1[0] = 1,2,3,4\n7,8, 5,-6, 2, vH, , 1.5, .5, -90")
                .get(1)
                .frames()
                .get(0);

        assertThat(frame)
                .isEqualTo(new Frame(
                        new Id(7, 8),
                        -5,
                        6,
                        2,
                        true,
                        true,
                        Blend.OPAQUE,
                        1.5,
                        0.5,
                        -90,
                        List.of(new Box(1, 2, 3, 4)),
                        List.of(),
                        new Location("a.air", 4, 0)));
    }

    @ParameterizedTest
    @CsvSource({"A, 256, 256, false", "a1, 256, 128, false", "S, 256, 256, true", "AS64D999, 64, 256, false"})
    void readsBlends(String written, int source, int destination, boolean subtracts) {
        assertThat(read("[Begin Action 1]\n1,0,0,0,1,," + written)
                        .get(1)
                        .frames()
                        .get(0)
                        .blend())
                .isEqualTo(new Blend(source, destination, subtracts));
    }

    @Test
    void timesLoopsAndEmptyActions() {
        Map<Integer, Action> actions = read("""
                [Begin Action 1]
                [Begin Action 2]
                1,0, 0,0, 3
                1,1, 0,0, 0
                LoopStart
                1,2, 0,0, 4
                [Begin Action 3]
                1,0, 0,0, 3
                -1,0, 0,0, -1
                """);

        assertThat(actions.values())
                .extracting(Action::number, action -> action.frames().size(), Action::ticks, Action::loopStart)
                .containsExactly(tuple(1, 3, 7, 2), tuple(2, 3, 7, 2), tuple(3, 2, Action.ENDLESS, 0));
        assertThat(actions.get(2).startOf(2)).isEqualTo(3);
        assertThat(warnings.list()).isEmpty();
    }

    @Test
    void whatIsOddWarnsAndLoads() {
        Map<Integer, Action> actions = read("""
                1,0, 0,0, 9
                [Begin Action 1
                Clsn2: 2
                  Clsn2[0] = 1,2,3,4
                  Clsn2[1] = 1,2
                1,0, 0,0, -1
                punch here
                1,1, x,0, 2.5
                [Begin Action 1]
                1,0, 0,0, 9
                [Notes]
                1,0, 0,0, 9
                [Begin Action 4]
                """);

        assertThat(actions.values()).extracting(Action::number, Action::ticks).containsExactly(tuple(1, 2));
        assertThat(actions.get(1).frames().get(0).hurtBoxes()).hasSize(1);
        assertThat(warnings.list())
                .extracting(problem -> problem.location().line())
                .containsExactly(1, 2, 3, 5, 6, 7, 8, 9, 11, 12, 13);
    }

    @Test
    void borrowedFramesCountTowardTheLimit() {
        assertThatThrownBy(() -> read("[Begin Action 1]\n".repeat(1000) + "1,0,0,0,1\n".repeat(501)))
                .hasMessage("a.air: the actions have more than the limit of 500000 frames");
    }

    @Test
    void boxesPastTheLimitAreSkipped() {
        Action action = read("[Begin Action 1]\nClsn1: 129\n" + "Clsn1[0] = 1,2,3,4\n".repeat(129) + "1,0,0,0,1")
                .get(1);

        assertThat(action.frames().get(0).hitBoxes()).hasSize(128);
        assertThat(warnings.list()).singleElement().asString().contains("a.air:131", "at most 128 boxes");
    }

    @Test
    void aTickFindsItsFramePastThoseOfNoLength() {
        Action action = read("[Begin Action 1]\n1,0,0,0,0\n1,1,0,0,2\n1,2,0,0,0\n1,3,0,0,1\n1,4,0,0,-1")
                .get(1);

        assertThat(IntStream.range(0, 5).map(action::frameAt)).containsExactly(1, 1, 3, 4, 4);
    }

    private Map<Integer, Action> read(String text) {
        return Air.read("a.air", Binary.text(text), warnings);
    }
}
