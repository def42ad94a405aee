package dev.kumite.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.assets.internal.Loading;
import dev.kumite.content.Library;
import dev.kumite.core.problem.Location;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.spec.ShapeBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetPathTest {
    private static final ClassLoader LOADER = AssetPathTest.class.getClassLoader();

    @TempDir
    Path folder;

    @Test
    void aPathInABundledFighterLeadsToAnotherResource() {
        Library library = Library.bundled();
        Location look =
                library.fighter("asha", library.defaultRules()).definition().where(FighterDef.LOOK);

        AssetPath file = AssetPath.holding(look, LOADER).orElseThrow();

        assertThat(file.resolve("..\\index.yaml")).isEqualTo(AssetPath.bundled(LOADER, "kumite/index.yaml"));
        assertThat(file.resolve("../index.yaml").bytes()).isNotEmpty();
        assertThatThrownBy(file.resolve("none.glb")::bytes).hasMessageContainingAll("none.glb", "no such file");
        assertThat(AssetPath.holding(Location.NOWHERE, LOADER)).isEmpty();
    }

    @Test
    void yamlOfAnyShapeHasLocatedProblems() throws IOException {
        var keys = new ShapeBuilder<AssetPathTest>("hat");
        var shape = keys.shape();
        var brim = keys.size("brim").required().is("Its width.");
        AssetPath file = AssetPath.of(Files.writeString(folder.resolve("a.HAT"), "\uFEFFBrim: 2.5\r\n"));
        Files.writeString(folder.resolve("b.hat"), "brimm: 2");
        Files.writeString(folder.resolve("c.hat"), "{}");

        assertThat(file.extension()).isEqualTo("hat");
        assertThat(Loading.yaml(file, shape).fixed(brim)).isEqualTo(2500);
        assertThatThrownBy(() -> Loading.yaml(file.resolve("b.hat"), shape))
                .hasMessageContainingAll("b.hat:1:1", "\"brim\"?");
        assertThatThrownBy(() -> Loading.yaml(file.resolve("c.hat"), shape)).hasMessageContaining("brim");
        assertThatThrownBy(file.resolve(".")::bytes).hasMessageEndingWith("not a file");
    }
}
