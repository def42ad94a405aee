package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Spec;
import org.junit.jupiter.api.Test;

class CountingTest extends InEverySeat {
    @Test
    void aStartupFourJabPressedOnTickZeroHitsOnTickThree() {
        assertThat(touching(JABBER, DUMMY).play("5LP 5*30").hits()).containsExactly("3 a jab");
    }

    @Test
    void aMoveLastsStartupLessOnePlusActivePlusRecovery() {
        var steps = JAB.with(MoveDef.ACTIVE, 2).with(MoveDef.RECOVERY, 5);
        Spar spar = touching(fighter("jab", steps), DUMMY).play("5LP");

        assertThat(spar.firstFreeTick(spar.a())).isEqualTo(3 + 2 + 5);
    }

    @Test
    void stunCountsTheTicksAfterContact() {
        Spar spar = touching(JABBER, DUMMY).play("5LP 5*3");

        assertThat(spar.firstFreeTick(spar.b())).isEqualTo(3 + 13 + 1);
    }

    @Test
    void advantageIsStunLessWhatIsLeftOfTheMove() {
        assertThat(advantage(BLOW, "5")).isEqualTo(13 - (3 - 1 + 7));
        assertThat(advantage(BLOW, "4*4")).isEqualTo(8 - (3 - 1 + 7));
    }

    @Test
    void anAuthorCanGiveAdvantageInPlaceOfStun() {
        var hit = HitDef.BLANK
                .with(HitDef.ON_HIT, 6)
                .with(HitDef.ON_BLOCK, -5)
                .with(HitDef.HITSTOP, 9)
                .over(BLOW);

        assertThat(advantage(hit, "5")).isEqualTo(6);
        assertThat(advantage(hit, "4*4")).isEqualTo(-5);
        assertThat(advantage(hit.with(HitDef.VICTIM_HITSTOP, 12), "5")).isEqualTo(6);
    }

    @Test
    void aLinkCombosAtItsAdvantageAndNotATickLater() {
        assertThat(touching(JABBER, DUMMY).play("5LP 5*12 5LP 5*3", "5*5 4*20").hits())
                .containsExactly("3 a jab", "16 a jab");
        assertThat(touching(JABBER, DUMMY).play("5LP 5*13 5LP 5*3", "5*5 4*20").blocks())
                .containsExactly("17 a jab");
    }

    @Test
    void hitstopFreezesAMoveWhileTheMatchRunsOn() {
        Spar spar = touching(hitter(BLOW.with(HitDef.HITSTOP, 9)), DUMMY).play("5LP 5*12");

        assertThat(spar.match.tick()).isEqualTo(13);
        assertThat(spar.a().moveTick()).isEqualTo(4);
        assertThat(spar.b().stunLeft()).isEqualTo(13);
        assertThat(spar.firstFreeTick(spar.a())).isEqualTo(13 + 9);
    }

    @Test
    void attackerAndVictimCanFreezeForDifferentTimes() {
        assertThat(advantage(BLOW.with(HitDef.HITSTOP, 5).with(HitDef.VICTIM_HITSTOP, 8), "5"))
                .isEqualTo(4 + 3);
    }

    @Test
    void hitstopFreezesACooldown() {
        var slow = fighter("jab", strike("5LP", BLOW.with(HitDef.HITSTOP, 9)).with(MoveDef.COOLDOWN, 20));

        assertThat(touching(slow, DUMMY).play("5LP 5*25 5LP 5*9").moves()).containsExactly("0 a jab", "29 a jab");
    }

    private int advantage(Spec<HitDef> hit, String defence) {
        Spar forAttacker = touching(hitter(hit), DUMMY).play("5LP 5*3", defence);
        Spar forVictim = touching(hitter(hit), DUMMY).play("5LP 5*3", defence);
        return forVictim.firstFreeTick(forVictim.b()) - forAttacker.firstFreeTick(forAttacker.a());
    }
}
