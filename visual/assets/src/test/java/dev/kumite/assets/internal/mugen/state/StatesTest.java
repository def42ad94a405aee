package dev.kumite.assets.internal.mugen.state;

import static dev.kumite.assets.internal.mugen.state.Parts.END;
import static dev.kumite.assets.internal.mugen.state.Parts.controller;
import static dev.kumite.assets.internal.mugen.state.Parts.hit;
import static dev.kumite.assets.internal.mugen.state.Parts.only;
import static dev.kumite.assets.internal.mugen.state.Parts.standing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.assets.internal.mugen.state.Converted.Bout;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Status;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatesTest {
    @TempDir
    Path folder;

    private Converted with(String controllers) {
        return new Converted(folder, only(standing(200, 3, "") + controllers + END));
    }

    @Test
    void aStepAndASlideGoAsFarAsInMugen() {
        var lunge = with(controller("PosAdd | trigger1 = time = 1 | x = 10")
                + controller("VelSet | trigger1 = time = 2 | x = 10"));

        assertThat(lunge.far("5LP 5*4").travelled()).isEqualTo(2 * (10 + 10 + 8.5 + 7.225));
    }

    @Test
    void equalTicksAreOneWindow() {
        assertThat(with(controller("VelMul | trigger1 = time = [2, 9] | x = .5")).yaml)
                .contains("{at: 3, to: 10, scaleVelocity: {x: 0.5}}");
    }

    @Test
    void aValueThatTheMatchChoosesIsConvertedCaseByCase() {
        var step = with(controller("PosAdd | trigger1 = time = 1 | x = ifelse(command = \"fwd\", 30, -5)"));

        assertThat(step.far("5LP 6").travelled()).isEqualTo(60);
        assertThat(step.far("5LP 5").travelled()).isEqualTo(-10);
    }

    @Test
    void aLeapFollowsItsOwnGravityIntoItsLandingState() {
        var leap = new Converted(
                folder,
                only("[Statedef 200] | type = A | physics = N | anim = 2 | ctrl = 0 | velset = 0, -5\n"
                        + controller("VelAdd | trigger1 = 1 | y = 1")
                        + controller("ChangeState | trigger1 = vel y > 0 && pos y >= 0 | value = 201")
                        + standing(201, 47, "")
                        + END));
        Bout bout = leap.far("5LP 5*3");

        assertThat(bout.a.y()).isEqualTo(2_000 * (4 + 3 + 2 + 1));
        assertThat(bout.play("5*9").moves()).containsExactly("0 it", "8 state-201");
        assertThat(bout.a.status()).isEqualTo(Status.STAND);
    }

    @Test
    void anAirAttackThatNeverEndsHitsOnceAndEndsOnLanding() {
        var kick = new Converted(
                folder,
                only("[Statedef 200] | type = A | movetype = A | physics = A | anim = 2 | ctrl = 0\n"
                        + hit("trigger1 = time = 0")));
        Bout bout = kick.near("8*6 5LP 5*60");

        assertThat(kick.move("it").duration()).isEqualTo(3);
        assertThat(bout.damages()).hasSize(1);
        assertThat(bout.a.status()).isEqualTo(Status.STAND);
    }

    @Test
    void aChangeOfStateTakesEffectOnItsOwnTick() {
        var chain = with(controller("ChangeState | trigger1 = time = [4, 8] && command = \"y\" | value = 201")
                + controller("ChangeState | trigger1 = time = 15 | value = 202")
                + standing(201, 3, "")
                + END
                + standing(202, 3, ""));

        assertThat(chain.far("5LP 5*3 5MP").moves()).containsExactly("0 it", "4 state-201");
        assertThat(chain.far("5LP 5*2 5MP 5*12").moves()).containsExactly("0 it", "15 state-202");
    }

    @Test
    void aChangeOfAnimationThatTheMatchDecidesForksTheMoveAndKeepsItsHitDef() {
        var fork = with(hit("trigger1 = time = 0")
                + controller("ChangeAnim | trigger1 = time = 5 && command = \"fwd\" | value = 1 | elem = 2"));

        assertThat(fork.near("5LP 6*20").log(FightEvents.HIT)).containsExactly("6 state-200");
        assertThat(fork.near("5LP 5*20").log(FightEvents.HIT)).isEmpty();
        assertThat(fork.move("state-200").look()).isEqualTo(Map.of("animation", "action-1", "skip", "2"));
    }

    @Test
    void persistenceSaysHowOftenAControllerActs() {
        String add = "PowerAdd | value = 10 | trigger1 = time < 6";

        assertThat(with(controller(add)).far("5LP 5*19").meter()).isEqualTo(60);
        assertThat(with(controller(add + " | persistent = 0")).far("5LP 5*19").meter())
                .isEqualTo(10);
        assertThat(with(controller(add + " | persistent = 2")).far("5LP 5*19").meter())
                .isEqualTo(30);
        assertThat(with(controller(add + " && command = \"fwd\""))
                        .far("5LP 6*4 5*9")
                        .meter())
                .isEqualTo(40);
    }

    @Test
    void aVariableIsSeenLaterInTheTickThatSetsIt() {
        var counter = with(controller("VarAdd | trigger1 = time = 1 | v = 3 | value = 4")
                + controller("LifeAdd | trigger1 = time = 1 | value = -var(3)"));

        assertThat(counter.far("5LP 5*3").a.health()).isEqualTo(9960);
    }

    @Test
    void pausesSoundsAndTurnsHappenOnTheirTicks() {
        var show = with(controller("PlaySnd | trigger1 = time = 1 | value = 1, 2")
                + controller("Turn | trigger1 = time = 2")
                + controller("SuperPause | trigger1 = time = 3 | time = 12"));
        Bout bout = show.far("5LP 5*15");

        assertThat(bout.log(FightEvents.CUE)).containsExactly("1 sounds/1-2.wav");
        assertThat(bout.a.moveTick()).isEqualTo(4);
        assertThat(bout.a.facingRight()).isFalse();
        assertThat(show.conversion.sounds()).containsExactly("1-2");
    }

    @Test
    void allThatIsLostIsNotedWithItsLine() {
        var lossy = new Converted(folder, only("""
                [Statedef 200]
                anim = 3
                sprpriority = 2
                [State 200]
                type = AfterImage
                trigger1 = 1
                [State 200]
                type = VelSet
                trigger1 = facing = 1
                trigger2 = time = 2
                x = life
                [State 200]
                type = PlaySnd
                trigger1 = time = 1
                value = 9, 9
                [State 200]
                type = Turn
                trigger1 = time = -1
                [State 200]
                type = ChangeState
                trigger1 = time = 5
                value = 999
                [Statedef 200]
                """));

        assertThat(lossy.notes())
                .containsExactly(
                        "3 Statedef's sprpriority: it changes only what is seen or heard",
                        "4 AfterImage: it changes only what is seen or heard",
                        "9 VelSet by this trigger: our expressions have nothing for \"facing\"",
                        "11 VelSet's x: it changes with the match, and ours is a fixed number",
                        "15 PlaySnd's sound: the character has no sound 9-9",
                        "16 Turn: its triggers are never true for a player",
                        "19 ChangeState's change of state: there is no state 999",
                        "23 Statedef: an earlier one has its number");
    }

    @Test
    void aStateWithNoWayOutEndsAndSaysSo() {
        var stuck = new Converted(folder, only(standing(200, 1, "")));

        assertThat(stuck.far("5LP 5*20").a.status()).isEqualTo(Status.STAND);
        assertThat(stuck.notes()).singleElement().asString().contains("nothing that carries over ends it");
    }

    @Test
    void statesThatChangeToEachOtherAtOnceStillConvert() {
        var circle = with(controller("ChangeState | trigger1 = 1 | value = 201")
                + standing(201, 3, "")
                + controller("ChangeState | trigger1 = 1 | value = 200"));

        assertThat(circle.conversion.moves()).containsOnlyKeys("it", "state-200");
    }

    @Test
    void aMoveWithTooManyHitsKeepsAsManyAsTheEngineAllows() {
        var flurry = new Converted(
                folder,
                only(standing(200, 2, "")
                        + hit("trigger1 = 1")
                        + controller("ChangeState | trigger1 = time = 60 | value = 0")));

        assertThat(flurry.move("it").hits()).hasSize(32);
        assertThat(flurry.notes()).singleElement().asString().endsWith("a move has at most 32 hits");
    }
}
