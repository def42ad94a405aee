package dev.kumite.fight;

import static dev.kumite.fight.Kit.BALL;
import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.FIREBALL;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.rules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.SpawnDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntityTest extends InEverySeat {
    private static final String SHOOTS = "2 3 6LP 5*60";

    @Test
    void aProjectileFliesHitsOnceAndIsGone() {
        Spar spar = touching(SHOOTER, DUMMY).at(-100, 100).play(SHOOTS);

        assertThat(spar.log(FightEvents.SPAWN)).containsExactly("5 a ball");
        assertThat(spar.hits()).containsExactly("17 a ball");
        assertThat(live(spar.a())).isZero();
    }

    @Test
    void anEntityHasALifetime() {
        Spar spar = touching(shooter(BALL.with(EntityDef.DURATION, 10)), DUMMY)
                .at(-300, 300)
                .play("2 3 6LP 5*12");

        assertThat(live(spar.a())).isOne();
        assertThat(live(spar.idle(1).a())).isZero();
    }

    @Test
    void atTheLimitTheMoveGivesWayToTheNextMatch() {
        String twice = "2 3 6LP 5*15 2 3 6LP 5*5";

        assertThat(touching(SHOOTER, DUMMY).at(-300, 300).play(twice).moves())
                .containsExactly("2 a fireball", "20 a jab");
        assertThat(live(touching(shooter(BALL.with(EntityDef.LIMIT, 2)), DUMMY)
                        .at(-300, 300)
                        .play(twice)
                        .a()))
                .isEqualTo(2);
    }

    @Test
    void equalProjectilesCancel() {
        Spar spar = touching(SHOOTER, SHOOTER).at(-200, 200).play(SHOOTS, SHOOTS);

        assertThat(spar.all(FightEvents.CLASH)).hasSize(2);
        assertThat(spar.hits()).isEmpty();
    }

    @Test
    void projectilesCancelByDurability() {
        Spar spar = touching(shooter(BALL.with(EntityDef.DURABILITY, 3)), SHOOTER)
                .at(-200, 200)
                .play(SHOOTS, SHOOTS);

        assertThat(spar.hits()).hasSize(2).allMatch(hit -> hit.endsWith("a ball"));
    }

    @Test
    void projectilesPassWhereTheRulesSaySo() {
        var rules = rules(RulesDef.CONTACT, ContactDef.PROJECTILES_CANCEL, false);

        assertThat(touching(rules, SHOOTER, SHOOTER)
                        .at(-200, 200)
                        .play(SHOOTS, SHOOTS)
                        .hits())
                .hasSize(2);
    }

    @Test
    void anEntityWithHurtBoxesCanBeStruckDown() {
        var puppet = shooter(BALL.plus(EntityDef.HURT, BoxDef.of(-10, -10, 20, 20)));
        Spar spar = touching(puppet, JABBER).at(-200, 200).play(SHOOTS, "5*25 5LP");

        assertThat(spar.log(FightEvents.CLASH)).containsExactly("28 a ball");
        assertThat(spar.hits()).isEmpty();
    }

    @Test
    void aFragileEntityGoesWhenItsOwnerIsHit() {
        var high = BALL.with(EntityDef.VELOCITY, VelocityDef.of(0, 1)).without(EntityDef.HIT);
        for (boolean fragile : List.of(false, true)) {
            Spar spar = touching(shooter(high.with(EntityDef.FRAGILE, fragile)), JABBER)
                    .play("2 3 6LP 5*20", "5*8 5LP");

            assertThat(live(spar.a())).isEqualTo(fragile ? 0 : 1);
        }
    }

    @Test
    void anEntityHasATimelineOfItsOwnAndCanBecomeAnother() {
        var mine = EntityDef.BLANK
                .with(EntityDef.DURATION, 100)
                .plus(EntityDef.TIMELINE, WindowDef.of(20, 20).with(WindowDef.GOTO, "blast"));
        var blast = EntityDef.BLANK
                .with(EntityDef.DURATION, 3)
                .with(EntityDef.DURABILITY, 0)
                .with(EntityDef.HIT, BLOW);
        Spar spar = touching(shooter(mine).plus(FighterDef.ENTITIES, "blast", blast), DUMMY)
                .play(SHOOTS);

        assertThat(spar.hits()).containsExactly("25 a blast");
    }

    @Test
    void anEntityThatTracksStillAimsOnlyAlongTheLine() {
        var homing = BALL.plus(
                EntityDef.TIMELINE,
                WindowDef.BLANK.with(WindowDef.TRACK, true).with(WindowDef.VELOCITY, VelocityDef.of(10, 0)));
        Spar spar = touching(shooter(homing), DUMMY).at(-100, 100).play("2 3 6LP 5*90", "8");

        assertThat(spar.hits()).hasSize(1);
        assertThat(spar.all(FightEvents.HIT).get(0).tick()).isGreaterThan(30);
    }

    @Test
    void aProjectileThatFliesBackwardPushesTheWayThatItGoes() {
        var boomerang = BALL.with(EntityDef.VELOCITY, VelocityDef.of(-10, 0))
                .with(EntityDef.HIT, BALL.get(EntityDef.HIT).with(HitDef.PUSHBACK, 20));
        var fromBehind =
                FIREBALL.with(MoveDef.SPAWN, FIREBALL.get(MoveDef.SPAWN).with(SpawnDef.X, 400));
        Spar spar = touching(shooter(boomerang).plus(FighterDef.MOVES, "fireball", fromBehind), DUMMY)
                .at(-100, 100)
                .play(SHOOTS);

        assertThat(spar.x(spar.b())).isEqualTo(cm(80));
    }

    @Test
    void strikingAnEntityIsNoBlock() {
        var puppet = shooter(BALL.plus(EntityDef.HURT, BoxDef.of(-10, -10, 20, 20)));
        var wary = fighter("jab", JAB.with(MoveDef.NEXT, NextDef.BLANK.with(NextDef.BLOCK, "retreat")))
                .plus(FighterDef.MOVES, "retreat", lasting(5));

        assertThat(touching(puppet, wary).at(-200, 200).play(SHOOTS, "5*25 5LP").moves())
                .containsExactly("2 a fireball", "25 b jab");
    }

    private static Spec<FighterDef> shooter(Spec<EntityDef> ball) {
        return SHOOTER.plus(FighterDef.ENTITIES, "ball", ball);
    }

    private static long live(Body body) {
        return body.entities().stream().filter(Entity::onStage).count();
    }
}
