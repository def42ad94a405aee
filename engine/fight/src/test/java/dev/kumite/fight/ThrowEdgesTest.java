package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.GRAB;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.THROW;
import static dev.kumite.fight.Kit.THROWER;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.ArmorDef;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.OutcomeDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.VictimDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Throws at walls and edges, in crowds, and across several moves. */
class ThrowEdgesTest extends InEverySeat {
    private static final Spec<StageDef> OPEN = STAGE.with(StageDef.WALLS, false).with(StageDef.MAX_APART, 0);
    private static final Spec<FighterDef> BACK_THROWER = fighter(
            "throw", strike("LP+LK", GRAB.with(HitDef.SWITCH_SIDES, true).with(HitDef.HOLD, 30)));

    @Test
    void aThrowSwitchesSidesOutOfTheCorner() {
        Spar spar = touching(DUMMY, BACK_THROWER).cornered().play("5*150", "5LP+LK");

        assertThat(spar.damages()).containsExactly(500);
        assertThat(spar.x(spar.a())).isGreaterThan(spar.x(spar.b()));
    }

    @Test
    void neitherActsFirstAfterALateBreakOfAThrowThatLifts() {
        var thrower = fighter(
                "throw", strike("LP+LK", GRAB.with(HitDef.SWITCH_SIDES, true).with(HitDef.HOLD, 16)));
        Spar spar = touching(thrower, DUMMY).play("5LP+LK", "5*12 5LP+LK");
        assertThat(spar.all(FightEvents.THROW_BREAK)).hasSize(1);

        spar.firstFreeTick(spar.a());

        assertThat(spar.b().status()).isEqualTo(Status.STAND);
    }

    @Test
    void threeThrowsOnOneTickTreatBothTeammatesAlike() {
        Spar spar = under(RULES)
                .add(THROWER)
                .add(List.of(THROWER), entrant -> entrant.withTeam(1))
                .add(List.of(THROWER), entrant -> entrant.withTeam(1))
                .start()
                .at(-100, 0, 56)
                .play("5LP+LK 5*3", "5LP+LK", "5LP+LK");

        assertThat(spar.b().status()).isEqualTo(spar.c().status());
    }

    @Test
    void armorThatTakesAHitAsItsThrowIsBrokenFreezesNoSlot() {
        var armored = THROW.plus(MoveDef.TIMELINE, WindowDef.BLANK.with(WindowDef.ARMOR, ArmorDef.BLANK));
        var poker = hitter(BLOW.with(HitDef.HITSTOP, 10).with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170))));
        Spar spar = under(RULES)
                .add(poker)
                .add(fighter("throw", armored))
                .add(THROWER)
                .start()
                .at(-60, 0, 56)
                .idle(1)
                .play("5LP 5*3", "5LP+LK", "5 5LP+LK");

        assertThat(spar.all(FightEvents.ARMOR)).hasSize(1);
        assertThat(spar.all(FightEvents.THROW_BREAK)).hasSize(1);
        assertThat(spar.b().hitstop()).isZero();
    }

    @Test
    void aThrowOverTheEdgeIsCreditedToTheThrower() {
        Spar spar = under(RULES)
                .on(OPEN)
                .add(DUMMY)
                .add(BACK_THROWER)
                .start()
                .at(674, 730)
                .play("5*60", "5LP+LK");

        assertThat(spar.log(FightEvents.KO)).singleElement().asString().endsWith(" b");
    }

    @Test
    void aThrowCannotRingOutWhileItCanStillBeBroken() {
        Spar spar = under(RULES)
                .on(OPEN)
                .add(THROWER)
                .add(DUMMY)
                .start()
                .at(688, 744)
                .play("5LP+LK 5*5");

        assertThat(spar.all(FightEvents.THROW)).hasSize(1);
        assertThat(spar.all(FightEvents.KO)).isEmpty();
    }

    @Test
    void aThrowsPunishCaseCounts() {
        var grab = GRAB.with(HitDef.PUNISH, OutcomeDef.BLANK.with(OutcomeDef.DAMAGE, 900));
        Spar spar = touching(fighter("throw", strike("LP+LK", grab)), fighter("whiff", Kit.timed("5LP")))
                .play("5*5 5LP+LK 5*40", "5LP");

        assertThat(spar.damages()).containsExactly(900);
    }

    @Test
    void aScriptKeepsItsVictimForAsLongAsItPlacesIt() {
        Spec<HitDef> blow = BLOW.without(HitDef.BOX);
        Spec<MoveDef> part = lasting(10)
                .plus(MoveDef.TIMELINE, WindowDef.BLANK.with(WindowDef.VICTIM, VictimDef.BLANK.with(VictimDef.X, 60)))
                .plus(MoveDef.TIMELINE, WindowDef.of(5, 5).with(WindowDef.HIT, blow));
        var thrower = fighter(
                        "throw", strike("LP+LK", GRAB.without(HitDef.DAMAGE).with(HitDef.SCRIPT, "knee")))
                .plus(FighterDef.MOVES, "knee", part.with(MoveDef.NEXT, NextDef.BLANK.with(NextDef.END, "slam")))
                .plus(FighterDef.MOVES, "slam", part);

        assertThat(touching(thrower, DUMMY).play("5LP+LK 5*40").hits()).containsExactly("8 a knee", "18 a slam");
    }
}
