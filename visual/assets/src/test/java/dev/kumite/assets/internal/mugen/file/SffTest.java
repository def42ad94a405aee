package dev.kumite.assets.internal.mugen.file;

import static dev.kumite.assets.internal.mugen.file.Binary.hex;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kumite.assets.Damage;
import dev.kumite.assets.internal.mugen.file.Binary.Version1;
import dev.kumite.assets.internal.mugen.file.Binary.Version2;
import dev.kumite.assets.internal.mugen.file.Sprite.Format;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packed bytes here are worked out from the formats' rules, so that no encoder can share a mistake with a decoder. */
class SffTest {
    private static final String COLOURS = "ff00ffff 10203080 405060ff";

    private final Problems warnings = new Problems();

    @ParameterizedTest
    @CsvSource({
        "RAW8, 0, 8, 00 41 c3, 00 41 c3",
        "RLE8, 2, 8, 05 43 07 41 45 80 c1 40 09 00, 05 07 07 07 45 80 c1 00",
        "RLE5, 3, 5, 02 02 25 1f 00 80 09 01 81 04 e1, 00 00 00 05 05 1f 09 04 04 01 01 01 01 01 01 01 01",
        // A short run, a long run, and then a short and a long copy, which overlap what they write.
        "LZ5, 4, 5, 0c 43 05 01 02 09 00 01 02, 03 03 05 05 05 05 05 05 05 05 05 03 05 05 05 05 05 05 05",
        // The fourth short copy goes back 00 00 01 10 + 1 = 7 pixels. A second control byte follows eight packets.
        "LZ5, 4, 5, 78 21 22 23 01 02 01 00 41 05 81 24 01 01 01, 01 02 03 01 02 02 02 02 03 03 01 04 01 04"
    })
    void unpacksEachIndexedFormat(Format format, int code, int depth, String packed, String pixels) {
        Sprite sprite = only(code, depth, hex(pixels).length, 1, hex(packed));

        assertThat(sprite.format()).isEqualTo(format);
        assertThat(sprite.indices()).isEqualTo(hex(pixels));
        assertThat(warnings.list()).isEmpty();
    }

    @Test
    void aLongCopyReachesBackPastAByte() {
        // 7, 9, then 263 zeros; the copy goes back 0x108 + 1 pixels.
        byte[] pixels = only(4, 5, 268, 1, hex("08 27 29 00 ff 40 08 00")).indices();

        assertThat(Arrays.copyOfRange(pixels, 264, 268)).containsExactly(0, 7, 9, 0);
    }

    @Test
    void aRunThatOvershootsIsCut() {
        assertThat(only(2, 8, 2, 1, hex("7f 01")).indices()).containsExactly(1, 1);
    }

    @Test
    void readsRawFullColour() {
        assertThat(only(0, 24, 1, 2, hex("102030 000000")).argb()).containsExactly(0xFF102030, 0xFF000000);
        Sprite clear = only(0, 32, 2, 1, hex("10203040 a0b0c0ff"));
        assertThat(clear.argb()).containsExactly(0x40102030, 0xFFA0B0C0);
        assertThat(clear.palette()).isEmpty();
        assertThat(clear.wearsCostume()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_INDEXED, BufferedImage.TYPE_BYTE_GRAY})
    void aPng8TakesItsColoursFromTheSpriteFile(int type) {
        var image = new BufferedImage(2, 2, type);
        image.getRaster().setSamples(0, 0, 2, 2, 0, new int[] {0, 1, 2, 200});

        Sprite sprite = only(10, 8, 2, 2, Binary.png(image));

        assertThat(sprite.indices()).containsExactly(0, 1, 2, 200);
        assertThat(sprite.argb()).containsExactly(0, 0x80102030, 0xFF405060, 0);
    }

    @ParameterizedTest
    @CsvSource({"11, 1, ff102030", "12, 2, 40102030", "10, 2, 40102030"})
    void readsFullColourPngsAtTheirOwnSize(int code, int type, String expected) {
        var image = new BufferedImage(1, 2, type);
        image.setRGB(0, 1, 0x40102030);

        Sprite sprite = only(code, 32, 9, 9, Binary.png(image));

        assertThat(List.of(sprite.width(), sprite.height())).containsExactly(1, 2);
        assertThat(sprite.argb()[1]).isEqualTo(Integer.parseUnsignedInt(expected, 16));
    }

    @Test
    void onlyVersion201HasTranslucentColours() {
        assertThat(colour(0, COLOURS)).isEqualTo(0xFF102030);
        assertThat(colour(1, COLOURS)).isEqualTo(0x80102030);
        assertThat(colour(1, "00000000 10203000")).isEqualTo(0xFF102030);
    }

