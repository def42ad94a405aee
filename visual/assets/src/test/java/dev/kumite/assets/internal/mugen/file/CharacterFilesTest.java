package dev.kumite.assets.internal.mugen.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterFilesTest {
    private static final String STORY = "[SceneDef]\nspr = intro.sff";

    private final Problems warnings = new Problems();

    @TempDir
    Path folder;

    @Test
    void findsACharacterInAFolderItsParentOrByItsDef() throws IOException {
        write("pack/ox/intro.def", STORY);
        Path def = write("pack/ox/Ox.DEF", def("\".\\data\\x\\..\\OX.air\""));
        write("pack/ox/Data/ox.AIR", "moves");

        for (Path source : List.of(folder, def.getParent(), def)) {
            assertThat(anim(source)).isEqualTo("Data/ox.AIR: moves");
        }
        assertThat(warnings.list()).isEmpty();
    }

    @Test
    void findsACharacterNestedInAZip() throws IOException {
        Path zip = zip(
                UTF_8,
                "__MACOSX/ox/._ox.def",
                "\0\5",
                "ox/",
                "",
                "ox/ending.def",
                STORY,
                "ox/a.def",
                def("none"),
                "ox\\ox.def",
                def("chars/ox/data/ox.air"),
                "OX\\Data\\Ox.air",
                "moves",
                "ox/old/ox.def",
                def("none"));

        assertThat(anim(zip)).isEqualTo("Data/Ox.air: moves");
        assertThat(warnings.list())
                .extracting(Problem::toString)
                .containsExactly(
                        "ox.def: this is read, of the character's .def files (ox/a.def, ox/ox.def); name another to read that");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, 動き", "UTF-8, Zoë", "windows-31j, ソ表", "windows-31j, ｱﾆﾒ", "GBK, 动作", "IBM437, niño"})
    void readsEntryNamesInLegacyEncodings(String charset, String name) throws IOException {
        Path zip =
                zip(Charset.forName(charset), name + "/a.def", def(name + ".air"), name + "/" + name + ".air", "moves");

        assertThat(anim(zip)).isEqualTo(name + ".air: moves");
    }

    @Test
    void readsADef() {
        Def def = Def.read("ox.def", Binary.text("""
                [INFO]
                name = Ox
                displayname = ""
                localcoord = 640, 480
                pal.defaults = 3, 1, x, 3
                [files]
                st10 = c
                st2 = b
                st = a
                st3 =
                stcommon = d
                pal12 = f
                pal1 = e
                """), warnings);

        assertThat(List.of(def.name(), def.localWidth(), def.defaultPalettes()))
                .containsExactly("Ox", 640, List.of(3, 1));
        assertThat(def.stateFiles()).extracting(Entry::text).containsExactly("a", "b", "c");
        assertThat(def.paletteFiles().keySet()).containsExactly(1, 12);
    }

    @Test
    void aMissingFileIsNoError() throws IOException {
        assertThat(anim(write("ox.def", def("ox.def/none.air")))).isEqualTo("none");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../other.air", "a\\..\\..\\other.air", "/other.air", "C:\\other.air", "\\\\other.air"})
    void aNameOrEntryThatLeavesTheFolderIsRefused(String name) throws IOException {
        write("other.air", "not his");

        assertRefused(write("ox/ox.def", def(name)), "ox.def:2: ", "leaves the character's folder");
        assertRefused(
                zip(UTF_8, "ox/ox.def", def(name), "other.air", ""), "ox.def:2: ", "leaves the character's folder");
        assertRefused(zip(UTF_8, "ox.def", def("a"), name, ""), "ox.zip: the entry", "leaves the character's folder");
    }

    @Test
    void aLinkMayOnlyStayInTheFolder() throws IOException {
        write("other.air", "not his");
        Path own = write("ox/own.air", "his");
        try {
            Files.createSymbolicLink(folder.resolve("ox/in.air"), own);
            Files.createSymbolicLink(folder.resolve("ox/out.air"), folder.resolve("other.air"));
            Files.createSymbolicLink(folder.resolve("ox/up"), folder);
        } catch (IOException e) {
            abort("this system does not let a user make links");
        }

        assertThat(anim(write("ox/ox.def", def("in.air")))).isEqualTo("in.air: his");
        assertRefused(write("ox/ox.def", def("out.air")), "out.air: this is a link that leaves");
        assertRefused(write("ox/ox.def", def("up/other.air")), "up: this is a link that leaves");
    }

    @ParameterizedTest
    @CsvSource({"moves, 16", "ElecbyteSpr, 256"})
    void anOversizedFileIsRefused(String start, int megabytes) throws IOException {
        try (var file = new RandomAccessFile(write("big", start).toFile(), "rw")) {
            file.setLength(((long) megabytes << 20) + 1);
        }

        assertRefused(write("ox.def", def("big")), "big: the file is larger than the limit of " + megabytes + " MB");
    }

    @Test
    void aZipThatUnpacksToFarMoreThanItsSizeIsRefused() throws IOException {
        assertRefused(zip(UTF_8, "ox.def", def("a"), "a", " ".repeat(17 << 20)), "\"a\" unpacks to 17 MB");
    }

    @ParameterizedTest
    @CsvSource({
        "24, 10, does not have the 10 bytes",
        "24, 9000, does not have the 9000 bytes",
        "24, -2, more than the limit of 2 GB",
        "16, 0, does not match its checksum"
    })
    void aZipThatLiesAboutAnEntryIsRefused(int field, int value, String message) throws IOException {
        byte[] zip = Binary.zip(UTF_8, "ox.def", def("a"), "a", " ".repeat(5000));
        int entry = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");

        assertRefused(Files.write(folder.resolve("ox.zip"), Binary.patched(zip, entry + field, value)), message);
    }

    @Test
    void saysWhyThereIsNoOneCharacter() throws IOException {
        assertRefused(folder.resolve("none"), "there is no such file");
        assertRefused(write("intro.def", STORY), "not a character's .def");
        assertRefused(folder, "there is no character in it");
        assertRefused(write("ox.rar", ""), "unpack any other archive first");
        assertRefused(write("ox.zip", "PK"), "cut short, damaged or locked");
        assertRefused(zip(UTF_8, "a/a.def", def("a"), "b/b.def", def("b")), "several characters (a/a.def, b/b.def)");
    }

    private void assertRefused(Path source, String... messages) {
        assertThatThrownBy(() -> anim(source))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll(messages);
    }

    private String anim(Path source) {
        try (CharacterFiles files = CharacterFiles.open(source, warnings)) {
            return files.find(files.def().file("anim").orElseThrow())
                    .map(file -> file.name() + ": " + new String(file.bytes(), UTF_8))
                    .orElse("none");
        }
    }

    private static String def(String anim) {
        return "[Files]\nanim = " + anim;
    }

    private Path zip(Charset names, String... entries) throws IOException {
        return Files.write(folder.resolve("ox.zip"), Binary.zip(names, entries));
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
