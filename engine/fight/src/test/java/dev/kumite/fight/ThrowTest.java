package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.GRAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.THROW;
import static dev.kumite.fight.Kit.THROWER;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.Precedence;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.ThrowsDef;
import dev.kumite.fight.define.VictimDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThrowTest extends InEverySeat {
    private static final String GRABS = "5LP+LK 5*70";

    @Test
    void aThrowIgnoresGuardAndKnocksDown() {
        Spar spar = touching(THROWER, DUMMY).play(GRABS, "1*70");

        assertThat(spar.log(FightEvents.THROW)).containsExactly("3 a throw");
        assertThat(spar.hits()).containsExactly("27 a throw");
        assertThat(spar.moves()).containsExactly("0 a throw");
        assertThat(spar.b().health()).isEqualTo(500);
        assertThat(spar.b().status()).isEqualTo(Status.KNOCKDOWN);
    }

    @Test
    void aThrowCanSwitchSides() {
        Spar spar = touching(fighter("throw", strike("LP+LK", GRAB.with(HitDef.SWITCH_SIDES, true))), DUMMY)
                .play(GRABS);

        assertThat(spar.x(spar.b())).isLessThan(spar.x(spar.a()) - cm(100));
    }

    @Test
    void aThrowMissesAnAirborneTargetAndAnAirThrowAGroundedOne() {
        var airThrower = fighter("throw", strike("LP+LK", GRAB.with(HitDef.AIR, true)));

        assertThat(caught(touching(THROWER, DUMMY).play("5*2 " + GRABS, "8"))).isFalse();
        assertThat(caught(touching(airThrower, DUMMY).play("5*2 " + GRABS, "8")))
                .isTrue();
        assertThat(caught(touching(airThrower, DUMMY).play(GRABS))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"5, 28", "4*4, 18"})
    void aThrowMissesDuringStunAndForTwoTicksAfter(String defence, int firstThrowableTick) {
        var hit = BLOW.with(HitDef.HITSTUN, 22).with(HitDef.BLOCKSTUN, 12);
        var patient = hitter(hit).plus(FighterDef.MOVES, "throw", THROW.with(MoveDef.ACTIVE, 30));

        assertThat(touching(patient, DUMMY).play("5LP 5*12 " + GRABS, defence).log(FightEvents.THROW))
                .containsExactly(firstThrowableTick + " a throw");
    }

    @Test
    void aThrowMissesForTwoTicksAfterWakeUp() {
        var patient = hitter(BLOW.with(HitDef.KNOCKDOWN, Knockdown.SOFT))
                .plus(FighterDef.MOVES, "throw", THROW.with(MoveDef.ACTIVE, 90));
        Spar spar = touching(patient, DUMMY).cornered().play("5LP 5*12 " + GRABS);
        int free = spar.all(FightEvents.KNOCKDOWN).get(0).tick() + 20 + 18 + 1;

        assertThat(spar.log(FightEvents.THROW)).containsExactly((free + 2) + " a throw");
    }

    @ParameterizedTest
    @CsvSource({"4, true", "12, true", "13, false"})
    void theBreakWindowIsTheSameInEverySlot(int pressedOn, boolean broken) {
        Spar spar = touching(THROWER, DUMMY).cornered().play(GRABS, "5*" + pressedOn + " 5LP+LK");

        assertThat(spar.log(FightEvents.THROW_BREAK)).isEqualTo(broken ? List.of(pressedOn + " b") : List.of());
        assertThat(spar.b().health()).isEqualTo(broken ? 1000 : 500);
    }

    @Test
    void afterABreakNeitherActsFirst() {
        Spar spar = touching(THROWER, DUMMY).play("5LP+LK", "5*6 5LP+LK");
        spar.firstFreeTick(spar.a());

        assertThat(spar.b().status().isFree()).isTrue();
        assertThat(spar.b().statusTicks()).isZero();
        assertThat(spar.x(spar.b()) - spar.x(spar.a())).isGreaterThan(cm(170));
    }

    @Test
    void aThrowPressedATickLateStillBreaks() {
        Spar spar = touching(THROWER, THROWER).play(GRABS, "5 5LP+LK");

        assertThat(spar.log(FightEvents.THROW_BREAK)).containsExactly("3 b");
        assertThat(spar.hits()).isEmpty();
    }

    @Test
    void aCommandThrowCannotBeBroken() {
        var grappler = fighter(
                "slam", strike("360P", GRAB.with(HitDef.BREAKABLE, false)).with(MoveDef.TAGS, List.of("special")));
        Spar spar = touching(grappler, DUMMY).play("6 2 4 8LP 5*60", "5*8 5LP+LK");

        assertThat(spar.damages()).containsExactly(500);
    }

    @Test
    void twoThrowsBreakOrWhereTheRulesSaySoMiss() {
        assertThat(touching(THROWER, THROWER).play(GRABS, GRABS).log(FightEvents.THROW_BREAK))
                .containsExactly("3 a", "3 b");

        Spar spar = touching(rules(RulesDef.THROWS, ThrowsDef.MUTUAL_BREAK, false), THROWER, THROWER)
                .play(GRABS, GRABS);
        assertThat(spar.order(FightEvents.THROW, FightEvents.THROW_BREAK)).isEmpty();
    }

    @Test
    void aStrikeBeatsAThrowUnlessTheRulesSayOtherwise() {
        var throwWins = rules(RulesDef.CONTACT, ContactDef.STRIKE_AND_THROW, Precedence.THROW_WINS);

        assertThat(touching(THROWER, JABBER).play(GRABS, "5LP").hits()).containsExactly("3 b jab");
        assertThat(touching(throwWins, THROWER, JABBER).play(GRABS, "5LP").hits())
                .containsExactly("27 a throw");
    }

    @Test
    void fullyTiedThrowsOnOneVictimAllMiss() {
        assertThat(caught(pincer(500))).isFalse();
    }

    @Test
    void aVictimHasAtMostOneHolder() {
        Spar spar = pincer(600);

        assertThat(spar.log(FightEvents.THROW)).containsExactly("3 c throw");
        assertThat(spar.damages()).containsExactly(600);
    }

    @Test
    void aScriptPlacesItsVictimAndHitsItWithoutBoxes() {
        Spar spar = touching(slammer(), DUMMY).play("5LP+LK 5*8");

        assertThat(spar.b().holder()).isSameAs(spar.a());
        assertThat(spar.b().heldPose()).isEqualTo("aloft");
        assertThat(spar.b().y()).isEqualTo(cm(200));
        assertThat(spar.x(spar.b()) - spar.x(spar.a())).isEqualTo(cm(10));
        assertThat(spar.idle(25).hits()).containsExactly("18 a slam", "23 a slam");
        assertThat(spar.b().holder()).isNull();
    }

    @Test
    void aHeldVictimLastsUntilTheFinalBlow() {
        Spar spar = touching(slammer(), DUMMY.with(FighterDef.HEALTH, 50)).play("5LP+LK 5*30");

        assertThat(spar.log(FightEvents.KO)).containsExactly("23 a");
    }

    @Test
    void hittingTheHolderFreesItsVictim() {
        var near = hitter(BLOW.with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170))));
        Spar spar = under(RULES).add(slammer()).add(DUMMY).add(near).start().at(0, 56, -56);
        spar.play("5LP+LK 5*60", "5", "5*5 5LP");

        assertThat(spar.hits()).containsExactly("8 c jab");
        assertThat(spar.b().status()).isEqualTo(Status.STAND);
    }

    @Test
    void aCinematicStrikeHoldsOnHitButNotOnBlock() {
        var cinematic = slammer().plus(FighterDef.MOVES, "jab", strike("5LP", BLOW.with(HitDef.SCRIPT, "slam")));

        assertThat(touching(cinematic, DUMMY).play("5LP 5*30").hits())
                .containsExactly("3 a jab", "18 a slam", "23 a slam");
        assertThat(touching(cinematic, DUMMY).play("5LP 5*30", "4*9").moves()).containsExactly("0 a jab");
    }

    private static Spec<FighterDef> slammer() {
        var blow = BLOW.without(HitDef.BOX);
        var aloft = VictimDef.BLANK.with(VictimDef.X, 10).with(VictimDef.Y, 200).with(VictimDef.POSE, "aloft");
        var slam = lasting(30)
                .plus(MoveDef.TIMELINE, WindowDef.of(1, 20).with(WindowDef.VICTIM, aloft))
                .plus(MoveDef.TIMELINE, WindowDef.of(15, 15).with(WindowDef.HIT, blow))
                .plus(MoveDef.TIMELINE, WindowDef.of(20, 20).with(WindowDef.HIT, blow));
        return fighter("grab", strike("LP+LK", GRAB.without(HitDef.DAMAGE).with(HitDef.SCRIPT, "slam")))
                .plus(FighterDef.MOVES, "slam", slam);
    }

    /** Has a and c throw b from either side on one tick. */
    private Spar pincer(int secondDamage) {
        var near = GRAB.with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170)));
        return under(RULES)
                .add(fighter("throw", strike("LP+LK", near)))
                .add(DUMMY)
                .add(fighter("throw", strike("LP+LK", near.with(HitDef.DAMAGE, secondDamage))))
                .start()
                .at(-56, 0, 56)
                .play(GRABS, "5", GRABS);
    }

    private static boolean caught(Spar spar) {
        return !spar.all(FightEvents.THROW).isEmpty();
    }
}
