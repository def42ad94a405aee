package dev.kumite.assets.internal.aseprite;

import static dev.kumite.assets.internal.aseprite.Drawing.FIST;
import static dev.kumite.assets.internal.aseprite.Drawing.FOOT;
import static dev.kumite.assets.internal.aseprite.Drawing.key;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.assets.Damage;
import dev.kumite.assets.internal.aseprite.Imported.Played;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Importing again, and what is refused. */
class SpriteImportTest {
    private final Drawing jabber = Drawing.standing().jab("jab");

    @TempDir
    Path folder;

    /** Returns the sample of the manual's page that is the user's file. */
    private static String ownFile() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("kumite.root"), "docs", "importing-sprites.md"));
        return page.split("```yaml\n", -1)[1].split("```", -1)[0];
    }

    private void assertRefused(Path json, String message) {
        assertThatThrownBy(() -> Imported.of(SpriteImport.of(json), folder))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
        assertThat(folder).isDirectoryNotContaining("regex:.*[/\\\\](out|.*\\.tmp)");
    }

    @Test
    void theDesignersEditsOutliveANewExport() throws IOException {
        Path own = Imported.of(jabber.jab("fireball"), folder).report().file();
        Files.writeString(own, ownFile());
        Drawing slower = Drawing.standing()
                .frames(100, 50, 50, 100)
                .tag("jab")
                .frames(200, 400)
                .tag("fireball")
                .slice("hit @jab:2", key(0, FIST))
                .slice("hit @jab:3", key(0, FOOT));

        Imported again = Imported.of(slower, folder);

        assertThat(own).hasContent(ownFile());
        assertThat(again.play("5LP", "5", 0)).isEqualTo(new Played(List.of("jab 0", "hit 6"), 350));
        assertThat(again.play("2 3 6LP", "5", 200).damage()).isEqualTo(600);
    }

    @Test
    void anEditOfAMoveThatIsGoneIsPointedOut() throws IOException {
        Path own = Imported.of(jabber, folder).report().file();
        Files.writeString(own, "moves: {jab: {hit: {damage: 1}}}", StandardOpenOption.APPEND);

        assertThat(Imported.of(Drawing.standing().jab("poke"), folder).notes())
                .contains("mend your file before you play: \"jab\" needs a startup or a duration");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "sprites", "png"})
    void anEditedFileIsReplacedOnlyByForce(String extension) throws IOException {
        String before = Imported.of(jabber, folder).generated("yaml");
        Path edited = folder.resolve("out/pip.imported." + extension);
        Files.writeString(edited, "# Mine.\n", StandardOpenOption.APPEND);
        SpriteImport again = SpriteImport.of(jabber.jab("kick").export(folder));

        assertThatThrownBy(() -> Imported.of(again, folder)).hasMessageContainingAll(edited.toString(), "--force");
        assertThat(folder.resolve("out/pip.imported.yaml")).content().startsWith(before);
        assertThat(Imported.of(again.overwrite(true), folder).report().moves()).isEqualTo(2);
    }

    @Test
    void anotherFighterOfThatNameIsNeverReplaced() {
        TextFiles.write(folder.resolve("out/pip.yaml"), "kumite: 1\n");
        SpriteImport forced = SpriteImport.of(jabber.export(folder)).overwrite(true);

        assertThatThrownBy(() -> Imported.of(forced, folder)).hasMessageContaining("does not extend pip.imported.yaml");
        assertThat(folder.resolve("out").toFile().list()).containsExactly("pip.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "frames"         | "cels"            | pip.json: this is not the JSON of Aseprite's
            "duration": 50   | "duration": -1    | pip.json:4: frames["pip 2.aseprite"].duration must be a whole number from 0
            "rotated": false | "rotated": true   | pip.json:2: frames["pip 0.aseprite"] is rotated
            "x": 360         | "x": 400          | pip.json:6: this frame is outside the image, which is 450 by 90
            "to": 4          | "to": 5           | pip.json:9: the tag "jab" runs to frame 6, but the export has 5
            "to": 4          | "to": 1           | pip.json:9: meta.frameTags[1].to must be a whole number from 2
            "to": 4          | "to": 4, "direction": "up" | must be one of forward, reverse, pingpong, pingpong_reverse
            pip 4.           | pip 5.            | the frame after "pip 3.aseprite" is missing
            pip 4.           | pip 3.            | its JSON is wrong at line 6
            ]}}              | ]                 | the file is truncated
            pip.png          | lost.png          | pip.json:7: its image "lost.png" is not there
            pip.png          | pip.json          | the image is not a PNG
            pip.png          | ../pip.png        | leaves this file's folder
            pip.png          | a\\\\..\\\\..\\\\pip.png | leaves this file's folder
            pip.png          | /art/old.png      | leaves this file's folder
            pip.png          | C:/art/old.png    | leaves this file's folder
            """)
    void aBadExportIsRefusedAtItsPlaceAndNothingIsWritten(String good, String bad, String message) {
        Path json = jabber.export(folder);
        TextFiles.write(json, jabber.json().replace(good, bad));

        assertRefused(json, message);
    }

    @ParameterizedTest
    @CsvSource({"/home/kit/pip.png", "C:\\\\Users\\\\Kit\\\\pip.png"})
    void anImageWithItsArtistsFullPathIsTakenFromBesideTheExport(String path) {
        Path json = jabber.export(folder);
        TextFiles.write(json, jabber.json().replace("pip.png", path));

        assertThat(Imported.of(SpriteImport.of(json), folder).move("jab").duration())
                .isPositive();
    }

    @Test
    void anExportThatWasSplitIsRefused() {
        Path json = jabber.export(folder);

        TextFiles.write(json, jabber.json().replace("pip 4", "pip (arm) 0").replaceAll("pip (\\d)", "pip (body) $1"));
        assertRefused(json, "Split Layers off");
        TextFiles.write(json, jabber.json().replace("pip 0", "pip #idle 0").replaceAll("pip (\\d)", "pip #jab $1"));
        assertRefused(json, "Split Tags off");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
    void aLinkThatLeavesTheFolderIsRefused() throws IOException {
        jabber.export(folder);
        Path json = folder.resolve("inner/pip.json");
        TextFiles.write(json, jabber.json());
        Files.createSymbolicLink(json.resolveSibling("pip.png"), folder.resolve("pip.png"));

        assertRefused(json, "leaves this file's folder");
    }

    @Test
    void anImageThatIsCutShortTooLargeOrBlankIsRefused() throws IOException {
        Path json = jabber.export(folder);
        Files.write(folder.resolve("pip.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("pip.png")), 60));

        assertRefused(json, "pip.png: the image is truncated or damaged");
        assertRefused(new Drawing().frames(new int[92]).export(folder), "8280 by 90 pixels; the limit is 8192");
        assertRefused(
                new Drawing().frame(50).export(folder),
                "pip.json:2: the fighter is measured on this frame, but it is blank");
    }

    @Test
    void whatWouldMultiplyIsRefusedByItsCount() {
        Drawing crowded = Drawing.standing();
        IntStream.range(0, 129).forEach(i -> crowded.slice("hurt" + i, key(0, FIST)));
        assertRefused(crowded.export(folder), "pip.json:2: this frame has 129 slices of one kind; the limit is 128");

        Drawing repeated = Drawing.standing();
        IntStream.range(0, 16).forEach(i -> repeated.frames(17).tag("t" + i, "repeat", "1024"));
        assertRefused(repeated.export(folder), "pip.json: with their repeats, the tags pass the limit of 16384 frames");

        Drawing flickering = Drawing.standing().frames(17, 17).tag("jab", "repeat", "512");
        IntStream.range(0, 17).forEach(i -> flickering.slice("hurt" + i, key(0, FIST), key(3, FOOT)));
        assertRefused(flickering.export(folder), "pip.json: the moves pass the limit of 16384 boxes in all");
    }

    @Test
    void aDamagedExportIsImportedOrRefused() {
        ExportFuzz.folder = folder;
        ExportFuzz.drawTheSheet();

        Damage.run(ExportFuzz.seeds(), 200, new ExportFuzz()::isImportedOrRefused);
    }
}
