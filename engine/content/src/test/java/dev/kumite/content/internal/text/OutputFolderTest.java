package dev.kumite.content.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    Path root;

    private static void write(Path folder, boolean overwrite, String... names) {
        try (var out = OutputFolder.stage(folder)) {
            for (String name : names) {
                out.write(name, "new");
            }
            out.commit(overwrite);
        }
    }

    @Test
    void makesItsFoldersAndLeavesNothingElse() {
        write(root.resolve("a/b"), false, "one", "inner/two");

        assertThat(root.resolve("a/b/inner/two")).hasContent("new");
        assertThat(root.toFile().list()).containsExactly("a");
    }

    @Test
    void nothingAppearsWithoutACommit() {
        try (var out = OutputFolder.stage(root.resolve("a"))) {
            out.write("one", "new");
            assertThat(out.staged("one")).hasContent("new");
        }

        assertThat(root).isEmptyDirectory();
    }

    @Test
    void replacesOnlyWhenForced() throws IOException {
        Files.writeString(root.resolve("two"), "mine");

        assertThatThrownBy(() -> write(root, false, "one", "two")).hasMessageContaining("--force");
        assertThat(root.toFile().list()).containsExactly("two");
        assertThat(root.resolve("two")).hasContent("mine");

        write(root, true, "one", "two");
        assertThat(root.resolve("two")).hasContent("new");
    }

    @Test
    void aFailureHalfWayPutsEverythingBack() throws IOException {
        Files.writeString(root.resolve("one"), "mine");
        Files.writeString(root.resolve("blocked"), "a file");

        assertThatThrownBy(() -> write(root, true, "one", "inner/two", "blocked/three"))
                .hasMessageContaining("is a file, not a folder");

        assertThat(root.toFile().list()).containsExactlyInAnyOrder("one", "blocked");
        assertThat(root.resolve("one")).hasContent("mine");
    }
}