    @Test
    void linksSharePixelsAndColoursButNotAxes() {
        Sff sff = read(new Version2()
                .palette(9000, 1, COLOURS, 0)
                .palette(1, 1, COLOURS, 0)
                .palette(1, 2, "", 1)
                .sprite(0, 8, 1, 1, hex("01"), 0)
                .sprite(2, 8, 2, 1, hex("42 02"), 1)
                .linked(1, 0)
                .linked(2, 1)
                .bytes(1));

        assertThat(sff.version()).isEqualTo("2.01");
        assertThat(sff.palettes().get(new Id(1, 2))).isEqualTo(sff.palettes().get(new Id(1, 1)));
        assertThat(sff.sprites().values())
                .extracting(Sprite::axisX, Sprite::axisY, Sprite::indices, Sprite::wearsCostume)
                .containsExactly(
                        tuple(0, -2, hex("01"), false),
                        tuple(1, -2, hex("0202"), true),
                        tuple(2, -2, hex("0202"), false),
                        tuple(3, -2, hex("0202"), true));
    }

    @Test
    void oddSpritesWarnAndTheRestLoad() {
        Sff sff = read(new Version2()
                .palette(1, 1, COLOURS, 0)
                .sprite(7, 8, 1, 1, hex("01"), 0)
                .sprite(0, 8, 1, 1, hex("02"), 5)
                .linked(9, 0)
                .linked(1, 0)
                .bytes(0));

        assertThat(sff.sprites()).containsOnlyKeys(new Id(1, 1), new Id(1, 3));
        assertThat(warnings.list())
                .extracting(Problem::toString)
                .containsExactly(
                        "a.sff: sprite 1,0 is skipped: its pixels are not in a known format (it says 7, with 8 bits)",
                        "a.sff: sprite 1,1 names a palette that is not there, and takes the first",
                        "a.sff: sprite 1,2 is skipped: it has no pixels, and is linked to no earlier sprite");
    }

    @Test
    void pcxRowsMayBePaddedAndRunsMayCrossThem() {
        byte[] pcx = Version1.pcx(3, 3, 4, "01 c1 c5 c4 02 03 04 c0 09 c3 06 00", 9);

        Sprite sprite = read(new Version1().add(7, pcx, pcx.length, 0, 0).bytes())
                .sprites()
                .get(new Id(7, 0));

        assertThat(sprite.indices()).isEqualTo(hex("01 c5 02  02 02 03  06 06 06"));
        assertThat(sprite.argb()[1]).isEqualTo(0xFF09C500);
        assertThat(List.of(sprite.axisX(), sprite.axisY())).containsExactly(7, -2);
    }

    @Test
    void version1SharesPalettesAsMugenDoes() {
        Sff sff = read(new Version1()
                .own(9000, 1)
                .own(9001, 2)
                .sharing(9002)
                .sharing(0)
                .linked(5, 1)
                .sharing(6)
                .own(6, 3)
                .bytes());

        assertThat(sff.sprites().values())
                .extracting(sprite -> sprite.id().group(), sprite -> sprite.argb()[1], Sprite::wearsCostume)
                .containsExactly(
                        tuple(9000, 0xFF010700, true),
                        tuple(9001, 0xFF020700, false),
                        tuple(9002, 0xFF020700, false),
                        tuple(0, 0xFF010700, true),
                        tuple(5, 0xFF020700, false),
                        tuple(6, 0xFF010700, true));
        assertThat(warnings.list())
                .extracting(Problem::message)
                .containsExactly("sprite 6,0 is there twice; the first is used");
    }

    @Test
    void version1SurvivesWrongLengthsAndCounts() {
        byte[] pcx = Version1.pcx(2, 1, 2, "00 07", 4);
        byte[] file = new Version1()
                .add(1, pcx, 1 << 30, 0, 1)
                .add(2, pcx, 5, 0, 0)
                .add(3, Arrays.copyOf(pcx, pcx.length + 9), pcx.length, 0, 0)
                .sharing(4)
                .endingInNull();

        assertThat(read(Binary.patched(file, 20, 6)).sprites().values())
                .hasSize(4)
                .allSatisfy(sprite -> assertThat(sprite.argb()).containsExactly(0, 0xFF040700));
        assertThat(warnings.list())
                .extracting(Problem::message)
                .containsExactly("the file announces 6 sprites and has 4");
    }

