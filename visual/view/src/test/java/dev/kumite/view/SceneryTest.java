package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import dev.kumite.view.internal.prop.PropKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SceneryTest {
    private static final Library LIBRARY = Library.bundled();
    private static final Path PAGE = Path.of("../../docs/stages.md");

    static List<String> stages() {
        return LIBRARY.stages();
    }

    private static Stage stage(Map<String, String> look) {
        return Stage.of(StageDef.BLANK.with(StageDef.NAME, "Test").with(StageDef.LOOK, look));
    }

    private static Scenery scenery(Map<String, String> look) {
        return new Scenery(Ground.of(stage(look), "line"), look);
    }

    private static List<Problem> problems(Stage stage) {
        var problems = new Problems();
        Scenery.check(stage, problems);
        return problems.list();
    }

    private static boolean crosses(float[] corners, Vector3f from, Vector3f to) {
        var points = new Vector3f[] {new Vector3f(), new Vector3f(), new Vector3f()};
        for (int at = 0; at < corners.length; ) {
            for (Vector3f point : points) {
                point.set(corners[at], corners[at + 1], corners[at + 2]);
                at += Triangles.FLOATS;
            }
            if (Intersectionf.testLineSegmentTriangle(from, to, points[0], points[1], points[2], 1e-3f)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether anything stands between a fighter at the centre and a place that the camera can reach. */
    private static boolean hidesTheFight(Ground ground, Scenery scenery) {
        float[] backdrop = scenery.backdrop().toArray();
        return IntStream.range(0, ground.orbits() ? 36 : 1)
                .mapToObj(i -> new Vector3f(0, 220, ground.clearing()).rotateY(Ease.radians(10 * i)))
                .anyMatch(eye -> crosses(backdrop, eye, new Vector3f(0, 60, 0)));
    }

    @ParameterizedTest
    @MethodSource("stages")
    void aBundledStageSuitsEveryMover(String name) {
        Stage stage = LIBRARY.stage(name);
        assertThat(problems(stage)).isEmpty();
        for (String mover : List.of("line", "ring", "cage", "street", "free")) {
            Ground ground = Ground.of(stage, mover);
            var scenery = new Scenery(ground, stage.look());
            float x = ground.halfWidth() - 5;

            assertThat(hidesTheFight(ground, scenery)).as(mover).isFalse();
            assertThat(crosses(scenery.floor().toArray(), new Vector3f(x, 1, 3), new Vector3f(x, -1, 3)))
                    .as(mover + " has a floor to its edge")
                    .isTrue();
            assertThat(scenery.floor().count() + scenery.backdrop().count())
                    .as(mover)
                    .isBetween(5000, 60_000);
        }
    }

    @Test
    void aPropInTheWayIsNoticed() {
        Stage stage = stage(Map.of("prop-box", "block at=0,-600 size=300"));
        Ground ground = Ground.of(stage, "ring");

        assertThat(hidesTheFight(ground, new Scenery(ground, stage.look()))).isTrue();
    }

    @ParameterizedTest
    @EnumSource(PropKind.class)
    void everyPropIsDocumentedAndBuildsAtAnySize(PropKind kind) throws IOException {
        Scenery bare = scenery(Map.of("prop-speck", "cloud size=1"));
        for (String size : List.of("", " size=10,10,10", " size=20000,10,20000", " size=10,20000,10")) {
            Scenery scenery = withProp(kind, size);

            assertFinite(scenery);
            assertThat(scenery.backdrop().count() + scenery.veils().count())
                    .isGreaterThan(bare.backdrop().count());
        }
        // At the least size a thin prop may have no triangle large enough to keep.
        for (String size : List.of(" size=1,1,1", " size=20000,1,20000", " size=1,20000,1")) {
            assertFinite(withProp(kind, size));
        }
        assertThat(Files.readString(PAGE)).contains("`" + kind.word() + "`");
    }

    private Scenery withProp(PropKind kind, String size) {
        return scenery(Map.of("prop-speck", "cloud size=1", "prop-it", kind.word() + " at=0,500" + size));
    }

    private static void assertFinite(Scenery scenery) {
        float[] numbers = scenery.backdrop().toDetailedArray();
        assertThat(IntStream.range(0, numbers.length).allMatch(i -> Float.isFinite(numbers[i])))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "prop-a | pagode at=0 | did you mean \"pagoda\"",
                "prop-a | tree szie=3 | unknown setting \"szie\"",
                "prop-a | tree at | needs = and a value",
                "prop-a | tree pair=no | takes no value",
                "prop-a | tree at=1,2,3,4 | too many numbers",
                "prop-a | tree every=0 | \"0\" is not a number from 50",
                "prop-a | tree size=NaN | \"NaN\" is not a number",
                "sky | blue | \"blue\" is not a colour",
                "paving | plank | did you mean \"planks\"",
                "haze | -1 | is not a number from 100"
            })
    void aWrongHintIsReportedAndShownAsItsDefault(String name, String text, String message) {
        Map<String, String> look = Map.of(name, text);

        assertThat(problems(stage(look)))
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains(name, message));
        assertThat(scenery(look).backdrop().toArray())
                .isEqualTo(scenery(Map.of()).backdrop().toArray());
    }

    @Test
    void tooManyPropsAreReportedAndLeftOut() {
        Map<String, String> look = Map.of("prop-forest", "tree at=0,20000 every=50");

        assertThat(problems(stage(look)))
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("more than 60000 faces"));
        assertThat(scenery(look).backdrop().count()).isLessThan(130_000);
    }

    @Test
    void theManualsStageLoadsAndAMistakeInItIsLocated(@TempDir Path folder) throws IOException {
        String yaml = Files.readString(PAGE).split("```yaml\n", -1)[1].split("```", -1)[0];
        Path good = Files.writeString(folder.resolve("good.yaml"), yaml);
        Path bad = Files.writeString(folder.resolve("bad.yaml"), yaml.replace(": gate", ": gaet"));
        long line = yaml.lines().takeWhile(text -> !text.contains(": gate")).count() + 1;

        assertThat(problems(LIBRARY.stage(good.toString()))).isEmpty();
        assertThat(problems(LIBRARY.stage(bad.toString())))
                .singleElement()
                .satisfies(problem -> assertThat(problem.location().line()).isEqualTo(line));
    }
}
