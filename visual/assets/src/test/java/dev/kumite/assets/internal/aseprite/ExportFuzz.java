package dev.kumite.assets.internal.aseprite;

import static dev.kumite.assets.internal.aseprite.Drawing.BODY;
import static dev.kumite.assets.internal.aseprite.Drawing.CROUCHED;
import static dev.kumite.assets.internal.aseprite.Drawing.FIST;
import static dev.kumite.assets.internal.aseprite.Drawing.FOOT;
import static dev.kumite.assets.internal.aseprite.Drawing.NOTHING;
import static dev.kumite.assets.internal.aseprite.Drawing.key;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any JSON beside a sound sheet is refused with its place, or makes a fighter that loads. */
class ExportFuzz {
    @TempDir
    static Path folder;

    private static Drawing sample() {
        return Drawing.standing()
                .frame(80, CROUCHED)
                .tag("crouch")
                .jab("2MK", "direction", "pingpong", "repeat", "3", "data", "236P")
                .slice("push", key(0, BODY, 8, 50), key(2, CROUCHED))
                .slice("hurt", key(0, BODY), key(4, FOOT))
                .slice("hit2", key(4, FIST), key(5, NOTHING));
    }

    @BeforeAll
    static void drawTheSheet() {
        sample().export(folder);
    }

    static Stream<byte[]> seeds() {
        return Stream.of(sample(), sample().asArray().trimmed(1))
                .map(drawing -> drawing.json().getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10s") // A run that succeeds writes and loads a whole fighter.
    void isImportedOrRefused(byte[] bytes) throws IOException {
        Path json = Files.write(folder.resolve("pip.json"), bytes);
        try {
            assertThat(Imported.of(SpriteImport.of(json), folder).notes()).noneMatch(note -> note.startsWith("mend"));
        } catch (ProblemException refusal) {
            assertThat(refusal.problems())
                    .allMatch(problem -> problem.location().file().startsWith(folder.toString()))
                    .noneMatch(problem -> problem.message().startsWith("it makes no sound fighter"));
        }
    }
}
