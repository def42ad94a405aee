package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kumite.content.frames.FrameImport;
import dev.kumite.content.frames.ImportReport;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.text.YamlText;
import dev.kumite.core.Snapshot;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Work grows in step with the input, and input past a limit is refused, within this module's heap of 256 MB. */
class LimitsTest {
    private static final String HEADER = "kumite: 1\nname: A\nextends: human\n";
    private static final String TABLE = "Move,Input,Startup,Active,Recovery,Damage\nJab,5LP,4,3,8,300\n";
    private static final long MB = 1 << 20;

    private final Library library = Library.bundled();
    private final Rules rules = library.defaultRules();

    @TempDir
    Path folder;

    private Path write(String name, String text) {
        TextFiles.write(folder.resolve(name), text);
        return folder.resolve(name);
    }

    private void load(String body) {
        library.fighter(write("a.yaml", HEADER + body).toString(), rules);
    }

    private List<String> problemsOf(String body) {
        return catchThrowableOfType(ProblemException.class, () -> load(body)).problems().stream()
                .map(Problem::message)
                .toList();
    }

    private ImportReport importTable(String text) {
        return FrameImport.of(write("a.csv", text)).writeTo(folder);
    }

    private static String numbered(int count, String pattern) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("%d", "" + i))
                .collect(Collectors.joining());
    }

    private static void assertGrowsInStep(int usual, IntConsumer work) {
        assertThat(Allocation.of(() -> work.accept(10 * usual)))
                .isLessThan(12 * Allocation.of(() -> work.accept(usual)));
    }

    @Test
    void aLongLineIsReadInStepWithItsLength() {
        assertGrowsInStep(200_000, length -> load("# " + "x".repeat(length)));
    }

    @Test
    void aLongCommentIsWrittenInStepWithItsLength() {
        assertGrowsInStep(10_000, words -> YamlText.comment("word ".repeat(words)));
    }

    @Test
    void eachUseOfAnAliasCountsItsCharacters() {
        String text = "a: &a \"" + "x".repeat(1_000_000) + " \"\nmoves: {m: {tags: [" + "*a,".repeat(100_000) + "]}}";

        assertThat(problemsOf(text)).singleElement().asString().contains("over 8000000 characters");
    }

    @Test
    void aKeyOrAnAnchorCannotBeAsLongAsItsFile() {
        String name = "x".repeat(1_000_000);

        assertThat(problemsOf("a: &" + name + " 1\nb: *" + "y".repeat(60)))
                .containsExactly("this anchor has 1000000 characters; the limit is 1000");
        assertThat(problemsOf("? " + name + "\n: 1"))
                .containsExactly("this key has 1000000 characters; the limit is 1000");
    }

    @Test
    void theFilesOfAChainShareOneLimit() {
        String half = "moves: {m: {tags: [" + "a,".repeat(110_000) + "]}}";
        write("base.yaml", "kumite: 1\n" + half);
        Path file = write("top.yaml", "kumite: 1\nextends: base.yaml\n" + half);

        assertThatThrownBy(() -> library.fighter(file.toString(), rules)).hasMessageContaining("over 200000 values");
    }

    @Test
    void eachUseOfAMarkerFileCountsAndTheLimitIsReportedOnce() {
        String marker = "- {kind: hurt, from: 0.1, to: 0.2, box: {x: 1, y: 1, width: 5, height: 5}}\n";
        write("a.markers", "version: 1\nseconds: 1\nmarkers:\n" + marker.repeat(50));

        assertThat(problemsOf("moves:\n" + numbered(1000, "  m%d: {markers: a.markers}\n")))
                .singleElement()
                .asString()
                .contains("over 200000 values");
    }

    @Test
    void readingStopsAtTooManyProblems() {
        assertThat(problemsOf(numbered(200, "wrong%d: 1\n"))).hasSize(200).allMatch(text -> text.startsWith("unknown"));
        String many = numbered(90_000, "wrong%d: 1\n");
        assertThat(Allocation.of(() -> assertThat(problemsOf(many))
                        .hasSize(201)
                        .endsWith("there are more than 200 problems, so reading stopped here")))
                .isLessThan(400 * MB);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
    void aFolderWhoseLinksMultiplyIsRefused() throws IOException {
        for (int level = 0; level < 7; level++) {
            Path here = Files.createDirectories(folder.resolve("level" + level));
            Path next = Files.createDirectories(folder.resolve("level" + (level + 1)));
            for (int link = 0; link < 6; link++) {
                Files.createSymbolicLink(here.resolve("link" + link), next);
            }
        }

        assertThatThrownBy(() -> library.withFolder(folder.resolve("level0")))
                .hasMessageContaining("more than 100000 files and folders");
    }

    @Test
    void followUpsAreImportedInStepWithTheirNumber() {
        List<String> inputs = IntStream.rangeClosed(1, 6)
                .boxed()
                .flatMap(stick ->
                        List.of("LP", "MP", "HP", "LK", "MK", "HK").stream().map(button -> stick + button))
                .toList();
        List<String> rows = IntStream.range(0, 190)
                .mapToObj(i -> "M" + i + "," + (i < 6 ? "" : inputs.get(i % 6) + " > ") + inputs.get(i < 6 ? i : i / 6)
                        + ",4,3,8,300\n")
                .toList();

        assertGrowsInStep(
                19,
                count -> assertThat(importTable(TABLE + String.join("", rows.subList(0, count)))
                                .imported())
                        .isEqualTo(count + 1));
    }

    @Test
    void aTableHasNoMoreColumnsThanASpreadsheet() {
        String widest = TABLE.replace("\n", ",".repeat(16_384 - 6) + "\n");

        assertThat(importTable(widest).imported()).isEqualTo(1);
        assertThatThrownBy(() -> importTable(widest.replace("\n", ",\n")))
                .hasMessageContaining("more than 16384 columns");
    }

    @Test
    void blankLinesAreNotKept() {
        assertThat(Allocation.of(() -> assertThat(
                                importTable(TABLE + "\n".repeat(2_000_000)).imported())
                        .isEqualTo(1)))
                .isLessThan(400 * MB);
    }

    @Test
    void aCellOfNothingButAccentsIsTooLong() {
        String row = ",a" + "\u0301".repeat(40_000) + "\u0316".repeat(40_000) + ",4,3,8,300\n";

        assertThat(importTable(TABLE + row).skipped())
                .singleElement()
                .asString()
                .contains("longer than 200");
    }

    @Test
    void aSnapshotPastALimitIsRefusedInPlainWords() {
        assertThatThrownBy(() -> SnapshotJson.parse("[".repeat(100_000)))
                .hasMessageContaining("nested more than 32 deep");
        assertThat(catchThrowableOfType(
                                ProblemException.class,
                                () -> SnapshotJson.parse("{" + numbered(100_000, "\"k%d\":1,") + "\"version\":1}"))
                        .problems())
                .hasSizeLessThan(30);
    }

    @Test
    void aSnapshotThatCouldNotBeReadIsNotWritten() {
        var huge = new Snapshot(1, 1, 1, Map.of("cells", Collections.nCopies(300_000, 1_000_000)));

        assertThatThrownBy(() -> SnapshotJson.write(huge, folder.resolve("a.json")))
                .hasMessageContaining("limit of 2 MB");
        assertThat(folder).isEmptyDirectory();
    }
}
