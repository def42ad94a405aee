package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.ControlScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipMarkersTest {
    private static final String PAGE = "animation.md";

    @TempDir
    Path folder;

    private Fighter load(String markers, String moves) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("clips")).resolve("palm.markers"), markers);
        Path file = Files.writeString(folder.resolve("a.yaml"), "kumite: 1\nname: A\nextends: human\n" + moves);
        return Library.bundled().fighter(file.toString(), Library.bundled().defaultRules());
    }

    private static String markers() throws IOException {
        return Manual.yaml(PAGE, "clips/palm.markers");
    }

    private static String moves() throws IOException {
        return Manual.yaml(PAGE, "In the fighter's file");
    }

    private static long fingerprintOf(Fighter fighter) {
        return Sparring.mirror(ControlScheme.CLASSIC, fighter).build().fingerprint();
    }

    @Test
    void markersBecomeOrdinaryWindowsClampedAndNormalised() throws IOException {
        Fighter marked = load(markers(), moves());
        Fighter written = load("", """
                moves:
                  palm:
                    input: 5HP
                    duration: 30
                    timeline:
                      - {at: 1, to: 9, armor: {hits: 2}}
                      - {at: 10, to: 12, hit: {damage: 700, hitstun: 20, blockstun: 14, box: {x: 30, y: 110, width: 60, height: 30}}}
                      - {at: 10, to: 18, hurt: {x: 20, y: 110, width: 60, height: 30}}
                      - {at: 13, to: 30, cancel: {into: [throw]}}
                """);

        assertThat(fingerprintOf(marked)).isEqualTo(fingerprintOf(written));
        assertThat(marked.move("palm").orElseThrow().startup()).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "version: 1 | version: 2 | palm.markers:2:10: the file is in format 2",
                "to: 0.2, | to: 0.1, | the marker ends before it starts",
                "kind: armor | kind: hurt | takes box, and not armor",
                "kind: hit | kind: hurt | exactly when its clip has a hit marker",
                "clips/palm.markers | none.markers | no such file",
                "input: 5HP | startup: 3 | takes its startup from them"
            })
    void aMistakeIsLocated(String right, String wrong, String words) {
        assertThatThrownBy(() -> load(markers().replace(right, wrong), moves().replace(right, wrong)))
                .hasMessageContainingAll(folder.toString(), words);
    }

    @Test
    void markersThatNoFileReaderHasBakedAreRefused() throws IOException {
        Fighter fighter = load(markers(), moves());
        Spec<MoveDef> move = MoveDef.BLANK.with(MoveDef.DURATION, 5).with(MoveDef.MARKERS, "a.markers");

        assertThatThrownBy(() -> Fighter.of(fighter.definition().plus(FighterDef.MOVES, "odd", move), fighter.rules()))
                .hasMessageContaining("only in a fighter's YAML file");
    }
}
