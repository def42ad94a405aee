package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.content.Library;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import dev.kumite.view.internal.prop.PropKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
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
import org.junit.jupiter.params.provider.ValueSource;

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
                "prop-a | tree at=1 AT=2 | is given twice",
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Sky | #102030 | sky | 102030",
                "PROP-a | Tree AT = 30 , 5  vary=.5 size=+300 | prop-a | tree at=30,5 vary=0.5 size=300",
                "weatherColour | f00 | weather-colour | f00",
                "weather_color | f00 | weather-colour | f00"
            })
    void aHintIsReadAsPeopleSpellIt(String name, String text, String usualName, String usualText) {
        Scenery written = scenery(Map.of("weather", "snow", name, text));
        Scenery usual = scenery(Map.of("weather", "snow", usualName, usualText));

        assertThat(problems(stage(Map.of(name, text)))).isEmpty();
        assertThat(written.sky()).isEqualTo(usual.sky());
        assertThat(written.backdrop().toArray()).isEqualTo(usual.backdrop().toArray());
        assertThat(written.veils().toArray()).isEqualTo(usual.veils().toArray());
    }

    @Test
    void aHintThatIsSpeltTwoWaysIsReported() {
        assertThat(problems(stage(Map.of("sky", "123", "SKY", "456"))))
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("is given twice"));
    }

    @Test
    void onlyTheNearestLampsLightAnything() {
        var look = new LinkedHashMap<String, String>();
        for (int row = 0; row < 5; row++) {
            look.put("prop-" + row, "spotlight at=0," + 10 * row + " size=10,10 every=50");
        }
        float[] before = scenery(look).floor().toArray();
        Map<String, String> far = Map.of("prop-far", "spotlight at=0,4000 size=10,20000");
        look.putAll(far);

        assertThat(scenery(far).floor().toArray())
                .isNotEqualTo(scenery(Map.of()).floor().toArray());
        assertThat(scenery(look).floor().toArray()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, -100, Float.NaN, Float.POSITIVE_INFINITY, 20_001})
    void aFieldOfAnImpossibleSizeIsRefused(float side) {
        assertThatThrownBy(() -> Scenery.field(side, 400, Map.of()))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("from 1 to 20000");
        assertThatThrownBy(() -> Scenery.field(400, side, Map.of())).isInstanceOf(ProblemException.class);
    }

    @Test
    void aHintOfAFieldIsNoLongerThanOneOfAStage() {
        assertThat(Scenery.field(400, 400, Map.of("sky", " ".repeat(997) + "123"))
                        .sky())
                .isEqualTo(0x112233);
        assertThatThrownBy(() -> Scenery.field(400, 400, Map.of("prop-a", "pine" + " ".repeat(993) + "pair")))
                .hasMessageContainingAll("prop-a", "the limit is 1000");
    }
}
