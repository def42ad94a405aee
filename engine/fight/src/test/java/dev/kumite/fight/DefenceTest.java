package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.FIREBALL;
import static dev.kumite.fight.Kit.GRAB;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.LAUNCHER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.THROWER;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.define.ArmorDef;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ParryDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefenceTest extends InEverySeat {
    private static final Spec<ArmorDef> ARMOR = ArmorDef.BLANK.with(ArmorDef.REDUCTION, "0.75");
    private static final Spec<FighterDef> ALL_KINDS = THROWER.plus(FighterDef.MOVES, "fireball", FIREBALL);
    private static final Spec<ParryDef> PARRY = ParryDef.BLANK.plus(ParryDef.GAIN, "super", "250");

    @ParameterizedTest
    @CsvSource({"strike, 0, 1, 1", "throw, 1, 0, 1", "projectile, 1, 1, 0", "all, 0, 0, 0"})
    void invulnerabilityIsByKind(String kind, int strikes, int throwsLanded, int projectiles) {
        var dodger = braced(WindowDef.BLANK.with(WindowDef.INVULNERABLE, List.of(kind)));

        assertThat(touching(ALL_KINDS, dodger).play("5LP 5*39", "5HP").hits()).hasSize(strikes);
        assertThat(touching(ALL_KINDS, dodger).play("5LP+LK 5*39", "5HP").hits())
                .hasSize(throwsLanded);
        assertThat(touching(ALL_KINDS, dodger).play("2 3 6LP 5*37", "5HP").hits())
                .hasSize(projectiles);
    }

    @Test
    void eightyDamageThroughThreeQuartersReductionLeavesTwenty() {
        Spar spar =
                touching(hitter(BLOW.with(HitDef.DAMAGE, 80)), armored(ARMOR)).play("5LP 5*5", "5HP");

        assertThat(spar.log(FightEvents.ARMOR)).containsExactly("3 a jab");
        assertThat(spar.b().health()).isEqualTo(980);
        assertThat(spar.b().status()).isEqualTo(Status.MOVE);
    }

    @Test
    void armorAbsorbsOnlyItsNumberOfHits() {
        Spar spar = touching(JABBER, armored(ARMOR.with(ArmorDef.HITS, 2))).play("5LP 5*12 5LP 5*12 5LP 5*5", "5HP");

        assertThat(spar.all(FightEvents.ARMOR)).hasSize(2);
        assertThat(spar.hits()).containsExactly("29 a jab");
    }

    @Test
    void eachArmorSaysWhetherPiercingBreaksIt() {
        var piercer = hitter(BLOW.with(HitDef.PIERCING, true));

        assertThat(touching(piercer, armored(ARMOR)).play("5LP 5*5", "5HP").hits())
                .hasSize(1);
        assertThat(touching(piercer, armored(ARMOR.with(ArmorDef.PIERCEABLE, false)))
                        .play("5LP 5*5", "5HP")
                        .hits())
                .isEmpty();
    }

    @Test
    void piercingAndUnblockableAreSeparate() {
        assertThat(touching(hitter(BLOW.with(HitDef.UNBLOCKABLE, true)), armored(ARMOR))
                        .play("5LP 5*5", "5HP")
                        .hits())
                .isEmpty();
        assertThat(touching(hitter(BLOW.with(HitDef.PIERCING, true)), DUMMY)
                        .play("5LP 5*5", "4*6")
                        .hits())
                .isEmpty();
    }

    @Test
    void throwsIgnoreArmor() {
        assertThat(touching(THROWER, armored(ARMOR)).play("5LP+LK 5*5", "5HP").all(FightEvents.THROW))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, true", "3, true", "4, false"})
    void aParryHasAWindowThatIsTheSameInEverySlot(int pressedOn, boolean parried) {
        var parrier = braced(WindowDef.of(1, 3).with(WindowDef.PARRY, PARRY));
        Spar spar = touching(JABBER, parrier).cornered().play("5LP 5*9", "5 ".repeat(pressedOn) + "5HP");

        assertThat(spar.log(FightEvents.PARRY)).isEqualTo(parried ? List.of("3 b jab") : List.of());
        assertThat(spar.b().health()).isEqualTo(parried ? 1000 : 900);
    }

    @Test
    void aParryIsRewardedWithMeterAndTime() {
        Spar spar = touching(JABBER, braced(WindowDef.BLANK.with(WindowDef.PARRY, PARRY)))
                .play("5LP 5*3", "5HP");

        assertThat(Spar.meter(spar.b(), "super")).isEqualTo(250);
        assertThat(spar.b().status().isFree()).isTrue();
        assertThat(spar.firstFreeTick(spar.a())).isEqualTo(13 + 10);
    }

    @Test
    void aParryCanLeadToARiposte() {
        var parrier = braced(WindowDef.BLANK.with(WindowDef.PARRY, PARRY.with(ParryDef.GOTO, "riposte")))
                .plus(FighterDef.MOVES, "riposte", JAB.without(MoveDef.INPUT));

        assertThat(touching(JABBER, parrier).play("5LP 5*20", "5HP").hits()).containsExactly("7 b riposte");
    }

    @Test
    void aVetoedHitIsReportedWithZeroDamage() {
        Mechanic.Hooks pacifist = new Mechanic.Hooks() {
            @Override
            public boolean allowsHit(Contact<Body> contact) {
                return false;
            }
        };
        Spar spar = under(RULES.with(RulesDef.MECHANICS, List.of("test")))
                .using(Extensions.builtIn().with(new TestMechanic("test", (match, scope) -> pacifist)))
                .add(JABBER)
                .add(DUMMY)
                .start()
                .at(-28, 28)
                .play("5LP 5*9");

        assertThat(spar.damages()).containsExactly(0);
        assertThat(spar.all(FightEvents.HIT).get(0).flags()).isEqualTo(FightEvents.VETOED);
        assertThat(spar.b().status()).isEqualTo(Status.STAND);
    }

    @Test
    void aRulesetCanGiveEveryFighterABurstUsableInStun() {
        var burst = strike("Taunt", LAUNCHER).with(MoveDef.FROM, List.of("hitstun", "blockstun"));
        var rules = RULES.plus(RulesDef.MOVES, "burst", burst);

        assertThat(touching(rules, JABBER, DUMMY).play("5LP 5*12", "5*5 5Taunt").hits())
                .containsExactly("3 a jab", "8 b burst");
        assertThat(touching(rules, JABBER, DUMMY).play("5Taunt 5*9").moves()).isEmpty();
    }

    @Test
    void aBurstOutOfALaunchersHitstopIsNotEndedByLanding() {
        var burst = strike("5HP", BLOW)
                .with(MoveDef.FROM, List.of("hitstun"))
                .with(MoveDef.MOMENTUM, false)
                .with(MoveDef.LANDING, 6)
                .plus(MoveDef.TIMELINE, WindowDef.of(1, 6).with(WindowDef.GRAVITY, 0));
        Spar spar = touching(hitter(LAUNCHER.with(HitDef.HITSTOP, 10)), fighter("burst", burst))
                .play("5LP 5*30", "5*8 5HP");

        assertThat(spar.hits()).containsExactly("3 a jab", "17 b burst");
    }

    @Test
    void aParriedThrowerStaysFrozenLongerThanTheDefender() {
        var parry = ParryDef.BLANK.with(ParryDef.AGAINST, List.of("throw"));
        Spar spar = touching(
                        fighter("throw", strike("LP+LK", GRAB.with(HitDef.HITSTOP, 9))),
                        fighter("parry", action("5HP", 20, WindowDef.BLANK.with(WindowDef.PARRY, parry))))
                .play("5LP+LK 5*3", "5HP");

        assertThat(spar.all(FightEvents.PARRY)).hasSize(1);
        assertThat(spar.a().hitstop() - spar.b().hitstop()).isEqualTo(10);
    }

    @Test
    void aMechanicsChangeToOneOfTwoMergedHitsCountsInAnySlot() {
        Mechanic.Hooks doubler = new Mechanic.Hooks() {
            @Override
            public void beforeContact(Contact<Body> contact) {
                if (contact.attacker().player().id().equals("a")) {
                    contact.setDamage(2 * contact.damage());
                }
            }
        };
        var near = hitter(BLOW.with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170))));
        Spar spar = under(RULES.with(RulesDef.MECHANICS, List.of("test")))
                .using(Extensions.builtIn().with(new TestMechanic("test", (match, scope) -> doubler)))
                .add(near)
                .add(DUMMY)
                .add(near)
                .start()
                .at(-56, 0, 56)
                .play("5LP 5*5", "5", "5LP");

        assertThat(spar.b().health()).isEqualTo(800);
    }

    private static Spec<FighterDef> armored(Spec<ArmorDef> armor) {
        return braced(WindowDef.BLANK.with(WindowDef.ARMOR, armor));
    }

    private static Spec<FighterDef> braced(Spec<WindowDef> window) {
        return fighter("brace", action("5HP", 60, window));
    }
}
