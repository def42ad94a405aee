package dev.kumite.assets.internal.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.assets.AssetPath;
import dev.kumite.assets.Damage;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.internal.look.Action;
import dev.kumite.view.internal.look.SpriteAnimation;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpriteFilesTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final String FILE = """
            version: 1
            scale: 2
            palettes:
              plain: {file: indexed.png}
              night: {colours: [000000, "#000080"]}
            sheets:
              body:
                file: indexed.png
                frames:
                  whole: {width: 4, height: 2}
                  green: {x: 2, y: 1, width: 1, height: 1, originX: -3, originY: 5}
            animations:
              stand: {frames: [whole]}
              other: {frames: [green]}
            """;

    @TempDir
    Path folder;

    /** Both sheets are clear but for a red pixel and a green one in the middle of the second row. */
    @BeforeEach
    void drawSheets() throws IOException {
        var model = new IndexColorModel(2, 3, new int[] {0, RED, GREEN}, 0, true, 0, 0);
        draw("indexed.png", new BufferedImage(4, 2, BufferedImage.TYPE_BYTE_BINARY, model));
        draw("true.png", new BufferedImage(4, 2, BufferedImage.TYPE_INT_ARGB));
    }

    private void draw(String name, BufferedImage image) throws IOException {
        image.setRGB(1, 1, 2, 1, new int[] {RED, GREEN}, 0, 2);
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    private SpriteLook read(String text, String palette, boolean twin) throws IOException {
        AssetPath file = AssetPath.of(Files.writeString(folder.resolve("own.sprites"), text));
        return SpriteFiles.read(file, palette, file.location(), twin);
    }

    private SpriteAnimation other(String written) throws IOException {
        return read(FILE.replace("{frames: [green]}", written), "", false)
                .animations()
                .get("other");
    }

    private int[] colours(String text, String palette, boolean twin) throws IOException {
        Sprite sprite = read(text, palette, twin).of(Action.STAND).after(0).sprite();
        return IntStream.range(0, sprite.width()).map(x -> sprite.argb(x, 0)).toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"indexed.png", "true.png"})
    void aPaletteReplacesItsColoursAndATwinWearsTheNext(String sheet) throws IOException {
        String text = FILE.replace("    file: indexed.png", "    file: " + sheet);

        assertThat(colours(text, "", false)).containsExactly(RED, GREEN);
        assertThat(colours(text, "", true)).containsExactly(0xff000080, GREEN);
        assertThat(colours(text, "night", false)).containsExactly(0xff000080, GREEN);
        assertThat(colours(text, "night", true)).containsExactly(RED, GREEN);
        assertThat(colours(text.replace("    frames:\n", "    recolour: false\n    frames:\n"), "night", false))
                .containsExactly(RED, GREEN);
    }

    @Test
    void aTwinPassesOverPalettesThatLookAlike() throws IOException {
        String alike = "  alike: {colours: [ffffff, f00808, 00ff00, ffffff]}\n";

        assertThat(colours(FILE.replace("  night:", alike + "  night:"), "", true))
                .containsExactly(0xff000080, GREEN);
        assertThat(colours(FILE.replaceFirst("  night.*\n", alike), "", true)).doesNotContain(RED, GREEN);
    }

    @Test
    void aTwinWithNoOtherPaletteIsTinted() throws IOException {
        assertThat(colours(FILE.replaceFirst("  night.*\n", ""), "", true))
                .hasSize(2)
                .doesNotContain(RED, GREEN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ticks: 1               |   6 | 10
            ahead: 1, up: -2       |   8 |  6
            flipX: true, ahead: 1  |  -4 | 10
            flipY: true            |   6 | -10
            scaleX: 2, scaleY: 0.5 |  12 |  5
            angle: 90              | -10 |  6
            """)
    void aFrameIsPlacedAboutItsOrigin(String keys, float x, float y) throws IOException {
        var placed = new PlacedSprite();
        placed.show(other("{frames: [{frame: green, " + keys + "}]}").after(0), 2, new Matrix4x3f(), 0);

        assertThat(placed.fromPixels().transformPosition(new Vector3f()).distance(x, y, 0))
                .isLessThan(0.001f);
    }

    @Test
    void anAnimationLoopsFromItsLoopPointOrHoldsItsLastFrame() throws IOException {
        String frames = "ticks: 2, frames: [whole, {frame: green, ticks: 1}, none]}";

        assertThat(widths(other("{" + frames))).containsExactly(2, 2, 1, 0, 0, 0, 0, 0, 0);
        assertThat(widths(other("{loop: 2, " + frames))).containsExactly(2, 2, 1, 0, 0, 1, 0, 0, 1);
    }

    private static int[] widths(SpriteAnimation animation) {
        return IntStream.range(0, 9)
                .mapToObj(tick -> animation.after(tick).sprite())
                .mapToInt(sprite -> sprite == null ? 0 : sprite.width())
                .toArray();
    }

    @Test
    void theBackdropFollowsFromTheBlendUnlessItIsGiven() throws IOException {
        assertThat(other("""
                        {frames: [green, {frame: green, opacity: 0.25}, {frame: green, blend: subtract},
                            {frame: green, blend: add, opacity: 0.5, backdrop: 0.5}]}""").frames())
                .map(frame -> frame.blend())
                .containsExactly(
                        Blend.SOLID,
                        new Blend(0.25f, 0.75f, false),
                        new Blend(1, 1, true),
                        new Blend(0.5f, 0.5f, false));
    }

    @Test
    void everyActionFallsBackToStanding() throws IOException {
        SpriteLook look = read(FILE, "", false);

        assertThat(Action.values())
                .allMatch(action -> look.of(action) == look.animations().get("stand"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: 1        | version: 2         |  1 | version
            scale: 2          | scale: 0           |  2 | more than 0
            scale: 2          | 'scale: 2\\nportrait: fase' | 3 | fase
            000000,           | 00000g,            |  5 | six hex digits
            {file: indexed.png} | {}               |  4 | either a file or colours
            '  file: indexed.png' | '  file: lost.png' | 8 | no file "lost.png"
            '  file: indexed.png' | '  file: own.sprites' | 8 | is not a PNG
            '  file: indexed.png' | '  file: cut.png' | 8 | truncated or damaged
            '  file: indexed.png' | '  file: wide.png' | 8 | 9000 by 1 pixels
            x: 2,             | x: 4,              | 11 | its sheet is 4 by 2
            'green: {'        | 'none: {'          | 11 | means no frame
            'animations:'     | '  more: {file: true.png, frames: {green: {width: 1, height: 1}}}\\nanimations:' | 12 | another sheet
            'stand:'          | 'stood:'           | 12 | "stand"
            [whole]           | [none]             | 12 | "stand"
            [green]           | [gren]             | 14 | green
            [green]           | []                 | 14 | needs frames
            [green]           | [green], loop: 2   | 14 | the last is 1
            """)
    void aFaultIsRefusedWithItsLine(String from, String to, int line, String words) throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve("true.png"));
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(whole, 45));
        ImageIO.write(
                new BufferedImage(9000, 1, BufferedImage.TYPE_BYTE_BINARY),
                "png",
                folder.resolve("wide.png").toFile());

        assertThatThrownBy(() -> read(FILE.replace(from, to.translateEscapes()), "", false))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problems())
                                .map(String::valueOf)
                                .anyMatch(said -> said.contains("own.sprites:" + line + ":") && said.contains(words)));
    }

    @Test
    void onlyTheFirstFewUnknownFramesGetAGuess() {
        assertThatThrownBy(() -> other("{frames: [" + "gren, ".repeat(100) + "]}"))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problems())
                                .hasSize(100)
                                .filteredOn(problem -> problem.message().contains("did you mean"))
                                .hasSize(20));
    }

    @Test
    void aSheetIsUnpackedOnceHoweverItsPathIsSpelt() {
        var files = new SheetFiles(AssetPath.of(folder.resolve("own.sprites")));

        assertThat(files.read("true.png", Location.NOWHERE)).isSameAs(files.read(".\\true.png", Location.NOWHERE));
    }

    @Test
    void aDamagedFileIsReadOrRefused() throws IOException {
        SpriteFilesFuzz.folder = folder;
        SpriteFilesFuzz.drawTheSheets();

        Damage.run(SpriteFilesFuzz.seeds(), 600, new SpriteFilesFuzz()::isReadOrRefused);
    }
}
