package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FramesCommandTest {
    private Path fighter;

    @BeforeEach
    void writeFighter(@TempDir Path folder) throws IOException {
        fighter = Files.writeString(folder.resolve("odd.yaml"), """
                kumite: 1
                name: Odd
                moves:
                  "=SUM(1,2)":
                    input: 5LP
                    startup: 4
                    active: 3
                    recovery: 7
                    hit: {damage: 300, onHit: +4, onBlock: -1, box: {x: 0, y: 60, width: 90, height: 80}}
                  bow: {input: Taunt, duration: 30}
                """);
    }

    @Test
    void printsATable() {
        assertThat(Call.of("frames", fighter).out().lines().map(line -> line.replaceAll(" +", " ")))
                .containsExactly(
                        "Move Input Startup Active Recovery Total Damage On hit On block Note",
                        "=SUM(1,2) 5LP 4 3 7 13 300 +4 -1",
                        "bow Taunt 30");
    }

    @Test
    void printsJsonWithNullsWhereAFigureDoesNotApply() throws IOException {
        JsonNode report = Call.of("frames", fighter, "--format", "json").json();

        assertThat(Stream.of("name", "input", "startup", "active", "recovery", "onHit", "onBlock")
                        .map(report.get("moves")::findValuesAsText)
                        .map(Object::toString))
                .containsExactly(
                        "[=SUM(1,2), bow]",
                        "[5LP, Taunt]",
                        "[4, null]",
                        "[3, null]",
                        "[7, null]",
                        "[4, null]",
                        "[-1, null]");
        assertThat(Call.of("frames", fighter, "--json").json()).isEqualTo(report);
    }

    @Test
    void jsonHasCancelsAndThePunishesOfTheOpponentNamed() throws IOException {
        Path slow = Files.writeString(fighter.resolveSibling("slow.yaml"), """
                kumite: 1
                name: Slow
                moves:
                  swing:
                    input: 5HP
                    startup: 10
                    active: 2
                    recovery: 20
                    hit: {damage: 900, onHit: 0, onBlock: -4, guard: low, box: {x: 10, y: 0, width: 90, height: 80}}
                    cancel: {into: [swing], on: [hit], late: 3}
                """);

        JsonNode alone = Call.of("frames", slow, "--json").json().at("/moves/0");
        JsonNode report =
                Call.of("frames", slow, "--against", fighter, "--json").json();

        assertThat(alone.get("cancels"))
                .hasToString("[{'into':['swing'],'on':['hit'],'from':10,'to':14,'when':null}]".replace('\'', '"'));
        assertThat(alone.get("guard").get(0).asText()).isEqualTo("low");
        assertThat(alone.get("reach").asInt()).isEqualTo(100);
        assertThat(alone.get("punishes")).hasToString("[]");
        assertThat(report.get("against").asText()).isEqualTo("Odd");
        assertThat(report.at("/moves/0/punishes").findValuesAsText("move")).containsExactly("=SUM(1,2)");
        assertThat(Call.of("frames", slow, "--against", fighter).out()).contains("Best punish", "=SUM(1,2) (");
        assertThat(Call.of("frames", slow, "--against", fighter, "--format", "csv")
                        .out())
                .contains("\"'=SUM(1,2) (");
    }

    @Test
    void csvHasNumbersAndNoFormulas() {
        assertThat(Call.of("frames", fighter, "--format", "csv").out().lines())
                .contains("\"'=SUM(1,2)\",5LP,4,3,7,13,300,4,-1,,no");
    }

    @Test
    void measuresTheMovesThatARulesetAdds() throws IOException {
        assertThat(Call.of("frames", fighter, "--mode", "ring", "--json").json().findValuesAsText("name"))
                .contains("sidestep-far");
    }

    @Test
    void drawsASheetAndKeepsOneThatExists() throws IOException {
        Path sheet = fighter.resolveSibling("sheet.png");

        assertThat(Call.of("frames", fighter, "--sheet", sheet).out()).contains("Startup");
        int heightOfTwo = ImageIO.read(sheet.toFile()).getHeight();

        Call.of("frames", fighter, "--sheet", sheet).assertRefused(1, "--force");
        Call.of("frames", fighter, "--sheet", sheet, "--force", "--moves", "bwo")
                .assertRefused(1, "bow");
        Call.of("frames", fighter, "--moves", "bow").assertRefused(2, "--sheet");
        assertThat(ImageIO.read(sheet.toFile()).getHeight()).isEqualTo(heightOfTwo);

        Call.of("frames", fighter, "--sheet", sheet, "--force", "--moves", "bow");
        assertThat(ImageIO.read(sheet.toFile()).getHeight()).isLessThanOrEqualTo(heightOfTwo / 2);
    }

    @Test
    void drawsASheetOfFaces() throws IOException {
        Path sheet = fighter.resolveSibling("faces.png");

        Call.of("frames", fighter, "--faces").assertRefused(2, "--sheet");
        Call.of("frames", fighter, "--sheet", sheet, "--faces", "--moves", "bow")
                .assertRefused(2, "not both");
        Call.of("frames", fighter, "--sheet", sheet, "--faces");

        assertThat(ImageIO.read(sheet.toFile()).getWidth()).isEqualTo(6 * 300);
    }

    @Test
    void namesTheCauseOfARefusal() {
        Call.of("frames", "ashaa").assertRefused(1, "asha");
        Call.of("frames", fighter, "--json", "--format", "csv").assertRefused(2, "different formats");
    }
}
