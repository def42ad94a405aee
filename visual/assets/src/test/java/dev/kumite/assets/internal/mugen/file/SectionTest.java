package dev.kumite.assets.internal.mugen.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kumite.assets.Damage;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Problems;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SectionTest {
    private final Problems warnings = new Problems();

    @ParameterizedTest
    @CsvSource({
        "UTF-8, 波動拳, ",
        "UTF-16, 波動拳, ",
        "x-UTF-16LE-BOM, 波動拳, ",
        "UTF-16LE, Zoë, ",
        "UTF-16BE, Zoë, ",
        "windows-31j, 波動拳, Shift-JIS",
        "windows-31j, ソニック表, Shift-JIS",
        "windows-31j, 弱ﾊﾟﾝﾁ, Shift-JIS",
        "windows-31j, Aボタン, Shift-JIS",
        "GBK, 升龙拳, GBK",
        "GBK, 旋风腿（轻）, GBK",
        "GBK, 轻拳, GBK",
        "GBK, 这是功夫男的常数和状态文件请先阅读说明, GBK",
        "x-windows-950, 這是功夫男的常數和狀態檔案, Big5",
        "x-windows-950, 功夫掌, Big5",
        "x-windows-949, 이것은 쿵푸맨의 상수와 상태 파일입니다, EUC-KR",
        "ISO-8859-1, Ação rápida, Windows-1252",
        "ISO-8859-1, ¡Patada pequeña!, Windows-1252",
        "windows-1252, Ox’s rush, Windows-1252"
    })
    void tellsTheEncoding(String charset, String name, @Nullable String guess) {
        byte[] bytes = ("[Command]\r\nname = \"" + name + "\"\r\n").getBytes(Charset.forName(charset));

        assertThat(Section.read("a.cmd", bytes, warnings).get(0).get("name").map(Entry::text))
                .contains(name);
        assertThat(warnings.list())
                .extracting(Problem::message)
                .isEqualTo(guess == null ? List.of() : List.of("the text is not UTF-8; it is read as " + guess));
    }

    @ParameterizedTest
    @ValueSource(strings = {"e9", "efbfbd efbfbd 82 83 84 85"})
    void aGarbledCommentLeavesUtf8AsItIs(String comment) {
        byte[] bytes = new Binary()
                .add(Binary.text("[A]\nname = 昇龍拳です ;"))
                .add(Binary.hex(comment))
                .bytes();

        assertThat(Section.read("a.cmd", bytes, warnings).get(0).get("name").map(Entry::text))
                .contains("昇龍拳です");
        assertThat(warnings.list()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r", "\r\n"})
    void ignoresSpacingCaseAndComments(String end) {
        List<Section> sections = read(String.join(
                end, "\uFEFF; hello", "\u3000[ StateDef\t 200 ] ; [x]", "", "\tVar( 1 )\u3000=\u00A02;3", "\u001A"));

        assertThat(sections).extracting(Section::kind, Section::argument).containsExactly(tuple("statedef", "200"));
        assertThat(sections.get(0).entries()).containsExactly(new Entry("var(1)", "2", new Location("a.cns", 4, 0)));
        assertThat(warnings.list()).isEmpty();
    }

    @Test
    void junkAndDuplicatesWarnWithTheirLines() {
        List<Section> sections = read("""
                made by me
                [State 1, no end
                type = HitDef
                TYPE = Null
                -------
                trigger1 = time = 1
                trigger1 = time < 9
                [State 1, no end]
                """);

        assertThat(sections).extracting(Section::title).containsExactly("State 1, no end", "State 1, no end");
        assertThat(sections.get(0).entries())
                .extracting(Entry::value)
                .containsExactly("HitDef", "time = 1", "time < 9");
        assertThat(warnings.list())
                .extracting(Problem::toString)
                .containsExactly(
                        "a.cns:1: \"made by me\" is skipped: it comes before the first [section]",
                        "a.cns:2: the header has no closing ]",
                        "a.cns:4: \"TYPE = Null\" is skipped: line 3 has set that key",
                        "a.cns:5: \"-------\" is skipped: it is not of the form key = value");
    }

    @Test
    void readsQuotesPartsAndNumbers() {
        List<Entry> entries = read("""
                [A]
                a = "x;y" ; "z"
                b = "open ; comment
                c = -.5f, ifelse(a = [1,2), 3, 4),, "5,6", 7.
                d = 99999999999999999999 ticks
                """).get(0).entries();

        assertThat(entries.subList(0, 2)).extracting(Entry::text).containsExactly("x;y", "open");
        assertThat(entries.get(2).parts()).containsExactly("-.5f", "ifelse(a = [1,2), 3, 4)", "", "\"5,6\"", "7.");
        assertThat(entries.get(2).decimal(0)).hasValue(-0.5);
        assertThat(entries.get(2).decimal(1)).isEmpty();
        assertThat(entries.get(2).decimal(4)).hasValue(7);
        assertThat(entries.get(3).integer()).hasValue(Integer.MAX_VALUE);
    }

    @Test
    void tooManyLinesAreRefused() {
        assertThatThrownBy(() -> read("\n".repeat(Line.MAX_LINES + 1))).hasMessageContaining("limit of 500000 lines");
    }

    @Test
    void aLineThatIsFarTooLongIsSkipped() {
        assertThat(read("[A]\na = " + "1".repeat(9996) + "\nb = " + "1".repeat(9997))
                        .get(0)
                        .entries())
                .extracting(Entry::key)
                .containsExactly("a");
        assertThat(warnings.list()).singleElement().asString().contains("a.cns:3", "limit of 10000 characters");
    }

    @Test
    void damagedTextLoads() {
        Damage.run(TextFilesFuzz.seeds(), 1500, new TextFilesFuzz()::loads);
    }

    private List<Section> read(String text) {
        return Section.read("a.cns", Binary.text(text), warnings);
    }
}
