package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchNotesTest {
    private static final String OLD = """
            kumite: 1
            name: Mira
            health: 9000
            moves:
              jab:
                input: 5LP
                startup: 4
                active: 3
                recovery: 7
                hit: {damage: 300, onHit: +4, onBlock: -1, box: {x: 0, y: 60, width: 90, height: 80}}
                cancel: {into: [ball]}
              bow: {input: Taunt, duration: 30}
              pose: {duration: 9}
              ball: {input: 236P, startup: 12, recovery: 30, spawn: {entity: ball, x: 60, y: 100}}
            entities:
              ball:
                duration: 100
                hit: {damage: 600, hitstun: 35, blockstun: 30, box: {x: -20, y: -20, width: 40, height: 40}}
            """;

    @TempDir
    Path folder;

    private Call diff(String edited, String... options) throws IOException {
        Path old = Files.writeString(folder.resolve("old.yaml"), OLD);
        Path now = Files.writeString(folder.resolve("new.yaml"), edited);
        return Call.of(Stream.concat(Stream.of("frames", now, "--diff", old), Stream.of(options))
                .toArray());
    }

    private List<String> notes(String edited, String... options) throws IOException {
        Call call = diff(edited, options);
        assertThat(call.status()).as(call.err()).isZero();
        return call.out().lines().filter(line -> !line.isEmpty()).toList();
    }

    @Test
    void writesEachChangeOnceUnderItsMove() throws IOException {
        String edited = OLD.replace("9000", "9500")
                .replace("startup: 4", "startup: 5")
                .replace("onBlock: -1", "onBlock: -6")
                .replace("bow: {input: Taunt, duration: 30}", "wave: {input: 22K, duration: 20}");

        assertThat(notes(edited))
                .containsExactly(
                        "# Mira: patch notes",
                        "## General",
                        "- health: 9000 -> 9500",
                        "## New moves",
                        "- wave: 22K",
                        "## Removed moves",
                        "- bow: Taunt",
                        "## jab",
                        "- startup: 4 -> 5",
                        "- total: 13 -> 14",
                        "- on block: -1 -> -6",
                        "- when blocked: safe -> punishable");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            damage: 300  | damage: 350             | - damage: 300 -> 350
            damage: 300  | damage: 300, guard: low | - hit.guard: [mid] -> [low]
            damage: 300  | damage: 300, meter: 7   | - hit.meter: now 7
            width: 90    | width: 99               | - reach: 90 cm -> 99 cm
            height: 80   | height: 81              | - hit.box.height: 80 -> 81
            into: [ball] | into: [ball, bow]       | - cancel.into: [ball] -> [ball, bow]
            input: 236P  | input: 214P             | - input: 236P -> 214P
            damage: 600  | damage: 700             | - entities.ball.hit.damage: 600 -> 700
            damage: 600  | damage: 700             | - damage: 600 -> 700
            duration: 9} | duration: 8}            | - duration: 9 -> 8
            name: Mira   | name: <b>Mara           | - name: Mira -> \\<b>Mara
            """)
    void mentions(String was, String is, String line) throws IOException {
        assertThat(notes(OLD.replace(was, is))).contains(line);
    }

    @Test
    void mentionsAnotherOrderOfMovesAndAMoveOfTheRulesetThatIsReplaced() throws IOException {
        String pose = "  pose: {duration: 9}\n";
        String swapped = OLD.replace(pose, "").replace("  bow:", pose + "  bow:");
        String slower = OLD.replace(pose, pose + "  sidestep-far: {extends: sidestep-far, cooldown: 50}\n");

        assertThat(notes(swapped)).contains("- order of moves: [bow, pose] -> [pose, bow]");
        assertThat(notes(slower, "--mode", "ring")).containsSequence("## sidestep-far", "- cooldown: now 50");
    }

    @Test
    void saysWhenNothingChanged() throws IOException {
        String respelt = "# A comment\n" + OLD.replace("damage: 300", "guard: mid, damage: 300");

        assertThat(notes(respelt)).containsExactly("# Mira: no changes");
        assertThat(diff(respelt, "--format", "html").out()).contains("No changes.");
    }

    @Test
    void printsJson() throws IOException {
        JsonNode notes = diff(OLD.replace("width: 90", "width: 99"), "--json").json();

        assertThat(notes.toString().replace('"', '\''))
                .isEqualTo("{'fighter':'Mira','general':[],'added':[],'removed':[],'changed':[{'name':'jab','changes':["
                        + "{'what':'reach','before':'90 cm','after':'99 cm','measured':true},"
                        + "{'what':'hit.box.width','before':'90','after':'99','measured':false}]}]}");
    }

    @Test
    void namesTheCauseOfARefusal() throws IOException {
        diff(OLD, "--format", "csv").assertRefused(2, "not csv");
        diff(OLD, "--against", "ashaa").assertRefused(1, "asha");
        Call.of("frames", "asha", "--diff", folder.resolve("gone.yaml")).assertRefused(1, "gone.yaml");
    }
}
