package dev.kumite.assets.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Status;
import dev.kumite.view.PosedModel;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each gate refuses something that, with one change to the manual's samples, it passes. */
class InjuryGatesTest {
    private static final String LAST_BLOW = "      - {at: 90, hit:";

    @TempDir
    Path folder;

    private Crusher crusher;
    private final Set<String> reasons = new LinkedHashSet<>();

    @BeforeEach
    void readTheManual() {
        crusher = new Crusher(folder);
    }

    /** Plays on, and returns each injury that was seen with the ticks that it lasted. */
    private List<String> seen(Studio studio) {
        var runs = new ArrayList<String>();
        String last = "";
        int ticks = 0;
        for (int tick = 0; tick < 260; tick++, ticks++) {
            studio.step();
            String now = "";
            if (studio.view.figure(1) instanceof PosedModel victim) {
                now = (victim.dent().depth() != 0 ? "dent" : "")
                        + (victim.xray().radius() > 0 ? "xray" : "");
            }
            if (!now.equals(last)) {
                if (!last.isEmpty()) {
                    runs.add(last + " " + ticks);
                }
                last = now;
                ticks = 0;
            }
            Problem refusal = studio.view.injuries().refusal();
            if (refusal != null) {
                reasons.add(refusal.message());
            }
        }
        assertThat(last).as("what is left").isEmpty();
        return runs;
    }

    private List<String> faults() {
        var problems = new Problems();
        Studio.LOOKS.check(crusher.load(), problems);
        return problems.list().stream()
                .map(problem -> problem.toString().replace(folder + File.separator, ""))
                .toList();
    }

    @Test
    void aCinematicShowsWhatItsRulesetAllows() {
        assertThat(seen(crusher.grabbing())).containsExactly("dent 34", "dent 34", "xray 46");
        assertThat(reasons).isEmpty();
        assertThat(faults()).isEmpty();
    }

    @Test
    void aRulesetAllowsNoneByDefault() {
        assertThat(seen(crusher.withNoInjuriesInTheRuleset().grabbing())).isEmpty();
        assertThat(reasons).hasSize(3).allMatch(reason -> reason.contains("\"Showtime\" does not set injuries."));
        assertThat(faults()).isEmpty();
    }

    @Test
    void aPresetOutsideItsRulesetIsRefused() {
        String reason = "the xray on tick 90 is refused: the ruleset \"Showtime\" does not set injuries.xray";

        assertThat(seen(crusher.with("xray: true, ", "").grabbing())).containsExactly("dent 34", "dent 34");
        assertThat(reasons).containsExactly(reason);
        assertThat(faults()).containsExactly("crusher.yaml:15:7: " + reason);
    }

    @Test
    void aRulesetMustAllowThePresetsOfItsOwnMoves() {
        crusher.with("injuries: {", """
                moves:
                  nip: {input: 2LP, startup: 3, hit: {script: nipped, box: {x: 0, y: 0, width: 50, height: 50}}}
                  nipped: {duration: 9, look: {dent: 2}, timeline: [{victim: {x: 60}}, {at: 2, hit: {damage: 1}}]}
                # {""");

        assertThat(faults())
                .singleElement()
                .asString()
                .startsWith("showtime.yaml:7:")
                .endsWith("injuries.dent");
    }

    @Test
    void oneOverTheCountIsRefusedAsTheManualSays() {
        assertThat(seen(crusher.with("count: 3", "count: 2").grabbing())).containsExactly("dent 34", "dent 34");
        assertThat(reasons).singleElement().asString().endsWith("has an injuries.count of 2");
        assertThat(faults()).singleElement().matches(Crusher.page()::contains);
    }

    @ParameterizedTest
    @CsvSource({"3, 1", "4, 0"})
    void aMoveThatAScriptGoesOnToSharesItsCount(int count, int refused) {
        crusher.with("count: 3", "count: " + count).with("  crush:\n", """
                  encore: {duration: 40, look: {dent: 2}, timeline: [{victim: {x: 60}}, {at: 2, hit: {damage: 1}}]}
                  crush:
                    next: {end: encore}
                """);

        assertThat(seen(crusher.grabbing())).hasSize(count);
        assertThat(faults()).hasSize(refused);
    }

