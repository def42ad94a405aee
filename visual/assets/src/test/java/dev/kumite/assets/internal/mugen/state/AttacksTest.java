package dev.kumite.assets.internal.mugen.state;

import static dev.kumite.assets.internal.mugen.state.Parts.COMMANDS;
import static dev.kumite.assets.internal.mugen.state.Parts.END;
import static dev.kumite.assets.internal.mugen.state.Parts.controller;
import static dev.kumite.assets.internal.mugen.state.Parts.entry;
import static dev.kumite.assets.internal.mugen.state.Parts.hit;
import static dev.kumite.assets.internal.mugen.state.Parts.only;
import static dev.kumite.assets.internal.mugen.state.Parts.standing;
import static dev.kumite.assets.internal.mugen.state.Parts.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.assets.internal.mugen.state.Converted.Bout;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Status;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AttacksTest {
    @TempDir
    Path folder;

    @Test
    void aNormalKeepsItsTimingBoxDamageAndPower() {
        var jab = new Converted(folder, only(strike(200, "poweradd = 7", "pausetime = 5, 8 | getpower = 30")));
        Bout bout = jab.near("5LP 5*3");

        assertThat(jab.move("it").startup()).isEqualTo(4);
        assertThat(jab.move("it").lastActive()).isEqualTo(7);
        assertThat(jab.move("it").duration()).isEqualTo(12);
        assertThat(jab.yaml)
                .contains("{x: 20, y: 40, width: 100, height: 100}", "{hurt: {x: -20, y: 0, width: 40, height: 160}}");
        assertThat(bout.damages()).containsExactly(200);
        assertThat(new int[] {bout.a.hitstop(), bout.b.hitstop(), bout.b.stunLeft(), bout.meter()})
                .containsExactly(5, 8, 14, 37);
        assertThat(jab.notes()).isEmpty();
    }

    @Test
    void aHitWhoseBoxMovesIsWrittenOnceAndSoIsAHurtBoxThatStays() {
        var swing = new Converted(folder, only(standing(200, 5, "") + hit("trigger1 = time = 0") + END));

        assertThat(swing.yaml)
                .containsOnlyOnce("damage: 200")
                .contains("- {at: 3, to: 4, hit: {box: {", "- {at: 5, to: 6, hit: {box: {")
                .containsOnlyOnce("{x: -20, y: 0, width: 40, height: 160}")
                .contains("- {at: 3, to: 4, hurt: {x: 20, y: 40, width: 60, height: 20}}");
        assertThat(swing.move("it").duration()).isEqualTo(6);
        assertThat(swing.near("5LP 5*20").damages()).containsExactly(200);
    }

    @Test
    void aTripKnocksDownWithoutBeingToldToFall() {
        var sweep = new Converted(folder, only(strike(200, "", "ground.type = Trip | ground.velocity = -1, -2")));

        assertThat(sweep.near("5LP 5*25").b.status()).isEqualTo(Status.KNOCKDOWN);
    }

    @Test
    void aVictimSlidesAsFarAsFrictionWouldLetIt() {
        Bout bout = new Converted(folder, only(strike(200, "", "ground.velocity = -10 | ground.slidetime = 2")))
                .near("5LP");
        int before = bout.b.x();

        assertThat(bout.play("5*40").b.x() - before).isEqualTo(2 * (10_000 + 8_500));
    }

    @Test
    void guardFlagsSayWhoBlocksAndABlockCostsChip() {
        var low = new Converted(folder, only(strike(200, "", "guardflag = L | damage = 20, 3 | guard.ctrltime = 9")));
        Bout blocked = low.near("5LP 5*3", "1*4");

        assertThat(low.near("5LP 5*3", "4*4").damages()).containsExactly(200);
        assertThat(blocked.b.health()).isEqualTo(9970);
        assertThat(blocked.b.stunLeft()).isEqualTo(9);
    }

    @Test
    void hitFlagsSayWhomItReaches() {
        var high = new Converted(folder, only(strike(200, "", "hitflag = H")));

        assertThat(high.near("5LP 5*9").damages()).hasSize(1);
        assertThat(high.near("5LP 5*9", "2*10").damages()).isEmpty();
    }

    @Test
    void aLaunchGoesAsHighAsInMugenAndOnlyAFallKnocksDown() {
        String launch = "ground.velocity = -1, -8 | yaccel = .4";
        Bout bout = new Converted(folder, only(strike(200, "", launch + " | fall = 1"))).near("5LP 5*3");
        int peak = 0;
        while (bout.b.status() == Status.HITSTUN) {
            peak = Math.max(peak, bout.play("5").b.y());
        }

        assertThat(peak / 1000.0).isCloseTo(2 * 8 * 8 / (2 * .4), within(12.0));
        assertThat(bout.b.status()).isEqualTo(Status.KNOCKDOWN);
        assertThat(new Converted(folder, only(strike(200, "", launch)))
                        .near("5LP 5*90")
                        .log(FightEvents.KNOCKDOWN))
                .isEmpty();
    }

    @Test
    void eachTimeAHitDefActsItLandsAgain() {
        String twice = standing(200, 1, "") + hit("trigger1 = time = 0 | trigger2 = AnimElem = 3, 2") + END;
        String insistent = standing(200, 1, "") + hit("trigger1 = !movecontact") + END;

        assertThat(new Converted(folder, only(twice)).near("5LP 5*20").log(FightEvents.HIT))
                .containsExactly("3 it", "5 it");
        assertThat(new Converted(folder, only(insistent)).near("5LP 5*20").log(FightEvents.HIT))
                .containsExactly("3 it");
    }

    @Test
    void theMatchChoosesBetweenHitDefsOnTheTickOnWhichTheyAct() {
        var palm = new Converted(
                folder,
                only(standing(200, 1, "")
                        + hit("trigger1 = time = 0")
                        + hit("trigger1 = time = 1 && command = \"fwd\" | damage = 50")
                        + END));

        assertThat(palm.near("5LP 6 5*9").damages()).containsExactly(500);
        assertThat(palm.near("5LP 5 6*9").damages()).containsExactly(200);
    }

    @Test
    void damageMayBeAnExpressionOfVariables() {
        var growing = new Converted(
                folder,
                only(standing(200, 1, "")
                        + controller("VarAdd | trigger1 = time = 0 | var(4) = 2")
                        + hit("trigger1 = time = 1 | damage = 10 + var(4) * 5")
                        + END));

        assertThat(growing.near("5LP 5*40 5LP 5*9").damages()).containsExactly(200, 300);
    }

    @Test
    void aHitThatPersistsIntoTheNextStateLandsOnce() {
        var two = new Converted(
                folder,
                only(standing(200, 1, "")
                        + hit("trigger1 = time = 0")
                        + controller("ChangeState | trigger1 = time = 5 | value = 201")
                        + standing(201, 1, "hitdefpersist = 1")
                        + END));

        assertThat(two.move("it").lastActive()).isEqualTo(12);
        assertThat(two.move("it").look()).containsEntry("animation.6", "action-1");
        assertThat(two.near("5LP 5*30").damages()).hasSize(1);
    }

    @Test
    void aThrowCarriesItsVictimHurtsItAndLaunchesIt() {
        var toss = new Converted(
                folder,
                only(strike(200, "", "attr = S, NT | damage = 0 | hitflag = M- | p1stateno = 210")
                        + standing(210, 3, "")
                        + controller("TargetBind | trigger1 = time <= 10 | pos = -20, -50")
                        + controller("TargetState | trigger1 = time = 10 | value = 211")
                        + controller("TargetLifeAdd | trigger1 = time = 10 | value = -90")
                        + END
                        + "[Statedef 211] | type = A | velset = 3, -6\n"));
        Bout bout = toss.near("5LP 5*8", "4*2");

        assertThat(toss.move("it").tags()).containsExactly("throw");
        assertThat(new int[] {bout.b.x() - bout.a.x(), bout.b.y()}).containsExactly(-40_000, 100_000);
        assertThat(bout.play("5*60").log(FightEvents.HIT)).containsExactly("14 state-210");
        assertThat(bout.damages()).containsExactly(900);
        assertThat(bout.b.status()).isEqualTo(Status.KNOCKDOWN);
        assertThat(bout.b.x() - bout.a.x()).isLessThan(-200_000);
    }

    @Test
    void aProjectileFliesAndItsOwnerCanCountIt() {
        var shooter = new Converted(
                folder,
                standing(200, 1, "")
                        + controller(
                                "Projectile | trigger1 = time = 2 | projid = 7 | projanim = 4 | offset = 20, -50 | velocity = 5"
                                        + " | attr = S, SP | damage = 30 | guardflag = M")
                        + END
                        + COMMANDS
                        + entry("Shot", 200, "x", "trigger1 = numprojid(7) = 0"));
        Bout bout = shooter.far("5LP 5*19 5LP 5*39 5LP");

        assertThat(bout.moves()).containsExactly("0 shot", "60 shot");
        assertThat(bout.damages()).containsExactly(300);
        assertThat(shooter.move("shot").tags()).containsExactly("special");
    }

    @Test
    void aHelperThatAttacksIsAnEntity() {
        var shooter = new Converted(
                folder,
                only(standing(200, 1, "")
                        + controller("Helper | trigger1 = time = 2 | stateno = 300 | pos = 20, -50")
                        + END
                        + "[Statedef 300] | type = A | movetype = A | anim = 4 | velset = 5, 0\n"
                        + hit("trigger1 = time = 0 | attr = A, SP")
                        + controller("DestroySelf | trigger1 = movecontact")));
        Bout bout = shooter.far("5LP 5*20");

        assertThat(bout.a.entities().get(0).onStage()).isTrue();
        assertThat(bout.play("5*40").damages()).containsExactly(200);
        assertThat(bout.a.entities().get(0).onStage()).isFalse();
    }

    @Test
    void invulnerabilityLastsItsTimeAndAReversalParries() {
        String attacker = COMMANDS + entry("Jab", 200, "x", "") + entry("Guard", 300, "y", "") + strike(200, "", "");
        var dodge = new Converted(
                folder,
                attacker
                        + standing(300, 1, "")
                        + controller("NotHitBy | trigger1 = !time | value = SCA | time = 5")
                        + END);
        var parry = new Converted(
                folder,
                attacker
                        + standing(300, 1, "")
                        + controller("ReversalDef | trigger1 = !time | reversal.attr = SCA, AA | p1stateno = 200")
                        + END);

        assertThat(dodge.near("5LP 5*9", "5MP").log(FightEvents.HIT)).containsExactly("5 jab");
        assertThat(parry.near("5LP 5*9", "5MP").log(FightEvents.PARRY)).containsExactly("3 jab");
        assertThat(parry.near("5LP 5*9", "5MP").log(FightEvents.HIT)).containsExactly("7 state-200");
    }
}