    static Stream<byte[]> wholeFiles() {
        byte[] bare = Version1.pcx(900, 1, 900, "01".repeat(900), -1);
        return Stream.of(
                        new Version1().own(0, 1).sharing(1).own(2, 2),
                        new Version1().own(0, 1).sharing(1),
                        new Version1().own(0, 1).linked(1, 0),
                        new Version1().own(0, 1).add(1, bare, bare.length, 0, 1))
                .flatMap(file -> Stream.of(file.bytes(), file.endingInNull()));
    }

    @ParameterizedTest
    @MethodSource("wholeFiles")
    void everyTruncationIsRefused(byte[] file) {
        read(file).sprites().values().forEach(Sprite::argb);
        for (int length = 0; length < file.length; length++) {
            assertRefused(Arrays.copyOf(file, length), "is cut short");
        }
    }

    @Test
    void everyTruncationOfVersion2IsRefused() {
        everyTruncationIsRefused(Version2.sampler());
    }

    @Test
    void whatIsTooLargeIsRefusedBeforeItIsUnpacked() {
        assertRefused(
                new Version2().sprite(2, 8, 65535, 65535, hex("00"), 0).bytes(0),
                "sprite 1,0 is 65535 by 65535 pixels; the limit is 16777216");
        byte[] pcx = Version1.pcx(5000, 5000, 5000, "00", 1);
        assertRefused(new Version1().add(1, pcx, pcx.length, 0, 0).bytes(), "is 5000 by 5000 pixels");
        byte[] png = Binary.patched(Binary.png(new BufferedImage(1, 1, 2)), 16, 0x7F);
        assertRefused(new Version2().sprite(12, 32, 1, 1, png, 0).bytes(1), "is 2130706432 by 1 pixels");
        assertRefused(Binary.patched(Version2.sampler(), 40, -1), "announces 4294967295 sprites; the limit is 65536");

        Version2 many = new Version2().sprite(2, 8, 4096, 4096, hex("00"), 0);
        IntStream.range(0, 200).forEach(i -> many.linked(0, 0));
        assertRefused(many.bytes(0), "sprite 1,119 takes the file past the limit");

        Version2 idle = new Version2().sprite(2, 8, 1, 1, hex("4000".repeat(1 << 20)), 0);
        IntStream.range(0, 4000).forEach(i -> idle.linked(0, 0));
        assertRefused(idle.bytes(0), "takes the file past the limit");
    }

    @Test
    void otherFilesAndCirclesAreRefused() {
        assertRefused(Binary.text("[Begin Action 0]"), "this is not a MUGEN sprite file");
        assertRefused(Binary.patched(Version2.sampler(), 12, 3 << 24), "is of version 3");
        assertRefused(Binary.patched(new Version1().own(0, 1).own(1, 1).bytes(), 32, 32), "runs in a circle");
    }

    @ParameterizedTest
    @CsvSource({"0, 01, cut short", "2, 42 01, cut short", "3, 00 01, cut short", "4, 01 01 00, before its first"})
    void damagedPixelsAreRefusedByName(int code, String packed, String message) {
        assertThatThrownBy(only(code, 8, 2, 2, hex(packed))::argb)
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll("a.sff: sprite 1,0 is", message);
    }

    @Test
    void anActFileListsItsColoursBackward() {
        byte[] act = new Binary()
                .u8(1, 2, 3)
                .padTo(762)
                .u8(4, 5, 6, 7, 8, 9)
                .padTo(772)
                .bytes();

        assertThat(Palette.readAct("a.act", act).argb())
                .startsWith(0, 0xFF040506)
                .endsWith(0xFF010203);
        assertThatThrownBy(() -> Palette.readAct("a.act", new byte[767]))
                .hasMessageStartingWith("a.act: the file is cut short");
    }

    private int colour(int minorVersion, String rgba) {
        return read(new Version2().palette(1, 1, rgba, 0).bytes(minorVersion))
                .palettes()
                .get(new Id(1, 1))
                .argb(1);
    }

    private Sprite only(int format, int depth, int width, int height, byte[] packed) {
        Version2 file = new Version2().palette(1, 1, COLOURS, 0).sprite(format, depth, width, height, packed, 0);
        return read(file.bytes(1)).sprites().get(new Id(1, 0));
    }

    private void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> read(file), "%d bytes", file.length)
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("a.sff: ")
                .hasMessageContaining(message);
    }

    private Sff read(byte[] file) {
        return Sff.read("a.sff", file, warnings);
    }

    @Test
    void aDamagedBinaryFileIsReadOrRefused() {
        Damage.run(BinaryFilesFuzz.seeds(), 3000, new BinaryFilesFuzz()::isReadOrRefused);
    }
}
