package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Help.Ansi;

@Isolated("it clears the property that keeps Java2D from the display")
class MovesetCommandTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeASetWhoseClipsDoNotExist() throws IOException {
        file = Files.writeString(folder.resolve("two.vxmoveset"), """
                entries:
                  - {name: run, clip: none, speed: 3.6, minRate: 0.8, maxRate: 1.2, facets: [role=loop]}
                  - {name: walk, clip: none, speed: 1.4, minRate: 0.85, maxRate: 1.15, facets: [role=loop, style=neutral]}
                """);
    }

    private Call explain(String options) {
        return Call.of(Stream.concat(Stream.of("moveset", "explain", file), Stream.of(options.split(" ", -1)))
                .toArray());
    }

    @Test
    void explainKeepsRowsThatAGameWouldDropAndPutsTheBestFirst() throws IOException {
        Call call = explain("--speed 3.4 --json");
        JsonNode rows = call.json().get("rows");

        assertThat(rows.findValuesAsText("key")).containsExactly("89b2a81960c55a4a", "5e76bbf62c1e0a30");
        assertThat(rows.findValuesAsText("score")).containsExactly("0.0", "-1.79");
        assertThat(rows.at("/0/rate").asDouble()).isCloseTo(0.944, within(0.0005));
        assertThat(call.json().get("unloadable")).hasSize(2);
        assertThat(call.err()).contains(file + ":2:5: the clip \"none\" of \"run\" will not load", "kept here");
    }

    @Test
    void everyOptionReachesTheQuery() throws IOException {
        JsonNode rows = explain("--json --require style=neutral --prefer role=loop --prefer style=neutral:-0.25"
                        + " --turn-rate 1 --previous walk --repeat-penalty 2")
                .json()
                .get("rows");

        assertThat(rows.at("/0/score").asDouble()).isEqualTo(-1.55);
        assertThat(rows.at("/1/eligible").asBoolean(true)).isFalse();
        assertThat(rows.at("/1/score").isNull()).isTrue();
        assertThat(explain("--speed 2.245").out()).contains("Plays walk at rate 1.15: the tie goes to the smaller key");
        Call mistyped = explain("--require style=nuetral");
        assertThat(mistyped.out()).contains("No row is eligible");
        assertThat(mistyped.err()).contains("did you mean \"style=neutral\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --require role                     | --require: a facet needs one key and one value
            --require role=looping             | unknown role "looping"
            --prefer style=a:much              | must be a number
            --prefer style=a:1e999             | a weight must be from
            --speed NaN                        | --speed is from -1000 to 1000
            --previous wlak                    | did you mean "walk"?
            --repeat-penalty 1                 | needs --previous
            """)
    void wrongCallNamesItsOption(String options, String cause) {
        explain(options).assertRefused(2, cause);
    }

    @Test
    void coverageGivesTheIntervals() throws IOException {
        JsonNode gaps = Call.of("moveset", "coverage", file, "--json").json().at("/lines/0/gaps");

        assertThat(gaps.findValuesAsText("from")).containsExactly("0.0", "1.61", "4.32");
        assertThat(gaps.findValuesAsText("to")).containsExactly("1.19", "2.88", "8.0");
        assertThat(Call.of("moveset", "coverage", file).out())
                .containsSubsequence("anything", "under 1.19", "from 1.61 to 2.88", "over 4.32", "role=loop");
        assertThat(Call.of("moveset", "coverage", file, "--from", 3, "--to", 4).out())
                .containsPattern("anything +never");
        Call.of("moveset", "coverage", file, "--to", -1).assertRefused(2, "must be under the highest");
        Call.of("moveset", "coverage", folder.resolve("none")).assertRefused(1, "no such file");
    }

    @Test
    void pictureShowsTheCoveredShareAndReplacesNothingUnasked() throws IOException {
        Path png = folder.resolve("out/coverage.png");
        System.clearProperty("java.awt.headless");

        assertThat(Call.of("moveset", "coverage", file, "--png", png).status()).isZero();

        assertThat(Boolean.getBoolean("java.awt.headless"))
                .as("it needs no display")
                .isTrue();
        BufferedImage picture = ImageIO.read(png.toFile());
        int topOfFirstStrip = 115;
        List<Integer> colours = IntStream.range(0, picture.getWidth())
                .mapToObj(x -> picture.getRGB(x, topOfFirstStrip) & 0xffffff)
                .filter(colour -> colour != 0xffffff)
                .toList();
        double covered = colours.stream().filter(colour -> colour == 0x2b6cb0).count();
        assertThat(8 * covered / colours.size()).isCloseTo(1.61 - 1.19 + 4.32 - 2.88, within(0.03));
        Call.of("moveset", "coverage", file, "--png", png).assertRefused(1, "--force");
        assertThat(Call.of("moveset", "coverage", file, "--png", png, "--force").status())
                .isZero();
    }

    @Test
    void replacedRowIsStruckThroughAndNamesStayText() throws IOException {
        Path over = Files.writeString(
                folder.resolve("over.vxmoveset"),
                "bases: [two]\nentries: [{name: run, clip: x}, {name: \"a\\e[2J\", clip: \"\\e\", facets: [\"\\e=b\"]}]");

        for (String action : List.of("explain", "coverage")) {
            Call call = Call.of("moveset", action, over);
            assertThat(call.out()).contains("~~run~~ in " + file + ":2:5, by " + over + ":2:11");
            assertThat(call.out() + call.err()).doesNotContain("\u001b");
            assertThat(Call.of("moveset", action, over, "--json")
                            .json()
                            .at("/replaced/0/file")
                            .asText())
                    .isEqualTo(file.toString());
        }
        assertThat(MovesetFile.struck("run", Ansi.ON)).isEqualTo("\u001b[9mrun\u001b[29m");
    }

    @Test
    void checkReadsASetByNameOrInAFolderAndMindsTheRowsThatAGameWouldDrop() throws IOException {
        assertThat(List.of(Call.of("check", file), Call.of("check", folder))).allSatisfy(call -> {
            assertThat(call.status()).isEqualTo(Kumite.WRONG);
            assertThat(call.out()).contains("two.vxmoveset:2:5: the clip \"none\" of \"run\" will not load");
            assertThat(call.err()).contains("1 definition: 2 problems");
        });

        Files.writeString(
                folder.resolve("none.bvh"), "HIERARCHY ROOT a { OFFSET 0 0 0 } MOTION Frames: 1 Frame Time: 1");
        assertThat(Call.of("check", folder, file, "asha").err()).contains("2 definitions: no problems");

        Files.writeString(folder.resolve("over.vxmoveset"), "bases: [two]\nrules: [{sync: Foot}]");
        assertThat(Call.of("check", folder).out()).contains("over.vxmoveset:2:", "unknown sync \"Foot\"");
    }

    @ParameterizedTest
    @CsvSource({
        "a.costume, unknown costume key",
        "a.bvh, expected HIERARCHY",
        "a.poses, check the fighter",
        "a.markers, check the fighter"
    })
    void checkTakesNoOtherAssetForAFighter(String name, String message) throws IOException {
        assertThat(Call.of("check", Files.writeString(folder.resolve(name), "version: 1\nwrong: 1"))
                        .out())
                .contains(message);
    }

    @Test
    void aSetWithItsFacetsWrittenInFullPicksRunAndHasThreeGaps() throws IOException {
        Files.writeString(file, """
                name: locomotion
                entries:
                  - name: walk
                    clip: anim/walk
                    speed: 1.4
                    minRate: 0.85
                    maxRate: 1.15
                    footPhase: 0.12
                    facets: [{key: role, value: loop}, {key: style, value: neutral}]
                  - {name: run, clip: anim/run, speed: 3.6, minRate: 0.8, maxRate: 1.2, facets: [{key: role, value: loop}]}
                rules:
                  - {from: [{key: role, value: idle}], to: [{key: role, value: loop}], duration: 0.18, sync: ClosestFoot}
                  - {to: [{key: role, value: turn}], duration: 0.1, mask: [spine_01]}
                """);

        assertThat(explain("--speed 3.4").out()).contains("Plays run at rate 0.944.", "speed -1.79");
        assertThat(Call.of("moveset", "coverage", file).out())
                .containsSubsequence("under 1.19", "from 1.61 to 2.88", "over 4.32");
    }
}
