package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportMugenCommandTest {
    @TempDir
    Path root;

    private Path tess;
    private Path out;

    @BeforeEach
    void writeTess() throws IOException {
        tess = Tess.writeTo(root.resolve("chars/tess"));
        out = root.resolve("out");
    }

    private Call importTess(Object... options) {
        return Call.of(Stream.concat(Stream.of("import", "mugen", tess, "--out", out, "--json"), Stream.of(options))
                .toArray());
    }

    private void edit(String file, String from, String to) throws IOException {
        String text = Files.readString(tess.resolve(file));
        assertThat(text).contains(from);
        Files.writeString(tess.resolve(file), text.replace(from, to));
    }

    private Call play(String trace) {
        return Call.of("simulate", "--p1", out, "--p2", "asha", "--distance", 0, "--p1-trace", trace, "--json");
    }

    private static List<String> places(JsonNode report, String kind) {
        return report.get(kind)
                .valueStream()
                .map(line -> line.get("file").asText() + ":" + line.get("line").asInt())
                .toList();
    }

    private static String place(String file, String text, String line) {
        return file + ":" + (text.lines().toList().indexOf(line) + 1);
    }

    @Test
    void aFolderADefAndAZipGiveTheSameFighter() throws IOException {
        Path zip = root.resolve("tess.zip");
        try (var entries = new ZipOutputStream(Files.newOutputStream(zip));
                Stream<Path> files = Files.walk(tess)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                entries.putNextEntry(
                        new ZipEntry(root.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, entries);
            }
        }
        importTess().json();

        for (Path source : List.of(tess.resolve("tess.def"), zip)) {
            Path other = root.resolve("from-" + source.getFileName());
            Call call = Call.of("import", "mugen", source, "--out", other);
            assertThat(call.out()).as(call.err()).contains("by The Kumite project", "import-report.txt");
            for (String file : List.of("tess.yaml", "tess.sprites", "sheets/body-1.png", "import-report.txt")) {
                assertThat(other.resolve(file)).hasSameBinaryContentAs(out.resolve(file));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"versus", "tag", "ring", "cage", "street", "free"})
    void sheSuitsTheBundledRules(String mode) throws IOException {
        importTess().json();

        assertThat(Call.of("check", out, "--mode", mode, "--json").json().get("problems"))
                .isEmpty();
    }

    @Test
    void herMovesHaveTheirTimingDamageAndSound() throws IOException {
        importTess().json();

        Call poke = play("5LP");
        assertThat(poke.events("hit", "tick")).containsExactly("4");
        assertThat(poke.events("hit", "amount")).containsExactly("330");
        assertThat(poke.json().at("/fighters/0/name").asText()).isEqualTo("Tess: \\o/ #1");
        assertThat(poke.json().at("/fighters/0/maxHealth").asInt()).isEqualTo(9000);
        assertThat(poke.events("cue", "move")).contains("sounds/2-0.wav");
        assertThat(out.resolve("sounds/2-0.wav")).hasBinaryContent(Tess.shout());
        assertThat(play("2 3 6LP").events("hit", "amount")).containsExactly("880");
    }

    @Test
    void sheJumpsInTheAirOnceAndOnlyOnASecondPress() throws IOException {
        importTess().json();

        assertThat(play("8*30").events("move", "move")).isEmpty();
        assertThat(play("8*6 5*10 8 5*5 8").events("move", "move")).containsExactly("double-jump-up");
    }

    @Test
    void aMoveOnStartGivesWayToARulesetsJump() throws IOException {
        edit("tess.cmd", "command = x\n", "command = s\n");
        importTess().json();

        assertThat(play("5Taunt").events("move", "move")).containsExactly("poke");
        Call street =
                Call.of("simulate", "--mode", "street", "--p1", out, "--p2", out, "--p1-trace", "5Taunt", "--json");
        assertThat(street.events("move", "move")).containsExactly("jump");
    }

    @Test
    void herConstantsAndBoxesAreScaled() throws IOException {
        importTess().json();

        assertThat(out.resolve("tess.yaml"))
                .content()
                .contains(
                        "by The Kumite project",
                        "a pixel is 1.8 cm, for a height of 180 cm",
                        "walk: {forward: 3.6, back: 2.7,",
                        "up: 16.2,",
                        "gravity: 0.9\n",
                        "standing: {width: 50.4, height: 180, hurt: [{x: -27, y: 0, width: 63, height: 180}]}");
    }

    @Test
    void aGiantIsBroughtDownToSizeUnlessTheUserSaysOtherwise() throws IOException {
        edit("tess.cns", "life = 900", "life = 5000");
        edit("tess.cns", "attack = 110", "attack = 400");
        edit("tess.cns", "yscale = 1", "yscale = 3");

        JsonNode fair = importTess().json();
        assertThat(fair.get("scales").toString())
                .isEqualTo("{\"cmPerPixel\":0.733,\"heightCm\":220,\"health\":12500,\"damage\":12.5}");
        assertThat(places(fair, "approximated")).contains("tess.cns:2", "tess.cns:3", "tess.air:1");

        JsonNode chosen = importTess("--force", "--height", 300, "--health", 777, "--damage", 2)
                .json();
        assertThat(chosen.get("scales").toString())
                .isEqualTo("{\"cmPerPixel\":1.0,\"heightCm\":300,\"health\":777,\"damage\":2.0}");
        importTess("--force", "--damage", "NaN").assertRefused(2, "--damage is from");
    }

    @Test
    void aWiderScreenHasSmallerPixels() throws IOException {
        edit("tess.def", "pal.defaults = 2", "localcoord = 640, 480");
        edit("tess.cns", "scale = 1", "scale = 2");

        assertThat(importTess().json().at("/scales/cmPerPixel").asDouble()).isEqualTo(0.9);
        assertThat(out.resolve("tess.sprites")).content().contains("\nscale: 1.8\n");
    }

    @Test
    void herSpritesWearHerFavouritePaletteAndHerPortraitItsOwn() throws IOException {
        importTess().json();

        BufferedImage body = ImageIO.read(out.resolve("sheets/body-1.png").toFile());
        assertThat(body.getRGB(0, 0) >>> 24).isZero();
        assertThat(body.getRGB(1, 0)).isEqualTo(0xFF000000 | Tess.BLUE);
        assertThat(ImageIO.read(out.resolve("palettes/pal1.png").toFile()).getRGB(1, 0))
                .isEqualTo(0xFF000000 | Tess.RED);
        assertThat(ImageIO.read(out.resolve("sheets/own-colours-1.png").toFile())
                        .getRGB(1, 0))
                .isEqualTo(0xFF000000 | Tess.GREEN);
        assertThat(out.resolve("tess.sprites")).content().contains("portrait: 9000-1", """
                  stand:
                    loop: 2
                    frames:
                      - {frame: 0-0, ticks: 8}
                      - {frame: 0-0, ticks: 8, ahead: -2, up: 1, flipX: true}
                      - {frame: 0-0, ticks: 8, blend: add}
                """);
    }

    @Test
    void theReportPlacesAllThatWasLeftOut() throws IOException {
        JsonNode report = importTess().json();

        assertThat(places(report, "missing"))
                .containsExactly(
                        place("tess.air", Tess.AIR, "77,7, 0,0, 15"), place("tess.def", Tess.DEF, "pal3 = gone.act"));
        assertThat(places(report, "warnings")).containsExactly(place("tess.cns", Tess.CNS, "a line of junk"));
        assertThat(places(report, "cosmetic"))
                .contains(
                        "art/tess.sff:0",
                        place("tess.air", Tess.AIR, "[Begin Action 8000]"),
                        place("tess.cns", Tess.CNS, "sparkno = 3"),
                        place("tess.cns", Tess.CNS, "[State 1000, Glow]"));
        assertThat(places(report, "skipped"))
                .contains(
                        place("tess.cns", Tess.CNS, "[Statedef 7000]"),
                        place("tess.cns", Tess.CNS, "[Statedef -2]"),
                        place("tess.cns", Tess.CNS, "[State -2, Heal]"),
                        place("tess.def", Tess.DEF, "[Arcade]"))
                .doesNotContain(place("tess.cns", Tess.CNS, "[Statedef 200]"), "tess.cns:2");
        assertThat(out.resolve("import-report.txt"))
                .content()
                .contains(place("tess.cns", Tess.CNS, "[Statedef 7000]") + ": left out: state 7000");
    }

    @Test
    void theReportSaysEachThingOnceAndPutsWhatChangesPlayFirst() throws IOException {
        edit("tess.cns", "[Statedef 200]", "[Statedef 200]\nsprpriority = 2\nodd = 1");
        edit("tess.cns", "[Statedef 1000]", "[Statedef 1000]\nsprpriority = 2\nodd = 1");
        String states = Files.readString(tess.resolve("tess.cns"));
        int last = states.lines().toList().lastIndexOf("odd = 1") + 1;

        assertThat(places(importTess().json(), "skipped")).contains("tess.cns:" + last);
        assertThat(out.resolve("import-report.txt"))
                .content()
                .containsOnlyOnce("sprpriority")
                .containsSubsequence(
                        ": approximated: ",
                        place("tess.cns", states, "odd = 1") + ": left out: Statedef's odd: ",
                        " (also line " + last + ")\n",
                        ": cosmetic: Statedef's sprpriority");
    }

    @Test
    void anEditedFighterIsReplacedOnlyByForce() throws IOException {
        importTess().json();
        Files.writeString(out.resolve("tess.sprites"), "mine");
        Files.delete(out.resolve("tess.yaml"));

        importTess().assertRefused(1, "--force");
        assertThat(out.resolve("tess.sprites")).hasContent("mine");
        assertThat(out.resolve("tess.yaml")).doesNotExist();

        importTess("--force").json();
        assertThat(Call.of("check", out).status()).isZero();
    }

    @Test
    void aCharacterThatCannotBeReadLeavesNothingBehind() throws IOException {
        Path sprites = tess.resolve("art/tess.sff");
        Files.write(sprites, Arrays.copyOf(Files.readAllBytes(sprites), 2000));
        importTess().assertRefused(1, "tess.sff");

        edit("tess.def", "art\\tess.sff", "gone.sff");
        importTess().assertRefused(1, "tess.def:10: there is no file \"gone.sff\"");

        Tess.writeTo(tess);
        edit("tess.air", "Action 0]", "Action 1]");
        importTess().assertRefused(1, "there is no action 0");
        assertThat(root.toFile().list()).containsExactly("chars");
    }
}
