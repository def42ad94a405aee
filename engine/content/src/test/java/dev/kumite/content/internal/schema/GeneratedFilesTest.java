package dev.kumite.content.internal.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.kumite.content.Manual;
import dev.kumite.content.internal.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedFilesTest {
    static final String COMMAND = "mvn -q -Dquick -pl engine/content -am test -Dtest=GeneratedFilesTest"
            + " -Dsurefire.failIfNoSpecifiedTests=false -Dkumite.regenerate";

    @ParameterizedTest
    @EnumSource
    void committedSchemaAndReferencePageAreUpToDate(ContentKind kind) throws IOException {
        assertCurrent("schemas/" + Schemas.fileName(kind), Schemas.of(kind));
        assertCurrent("docs/reference/" + kind.word() + ".md", ReferencePage.of(kind));
    }

    @ParameterizedTest
    @EnumSource
    void noTwoShapesShareAName(ContentKind kind) {
        assertThat(Shapes.within(kind.shape())).extracting(Shapes::id).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void bundledFilesSuitTheirSchema(ContentKind kind) throws IOException {
        try (Stream<Path> files =
                Files.list(Manual.ROOT.resolve("app/roster/src/main/resources/kumite/" + kind.folder()))) {
            assertThat(files.filter(file -> file.toString().endsWith(".yaml")))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(faults(kind, TextFiles.read(file))).isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{name: A}",
                "{kumite: 2}",
                "{kumite: 1, kind: stage}",
                "{kumite: 1, helth: 5}",
                "{kumite: 1, health: [1, 2]}",
                "{kumite: 1, moves: {jab: {startup: 0}}}",
                "{kumite: 1, moves: {jab: {hit: {knockdown: firm}}}}",
                "{kumite: 1, moves: {jab: {hit: {box: {x: 1}}}}}"
            })
    void badFighterDoesNotSuitTheSchema(String yaml) {
        assertThat(faults(ContentKind.FIGHTER, yaml)).isNotEmpty();
    }

    @Test
    void newFighterSuitsTheSchemaThatItPointsTo(@TempDir Path folder) {
        String text = TextFiles.read(NewFighter.create("Mara", folder, false));

        assertThat(text).startsWith("# yaml-language-server: $schema=fighter.schema.json\n");
        assertThat(folder.resolve("fighter.schema.json")).hasContent(Schemas.of(ContentKind.FIGHTER));
        assertThat(faults(ContentKind.FIGHTER, text)).isEmpty();
    }

    private static List<?> faults(ContentKind kind, String yaml) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Schemas.of(kind), InputFormat.JSON)
                .validate(yaml, InputFormat.YAML);
    }

    private static void assertCurrent(String name, String text) throws IOException {
        Path file = Manual.ROOT.resolve(name);
        if (Boolean.getBoolean("kumite.regenerate")) {
            TextFiles.write(file, text);
        }
        assertThat(Files.exists(file) && Files.readString(file).equals(text))
                .withFailMessage("%s is stale. Run: %s", name, COMMAND)
                .isTrue();
    }
}