    @Test
    void noneOutlastsTheCap() {
        assertThat(seen(crusher.with("ticks: 60", "ticks: 40").grabbing()))
                .containsExactly("dent 34", "dent 34", "xray 40");
    }

    @Test
    void noneOutlastsItsScript() {
        assertThat(seen(crusher.with("duration: 130", "duration: 95").grabbing()))
                .endsWith("xray 22");
    }

    @Test
    void anInterruptedScriptLeavesNothingBehind() {
        Studio studio = crusher.grabbing();
        var victim = (PosedModel) studio.view.figure(1);
        for (int tick = 0; tick < 20; tick++) {
            studio.step();
        }
        assertThat(victim.dent().depth()).isPositive();
        studio.body.controller().interrupt(Status.HITSTUN, 10);

        assertThat(seen(studio)).isEmpty();
    }

    @Test
    void aKnockOutLeavesNothingBehind() {
        assertThat(seen(crusher.with("damage: 900", "damage: 90000").grabbing()))
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{damage: 500, box: {x: 10, y: 40, width: 70, height: 90}}",
                "{kind: throw, breakable: false, damage: 500, box: {x: 10, y: 40, width: 70, height: 90}}"
            })
    void aPresetOnAPlainStrikeOrThrowIsRefused(String hit) {
        crusher.with("    hit: {kind: throw", "    look: {dent: 5}\n    hit: " + hit + "\n    # ")
                .with("      dent: 10 belly, 50 head\n      xray: 90 chest", "      limb: hand");

        assertThat(seen(crusher.grabbing())).isEmpty();
        assertThat(reasons).singleElement().asString().contains("\"grab\" is no cinematic");
        assertThat(faults())
                .singleElement()
                .asString()
                .startsWith("crusher.yaml:10:")
                .contains("is no cinematic");
    }

    @Test
    void aScriptThatHoldsNobodyIsRefusedInPlay() {
        Fighter fighter = crusher.load();
        var studio = new Studio(fighter, fighter);
        assertThat(studio.begin(fighter.move("crush").orElseThrow(), 75)).isTrue();

        assertThat(seen(studio)).isEmpty();
        assertThat(reasons).hasSize(3).allMatch(reason -> reason.endsWith("its blow landed on no held victim"));
    }

    @Test
    void aScriptThatLoopsIsRefused() {
        crusher.with(LAST_BLOW, "      - {at: 60, loop: 5, when: health > 1}\n" + LAST_BLOW);

        assertThat(faults()).hasSize(3).allMatch(fault -> fault.contains("\"crush\" can repeat"));
    }

    @Test
    void aVictimOfSpritesIsRefusedInPlay() throws IOException {
        var image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(image, "png", folder.resolve("dot.png").toFile());
        crusher.write(
                "dot.sprites",
                "{version: 1, scale: 9, sheets: {all: {file: dot.png, frames: {dot: {width: 1, height: 1}}}}, animations: {stand: {frames: [dot]}}}");
        String dot = crusher.write("dot.yaml", "{kumite: 1, name: Dot, extends: human, look: {sprites: dot.sprites}}");
        Fighter fighter = crusher.load();

        assertThat(seen(Crusher.grabbing(fighter, Studio.LIBRARY.fighter(dot, fighter.rules()))))
                .isEmpty();
        assertThat(reasons).hasSize(3).allMatch(reason -> reason.endsWith("drawn with sprites"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "11 belly | the ticks with one are [10, 50, 90]",
                "9999 | no blow lands on the held victim then",
                "10 bely | belly",
                "belly | as in \"26 chest\", not \"belly\"",
                "10 belly, | not \"\"",
                "99999999999 | takes a blow's tick",
                "50, 10 | must rise, but 10 comes after 50",
                "10, 10 | must rise"
            })
    void aBadHintIsAnErrorAtItsLine(String hint, String message) {
        crusher.with("10 belly, 50 head", hint);

        assertThat(faults())
                .singleElement()
                .asString()
                .startsWith("crusher.yaml:14:7: ")
                .contains(message);
    }

    @Test
    void aHintThatCannotBeReadIsRefusedInPlayToo() {
        assertThat(seen(crusher.with("10 belly", "10 bely").grabbing())).containsExactly("xray 46");
        assertThat(reasons).singleElement().asString().contains("bely", "belly");
    }
}
