package dev.kumite.content.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kumite.content.Manual;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameImportTest {
    private static final String HEADINGS =
            "Move,Input,Startup,Active,Recovery,Damage,Hitstun,Blockstun,On hit,On block\n";
    private static final String JAB = "Jab,5LP,4,3,8,1300,14,9,4,-1\n";

    @TempDir
    Path folder;

    private FrameImport table(String text) {
        TextFiles.write(folder.resolve("Mara.csv"), text);
        return FrameImport.of(folder.resolve("Mara.csv"));
    }

    private ImportReport report(String text) {
        return table(text).writeTo(folder);
    }

    private String generated(String text) {
        assertThat(report(text).skipped()).isEmpty();
        return TextFiles.read(folder.resolve("mara.imported.yaml"));
    }

    @Test
    void tableInTheManualPlaysAsItSays() throws IOException {
        ImportReport report =
                report(Manual.samples("importing-frame-data.md", "csv").get(0));
        var mara = new Sparring(report.file());

        assertThat(report.imported()).isEqualTo(6);
        assertThat(mara.hit("5LP").advantage()).isEqualTo(4);
        assertThat(mara.hit("5MP").advantage()).isEqualTo(5);
        assertThat(mara.hit("5MP 5*8 5MP").moves()).containsExactly("Elbow", "Elbow Chaser");
        assertThat(mara.blocked("5MP 5*8 5MP").contacts()).hasSize(3);
        assertThat(mara.blocked("5MP 5*8 5MP").advantage()).isEqualTo(-8);
        assertThat(mara.hit("8 5*28 5HK").damage()).isEqualTo(800);
        assertThat(mara.blocked("1*60 6LP").advantage()).isEqualTo(-4);
        assertThat(mara.hit("4 6LP").moves()).containsExactly("Jab");
        assertThat(mara.blocked("6 2 4 8LP").damage()).isEqualTo(2400);
        assertThat(report.notes()).extracting(note -> note.location().line()).containsExactly(5, 6, 7);
    }

    @Test
    void advantageBeatsStunAndTheRowIsReported() {
        ImportReport report = report(HEADINGS + JAB + "Poke,5MP,6,3,10,500,20,12,2,0\n");

        assertThat(report.conflicts())
                .singleElement()
                .asString()
                .endsWith("Mara.csv:3: \"Poke\": Hitstun 20 implies +8, but On hit is +2, which wins");
        assertThat(new Sparring(report.file()).hit("5MP").advantage()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A,5XP,4,3,8,300           | XP
            A,,4,3,8,300              | Input is empty
            A,5MP,soon,3,8,300        | Startup is "soon"
            A,5MP,4.5,3,8,300         | Startup is "4.5"
            A,5MP,9999,3,8,300        | startup must be from 1
            A,5MP,4,0,8,300           | at least 1 tick
            A,5MP,4,,8,300            | Active is empty
            A,5MP,4,3,,300            | Recovery is empty
            A,5MP,4,3,8,              | Damage is empty
            A,5MP,4,3,8,12.5          | Damage is "12.5"
            A,5MP,4,3,8,300,,,0,-40   | On block is -40
            A,5MP,4,3,8,1,200,9,9,0,0 | more cells than
            A,LP (hold),4,3,8,300     | line 3 already takes its input
            A,5HP > HP,4,3,8,300      | it follows 5HP
            """)
    void unusableRowIsReportedByLine(String row, String reason) {
        ImportReport report = report("Title\n" + HEADINGS + JAB + "\n\"Two\nlines\",5HK,9,3,9,9\n" + row);

        assertThat(report.imported()).isEqualTo(2);
        assertThat(report.skipped())
                .extracting(
                        problem -> problem.location().line(),
                        problem -> problem.message().contains(reason))
                .containsExactly(tuple(7, true));
    }

    static Stream<String> sameTableSavedOtherwise() {
        String table = HEADINGS + JAB;
        return Stream.of(
                "\uFEFFsep=;\r\n\"Mara\r\n\r\n"
                        + table.replace(',', ';')
                                .replace("\n", ";\r\n;;;\r\n")
                                .replace(";4;", ";4,0;")
                                .replace("1300", "1.300"),
                table.replace(",", "\t")
                        .replace("1300", "1,300")
                        .replace("-1", "\u22121")
                        .replace("Startup", "START-UP (frames)"),
                table.replace(",", " , ")
                                .replace("-1", "(1)")
                                .replace(" 8 ", " 8f ")
                                .replace("5LP", "5lp")
                                .replace("1300", "1.3E+03")
                        + HEADINGS,
                "Notes|On Block|on_hit|Dmg|Recovery|Active|Startup|Command|Name\n-|-|-|-|-|-|-|-|-\nx|-1|+4|1 300|8|3|\uFF14|st.LP|Jab");
    }

    @ParameterizedTest
    @MethodSource("sameTableSavedOtherwise")
    void readsTablesAsPeopleSaveThem(String text) {
        assertThat(generated(text)).isEqualTo(generated(HEADINGS + JAB));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"null", "a: b, {c}", "# 1", "*star", "Say \"hi\" \\", "波動 №8", "- x", "<<", "throw", "dash"})
    void movesKeepAnyName(String name) {
        ImportReport report = report(HEADINGS + JAB.replace("Jab", '"' + name.replace("\"", "\"\"") + '"'));

        assertThat(new Sparring(report.file()).hit("5LP").contacts())
                .singleElement()
                .extracting(Event::name)
                .isEqualTo(name);
    }

    @Test
    void accentsAreTheSameComposedOrNot() {
        assertThat(generated(HEADINGS + JAB.replace("Jab", "Ja\u0301b"))).contains("  J\u00E1b:");
    }

    @Test
    void tableThatCannotBeUsedWritesNothing() {
        assertThatThrownBy(() -> report("")).hasMessageContaining("the file is empty");
        assertThatThrownBy(() -> report(HEADINGS)).hasMessageContaining("no row");
        assertThatThrownBy(() -> report(HEADINGS.replace("Active", "Live") + JAB))
                .hasMessageContaining("no column headed \"Active\"");
        assertThatThrownBy(() -> report(HEADINGS + "\"" + JAB)).hasMessageContaining("Mara.csv:2: a quote opens");
        assertThat(folder).isDirectoryNotContaining("glob:**.yaml");
    }

    @Test
    void usersFileSurvivesImportingAgain() throws IOException {
        Path own = report(HEADINGS + JAB).file();
        Files.writeString(own, Files.readString(own) + "moves: {Jab: {hit: {damage: 77}}}\n");

        table(HEADINGS + JAB.replace("5LP,4", "5LP,6")).overwrite(true).writeTo(folder);

        assertThat(new Sparring(folder).hit("5LP").contacts())
                .extracting(Event::tick, Event::amount)
                .containsExactly(tuple(5, 77));
    }

    @Test
    void editedOrUnrelatedFilesAreNotOverwritten() throws IOException {
        String edited = generated(HEADINGS + JAB).replace("1300", "1");
        Path file = Files.writeString(folder.resolve("mara.imported.yaml"), edited);
        Files.writeString(folder.resolve("other.yaml"), "mine");

        assertThatThrownBy(() -> report(HEADINGS + JAB)).hasMessageContaining("--force");
        assertThatThrownBy(() -> table(HEADINGS + JAB).name("Other").writeTo(folder))
                .hasMessageContaining("does not extend");
        assertThat(file).hasContent(edited);
        assertThat(folder.resolve("other.yaml")).hasContent("mine");
    }
}
