package dev.kumite.assets.internal.mugen.state;

import static dev.kumite.assets.internal.mugen.state.Parts.COMMANDS;
import static dev.kumite.assets.internal.mugen.state.Parts.END;
import static dev.kumite.assets.internal.mugen.state.Parts.controller;
import static dev.kumite.assets.internal.mugen.state.Parts.entry;
import static dev.kumite.assets.internal.mugen.state.Parts.only;
import static dev.kumite.assets.internal.mugen.state.Parts.standing;
import static dev.kumite.assets.internal.mugen.state.Parts.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.assets.internal.mugen.state.Converted.Bout;
import dev.kumite.fight.Status;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartersTest {
    private static final String THREE = strike(200, "", "")
            + strike(400, "type = C", "attr = C, NA")
            + strike(1000, "poweradd = -500", "attr = S, SA")
            + COMMANDS;

    @TempDir
    Path folder;

    @Test
    void postureAndHeldDirectionsBecomeInputs() {
        var three = new Converted(
                folder,
                THREE
                        + entry("Stand Jab!", 200, "x", "trigger1 = statetype = S && command != \"down\"")
                        + entry("Low Jab", 400, "x", "trigger1 = statetype = C")
                        + entry("", 1000, "x", "trigger1 = statetype = A"));

        assertThat(three.yaml).contains("input: 5LP", "input: 2LP", "input: j.LP");
        assertThat(three.far("6LP 5*19 1LP 5*19 8*9 5LP").moves())
                .containsExactly("0 stand-jab", "20 low-jab", "49 state-1000");
    }

    private Converted choosing(String value) {
        return new Converted(folder, THREE + entry("Jab", 200, "x", "").replace("value = 200", "value = " + value));
    }

    @Test
    void anEntryThatChoosesItsStateByDistanceGivesAMoveForEach() {
        var close = choosing("ifelse(p2bodydist x < 40, 400, 200)");

        assertThat(close.near("5LP").moves()).containsExactly("0 jab-400");
        assertThat(close.far("5LP").moves()).containsExactly("0 jab-200");
        assertThat(close.notes()).isEmpty();
    }

    @Test
    void soDoesOneThatChoosesByDirectionOrPosture() {
        for (String low : new String[] {"command = \"down\"", "statetype = C"}) {
            var three = choosing("ifelse(statetype = A, 1000, 200 + 200 * (" + low + "))");

            assertThat(three.far("6LP 5*19 1LP 5*19 8*9 5LP").moves())
                    .containsExactly("0 jab-200", "20 jab-400", "49 jab-1000");
            assertThat(three.yaml).contains("input: 2LP", "input: j.LP");
        }
    }

    @Test
    void aChoiceThatNoConditionSettlesIsReported() {
        assertThat(choosing("200 + life").notes()).singleElement().asString().contains("the match chooses its state");
    }

    @Test
    void powerThatIsAskedForAndSpentIsACost() {
        var three = new Converted(
                folder, THREE + entry("Palm", 1000, "qcf", "triggerall = power >= 500") + entry("Jab", 200, "x", ""));
        Bout paid = three.apart(500, 600, "2 3 6LP 5*20");

        assertThat(three.move("palm").cost("super")).isEqualTo(500);
        assertThat(paid.meter()).isEqualTo(100);
        assertThat(paid.play("2 3 6LP").moves()).containsExactly("2 palm", "25 jab");
    }

    @Test
    void aCancelOpensAtTheTimeThatItsTriggerGives() {
        var chain = new Converted(folder, THREE + entry("Jab", 200, "x", "trigger2 = stateno = 200 && time > 6"));

        assertThat(chain.far("5LP 5*3 5LP 5*9").moves()).containsExactly("0 jab", "7 jab");
    }

    @Test
    void aVariableSetAboveAnEntryIsFoldedIntoItsCancels() {
        var combo = new Converted(
                folder,
                THREE
                        + controller("VarSet | trigger1 = 1 | var(1) = 0")
                        + controller("VarSet | trigger1 = ctrl | trigger2 = hitdefattr = S, NA && movehit | var(1) = 1")
                        + "[State -1, Palm] | type = ChangeState | value = 1000 | trigger1 = command = \"y\" && var(1)\n"
                        + entry("Low", 400, "x", "triggerall = command = \"down\"")
                        + entry("Jab", 200, "x", ""));

        assertThat(combo.conversion.variables()).isEmpty();
        assertThat(combo.near("5LP 5*3 5MP").moves()).containsExactly("0 jab", "4 palm");
        assertThat(combo.near("5LP 5*3 5MP", "4*5").moves()).containsExactly("0 jab");
        assertThat(combo.near("2LP 5*3 5MP").moves()).containsExactly("0 low");
        assertThat(combo.far("5LP 5*3 5MP").moves()).containsExactly("0 jab");
    }

    @Test
    void anEntryWithoutControlIsAFollowUp() {
        var rekka = new Converted(
                folder,
                THREE
                        + "[State -1, Second] | type = ChangeState | value = 400 | trigger1 = command = \"y\" && stateno = 200\n"
                        + entry("First", 200, "x", ""));

        assertThat(rekka.far("5MP 5*19 5LP 5 5MP").moves()).containsExactly("20 first", "22 second");
    }

    @Test
    void aMotionThatAStateWaitsForIsAFollowUpToo() {
        var rekka = new Converted(
                folder,
                only(standing(200, 3, "")
                        + controller("ChangeState | trigger1 = command = \"qcf\" && time > 8 | value = 201")
                        + END
                        + strike(201, "", "")));

        assertThat(rekka.far("5LP 5 2 3 6LP 5*9").moves()).containsExactly("0 it", "9 state-201");
    }

    @Test
    void commandsMayChooseTheStateOrBeNeededTogether() {
        var both = new Converted(
                folder,
                THREE
                        + entry("Both", 1000, "x", "triggerall = command = \"y\"")
                        + "[State -1, One] | type = ChangeState | value = ifelse(command = \"x\", 200, 400)"
                        + " | trigger1 = ctrl && (command = \"x\" || command = \"y\")\n");

        assertThat(both.far("5LP 5*19 5MP 5*19 5LP+MP").moves()).containsExactly("0 one", "20 one-2", "40 both");
    }

    @Test
    void commandsShareAMoveOnlyIfTheyAskTheSame() {
        String either = THREE + "[State -1, One] | type = ChangeState | value = 200 | triggerall = ctrl"
                + " | trigger1 = command = \"x\" | trigger2 = command = \"y\"";
        var dearer = new Converted(folder, either + " && power >= 100\n");

        assertThat(dearer.far("5MP 5*19 5LP").moves()).containsExactly("20 one");
        assertThat(dearer.apart(500, 100, "5MP").moves()).containsExactly("0 one-2");
        assertThat(new Converted(folder, either).far("5MP 5*19 5LP").moves()).containsExactly("0 one", "20 one");
        assertThat(new Converted(folder, either + " | trigger3 = life < 9").notes())
                .singleElement()
                .asString()
                .contains("with no command");
    }

    @Test
    void aGuardCancelStartsOnlyInBlockstun() {
        var counter = new Converted(
                folder,
                THREE
                        + "[State -1, Counter] | type = ChangeState | value = 400 | trigger1 = command = \"y\" && stateno = [150, 153]\n"
                        + entry("Jab", 200, "x", ""));

        assertThat(counter.near("5*10 5LP 5*9", "5MP 5*9 4*6 4MP").moves()).containsExactly("10 jab", "16 counter");
    }

    @Test
    void controlRegainedLetsTheFighterActOrWalk() {
        var taunt = new Converted(
                folder, only(standing(200, 3, "") + controller("CtrlSet | trigger1 = time = 9 | value = 1") + END));

        assertThat(taunt.far("5LP 5*6 5LP 5*9").moves()).containsExactly("0 it", "10 it");
        assertThat(taunt.far("5LP 6*9").a.status()).isEqualTo(Status.MOVE);
        assertThat(taunt.far("5LP 6*10").a.status()).isEqualTo(Status.WALK);
        assertThat(taunt.far("5LP 5*19").a.status()).isEqualTo(Status.MOVE);
    }

    @Test
    void theCommonStatesRunAndHopBack() {
        var runner = new Converted(
                folder, THREE + entry("", 100, "FF", "") + entry("", 105, "BB", "") + entry("Jab", 200, "x", ""));
        Bout run = runner.far("6 5 6*20");

        assertThat(run.travelled()).isEqualTo(4 + 20 * 10);
        assertThat(run.play("5").a.status()).isEqualTo(Status.STAND);
        assertThat(runner.far("6 5 6*5 6LP").moves()).containsExactly("2 run", "7 jab");
        assertThat(runner.far("4 5 4 5*30").moves()).containsExactly("2 hop-back", "13 state-106");
    }

    @Test
    void entriesForTheComputerAreReportedAndSkipped() {
        var ai = new Converted(
                folder,
                COMMANDS
                        + entry("Level", 200, "x", "triggerall = AILevel > 0")
                        + entry("Secret", 200, "cpu", "")
                        + "[State -1, Switch] | type = ChangeState | value = 200 | trigger1 = var(59) && random < 500\n"
                        + entry("Jab", 200, "x", "triggerall = !var(59)")
                        + strike(200, "", ""));

        assertThat(ai.conversion.moves()).containsOnlyKeys("jab");
        assertThat(ai.notes())
                .containsExactly(
                        "2 ChangeState: only the computer can set it off",
                        "8 ChangeState: only the computer can set it off",
                        "14 ChangeState: only the computer can set it off");
    }
}
