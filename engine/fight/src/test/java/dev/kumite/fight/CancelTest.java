package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.into;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CancelTest extends InEverySeat {
    private static final String JAB_INTO_FIREBALL = "5LP 2 3 6MP 5*40";

    @ParameterizedTest
    @CsvSource({"hit, true, false, false", "block, false, true, false", "whiff, false, false, true"})
    void aCancelSaysWhetherItIsOnHitBlockOrWhiff(String on, boolean hit, boolean block, boolean whiff) {
        var fighter = canceller(JAB.plus(MoveDef.CANCEL, into("special").with(CancelDef.ON, List.of(on))));
        String late = "5LP 5 2 3 6MP 5*40";

        assertThat(cancels(touching(fighter, DUMMY).play(late))).isEqualTo(hit);
        assertThat(cancels(touching(fighter, DUMMY).play(late, "4*9"))).isEqualTo(block);
        assertThat(cancels(touching(fighter, DUMMY).at(-300, 300).play(late))).isEqualTo(whiff);
    }

    @Test
    void cancelsOnWhiffAreOffByDefault() {
        var fighter = canceller(JAB.plus(MoveDef.CANCEL, into("special")));

        assertThat(cancels(touching(fighter, DUMMY).play(JAB_INTO_FIREBALL))).isTrue();
        assertThat(cancels(touching(fighter, DUMMY).at(-300, 300).play(JAB_INTO_FIREBALL)))
                .isFalse();
    }

    @Test
    void aCancelsConditionCountsOnTheTickThatItHolds() {
        var window = WindowDef.of(6, 6).with(WindowDef.CANCEL, into("special")).with(WindowDef.WHEN, "held(MP)");

        assertThat(cancels(touching(canceller(JAB.plus(MoveDef.TIMELINE, window)), DUMMY)
                        .play("5LP 5*2 2 3 6MP 5")))
                .isTrue();
        assertThat(cancels(touching(canceller(JAB.plus(MoveDef.TIMELINE, window)), DUMMY)
                        .play("5LP 5*2 2 3 6HP 5")))
                .isFalse();
    }

    @Test
    void aCancelAdmitsOnlyItsTags() {
        assertThat(cancels(touching(canceller(JAB.plus(MoveDef.CANCEL, into("super"))), DUMMY)
                        .play(JAB_INTO_FIREBALL)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"7, true", "8, false"})
    void aCancelClosesTwoTicksAfterTheLastActiveOne(int pressedOn, boolean open) {
        var fighter = canceller(JAB.plus(MoveDef.CANCEL, into("special")));

        assertThat(cancels(touching(fighter, DUMMY).play("5LP 5*" + (pressedOn - 3) + " 2 3 6MP 5*20")))
                .isEqualTo(open);
    }

    @Test
    void cancelEnteredDuringHitstopComesOutOnce() {
        var fighter = canceller(strike("5LP", BLOW.with(HitDef.HITSTOP, 20)).plus(MoveDef.CANCEL, into("special")));

        assertThat(touching(fighter, DUMMY).play("5LP 5*4 2 3 6MP 5*80").moves())
                .containsExactly("0 a jab", "24 a fireball");
    }

    @Test
    void leavingAndEnteringAMoveRaiseEventsInThatOrder() {
        Spar spar = touching(canceller(JAB.plus(MoveDef.CANCEL, into("special"))), DUMMY)
                .play(JAB_INTO_FIREBALL);

        assertThat(spar.order(FightEvents.MOVE, FightEvents.MOVE_END))
                .containsExactly("move jab", "moveEnd jab", "move fireball", "moveEnd fireball");
    }

    @Test
    void aFollowUpStartsOnlyFromItsParent() {
        var string = fighter("one", JAB.plus(MoveDef.CANCEL, into("two")))
                .plus(FighterDef.MOVES, "two", strike("5MP", BLOW).with(MoveDef.FOLLOW_UP, true));

        assertThat(touching(string, DUMMY).play("5MP 5*9").moves()).isEmpty();
        assertThat(touching(string, DUMMY).play("5LP 5*3 5MP 5*9").moves()).containsExactly("0 a one", "4 a two");
    }

    @Test
    void aCancelMustNameAFollowUpAndNotJustItsTag() {
        var secret = strike("5MP", BLOW).with(MoveDef.FOLLOW_UP, true).with(MoveDef.TAGS, List.of("special"));
        var fighter = fighter("jab", JAB.plus(MoveDef.CANCEL, into("special")))
                .plus(FighterDef.MOVES, "secret", secret)
                .plus(FighterDef.MOVES, "parent", Kit.timed("5HK").plus(MoveDef.CANCEL, into("secret")));

        assertThat(touching(fighter, DUMMY).play("5LP 5*3 5MP 5*9").moves()).containsExactly("0 a jab");
    }

    @Test
    void aMoveCanFollowUpOnHitBlockOrItsEnd() {
        var next = NextDef.BLANK
                .with(NextDef.HIT, "cheer")
                .with(NextDef.BLOCK, "retreat")
                .with(NextDef.END, "stumble");
        var fighter = fighter("jab", JAB.with(MoveDef.NEXT, next))
                .plus(FighterDef.MOVES, "cheer", lasting(5))
                .plus(FighterDef.MOVES, "retreat", lasting(5))
                .plus(FighterDef.MOVES, "stumble", lasting(5));

        assertThat(touching(fighter, DUMMY).play("5LP 5*30").moves()).endsWith("4 a cheer");
        assertThat(touching(fighter, DUMMY).play("5LP 5*30", "4*9").moves()).endsWith("4 a retreat");
        assertThat(touching(fighter, DUMMY).at(-300, 300).play("5LP 5*30").moves())
                .endsWith("13 a stumble");
    }

    @Test
    void aMoveCanFollowUpOnLandingWithoutLosingItsFirstTick() {
        var dive =
                lasting(200).with(MoveDef.INPUT, "j.LP").with(MoveDef.NEXT, NextDef.BLANK.with(NextDef.LAND, "quake"));
        var quake = lasting(5).plus(MoveDef.TIMELINE, WindowDef.of(1, 1).with(WindowDef.CUE, List.of("rumble")));
        Spar spar = touching(fighter("dive", dive).plus(FighterDef.MOVES, "quake", quake), DUMMY)
                .play("8 5*9 5LP 5*50");
        int landed = spar.all(FightEvents.LAND).get(0).tick();

        assertThat(spar.moves()).endsWith(landed + " a quake");
        assertThat(spar.log(FightEvents.CUE)).containsExactly((landed + 1) + " a rumble");
    }

    private static Spec<FighterDef> canceller(Spec<MoveDef> jab) {
        return SHOOTER.plus(FighterDef.MOVES, "jab", jab);
    }

    private static boolean cancels(Spar spar) {
        return spar.all(FightEvents.MOVE).stream().anyMatch(move -> move.name().equals("fireball") && move.tick() < 13);
    }
}
