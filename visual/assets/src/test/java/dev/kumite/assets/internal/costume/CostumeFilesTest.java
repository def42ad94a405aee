package dev.kumite.assets.internal.costume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.view.internal.body.Costume;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CostumeFilesTest {
    private static final Path PAGE = Path.of("../../docs/costumes.md");

    @TempDir
    Path folder;

    private Costume read(String text) throws IOException {
        return CostumeFiles.read(AssetPath.of(Files.writeString(folder.resolve("a.costume"), text)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"asha", "bram", "oso", "ren"})
    void aBundledCostumeIsWithinItsBudgetAndHasAnAlternative(String name) {
        Costume costume = CostumeFiles.read(
                AssetPath.bundled(getClass().getClassLoader(), "kumite/fighters/" + name + ".costume"));
        Model model = costume.model(0);

        assertThat(model.meshes().stream()
                        .mapToInt(mesh -> mesh.triangles().remaining() / 3)
                        .sum())
                .isLessThan(8000);
        assertThat(costume.model(1).meshes().get(0).get(Mesh.Attribute.COLOUR))
                .isNotEqualTo(model.meshes().get(0).get(Mesh.Attribute.COLOUR));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            body: femal                                | 2:7  | did you mean "female"?
            build: {muscle: 900}                       | 2:17 | muscle must be from 0 to 200
            colours: {top: red}                        | 2:   | "red" is not a colour
            face: {lips: rouge}                        | 2:14 | unknown colour "rouge"
            alternative: {skn: fff}                    | 2:   | did you mean "skin"?
            parts: [{part: sleves}]                    | 2:16 | did you mean "sleeves"?
            parts: [{colour: hair}]                    | 2:9  | needs "part"
            parts: [{part: top, colour: hare}]         | 2:29 | unknown colour "hare"
            parts: [{part: top, trim: gold}]           | 2:27 | unknown colour "gold"
            parts: [{part: beard, flare: 2}]           | 2:30 | has no flare; it takes colour, length
            parts: [{part: fringe, length: 60}]        | 2:32 | length must be from 4 to 16, not 60
            parts: [{part: sleeves, from: 50, to: 40}] | 2:39 | to must be at least 2 more than from
            """)
    void aMistakeIsReportedWhereItStands(String line, String place, String message) {
        assertThatThrownBy(() -> read("version: 1\n" + line))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll("a.costume:" + place, message);
    }

    @Test
    void anUnknownVersionOrTooManyPartsAreRefused() {
        assertThatThrownBy(() -> read("body: base")).hasMessageContaining("needs \"version\"");
        assertThatThrownBy(() -> read("version: 2")).hasMessageContaining("a.costume:1:10");
        assertThatThrownBy(() -> read("version: 1\nparts:\n" + "- {part: hair}\n".repeat(Costume.MAX_PARTS + 1)))
                .hasMessageContaining("the limit is " + Costume.MAX_PARTS);
    }

    @Test
    void mistakesAreReportedTogetherAndOnlyOnce() {
        assertThatThrownBy(() -> read("""
                        version: 1
                        colours: {top: reddish}
                        parts: [{part: top, colour: top}, {part: hair, open: 2}]
                        """))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problems()).hasSize(2));
    }

    @Test
    void theManualsSampleLoads() throws IOException {
        String page = Files.readString(PAGE);
        int start = page.indexOf("version: 1");

        Costume sample = read(page.substring(start, page.indexOf("```", start)));

        assertThat(sample.body()).isEqualTo(BodyType.FEMALE);
        assertThat(sample.model(0).meshes()).extracting(Mesh::name).contains("sash", "headband");
    }

    @Test
    void theManualNamesEveryKeyAndChoice() throws IOException {
        assertThat(Files.readString(PAGE))
                .contains(words(Costume.SHAPE).map(word -> "`" + word + "`").toList());
    }

    private static Stream<String> words(Shape<?> shape) {
        return shape.keys().stream().flatMap(key -> {
            boolean nests = key.kind() == Key.Kind.CHILD || key.kind() == Key.Kind.ITEMS;
            return Stream.concat(Stream.of(key.name()), nests ? words(key.inner()) : key.choices().stream());
        });
    }
}
